"""The running text of a web page, as a browser shows it."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

import tinycss2
from bs4 import BeautifulSoup, NavigableString, Tag
from bs4.dammit import EncodingDetector

from timeloom.config.encodings import is_encoding
from timeloom.text.footnote_marks import superscript_text
from timeloom.text.publication_dates import date_in_the_article, date_in_the_metadata, headline_of
from timeloom.text.source import LONGEST_ROW, File, Source

_NEVER_SHOWN = "head, title, script, style, noscript, template, button, select, svg, iframe"
_STRUCK = "s, strike, del"
_AROUND_THE_ARTICLE = (
    "nav, aside:not([role=doc-footnote], .footnote, .footnotes),"
    " [hidden]:not([hidden=until-found]), [aria-hidden=true],"
    " [role=navigation], [role=contentinfo], [role=banner], [role=complementary],"
    " [itemtype*=Comment], [itemprop=comment]"
)
# Readers' comments and other stories were written on other days than the article.
_COMMENTS_OR_TEASERS = re.compile(
    r"(?i)(?:(?:article|post|story|user|reader|entry)[-_]*)?"
    r"(?:comments?|related|recommended|sidebar|teasers?|trending|most-?(?:read|popular)|more-stories"
    r"|read-?next|disqus)(?:[-_]*(?:list|area|section|thread|wrap\w*|container|stories|articles"
    r"|posts|links|news|content))?"
)
_HEADING_OF_COMMENTS = re.compile(
    r"(?i)\s*(?:\d+ (?:comment|response|repl|thought)|more from|related (?:stor|article|post))"
)
_HIDING_STYLE = re.compile(
    r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all"
    r"|text-decoration(?:-line)?\s*:[^;]*line-through)"
)
_SUPERSCRIPT_STYLE = re.compile(r"(?i)vertical-align\s*:\s*super")
_BLOCKS = (
    "p, div, h1, h2, h3, h4, h5, h6, li, dt, dd, tr, blockquote, pre, section, article, header,"
    " figcaption, caption, address, hr, table, center, summary, aside"
)
_POSTED = re.compile(r"(?i)\b(?:posted|published)\b(.*)")
_QUOTED_MAIL = "blockquote[type=cite], blockquote.gmail_quote"


class _CssRule(NamedTuple):
    """`prelude` has the selectors or, in an at-rule such as `@media`, the condition."""

    prelude: str
    content: str
    is_at_rule: bool


class _SpanningCell(NamedTuple):
    text: str
    end_row: int


def declared_encoding(content: bytes) -> str | None:
    return usable_encoding(EncodingDetector.find_declared_encoding(content, is_html=True))


def usable_encoding(declared: str | None) -> str | None:
    """Returns a declared encoding as a browser takes it: Latin-1 is Windows-1252, for example.

    It is None for an unknown one and for Unicode, which is recognised without a declaration.
    """
    if not declared or not is_encoding(declared):
        return None
    name = codecs.lookup(declared).name
    supersets = {"iso8859-1": "Windows-1252", "shift_jis": "cp932", "gb2312": "gb18030"}
    return None if name.startswith(("utf", "ascii")) else supersets.get(name, declared)


def read_html(file: File) -> Iterator[Source]:
    yield parse_html(file.name, file.decode(declared_encoding(file.content)))


def parse_html(name: str, markup: str) -> Source:
    """Returns a page's article, with its date and title, and without what lies around it."""
    page = BeautifulSoup(markup, "lxml")
    declared = date_in_the_metadata(page)
    stated_titles = [
        str(tag.get("content", "")) for tag in page.select("meta[property='og:title']")
    ]
    stated_titles += [tag.get_text() for tag in page.select("head > title")]
    _keep_the_article(page)
    declared = declared or date_in_the_article(page)
    # A blog says under each post when it was posted.
    posted = (_POSTED.search(footer.get_text()) for footer in page.select("article footer"))
    margin = next((f"Posted{line[1]}" for line in posted if line), "")
    for footer in page.select("footer"):
        footer.extract()
    title = _title(page, stated_titles)
    return Source(name, _running_text(page), declared, title, margin)


def _title(page: BeautifulSoup, stated_titles: list[str]) -> str | None:
    """Prefers a heading with which a stated title begins.

    A stated title adds the site's name to the headline, and `h1` may be only that name.
    """
    for tag in page.select("h1, h2, h3"):
        heading = " ".join(tag.get_text().split())
        if heading and any(title.strip().startswith(heading) for title in stated_titles):
            return heading
    if headline := headline_of(page):
        return headline.get_text()
    return stated_titles[0] if stated_titles else None


def _keep_the_article(page: BeautifulSoup) -> None:
    """Removes from the page what is hidden, struck out, or not part of its article."""
    # A page may hide its whole body until a script has run, or call it "has-comments".
    cores = page.select("body, main, article h1, [itemprop=articleBody]")
    protected = {id(tag) for core in cores for tag in (core, *core.parents)}
    rules = _css_rules(page)
    hidden = _styled(page, rules, _HIDING_STYLE)
    for mark in (*page.select("sup"), *_styled(page, rules, _SUPERSCRIPT_STYLE)):
        mark.string = superscript_text(mark.get_text())
    around = page.select(f"{_NEVER_SHOWN}, {_STRUCK}, {_AROUND_THE_ARTICLE}")
    for tag in (*around, *hidden, *_site_headers(page)):
        if id(tag) not in protected:
            tag.extract()
    others = list(page.find_all(_holds_comments_or_teasers))
    for heading in page.select("h2, h3, h4"):
        if _HEADING_OF_COMMENTS.match(heading.get_text()):
            others.append(heading)
            if comments := heading.find_next_sibling(["ol", "ul"]):
                others.append(comments)
    others = [tag for tag in others if id(tag) not in protected]
    inside = {id(paragraph) for tag in others for paragraph in tag.find_all("p")}
    # A forum's page has nothing but comments.
    if not inside or any(id(paragraph) not in inside for paragraph in page.find_all("p")):
        for tag in others:
            tag.extract()


def _site_headers(page: BeautifulSoup) -> Iterator[Tag]:
    """Yields the site's headers, which often show today's date, but not the article's own."""
    has_article = page.find(["main", "article"])
    for header in page.select(":is(header, #header, #masthead, .masthead):not(article *, main *)"):
        has_the_headline = header.h1 and len(page.find_all("h1", limit=2)) == 1
        if (has_article or header.nav or (not header.h1 and page.h1)) and not has_the_headline:
            yield header


def _holds_comments_or_teasers(tag: Tag) -> bool:
    names = (*tag.get_attribute_list("class"), *tag.get_attribute_list("id"))
    is_box = tag.name in ("div", "section", "ol", "ul", "li", "article")
    return is_box and any(_COMMENTS_OR_TEASERS.fullmatch(name or "") for name in names)


def _css_rules(page: BeautifulSoup) -> list[_CssRule]:
    sheets = "\n".join(sheet.get_text() for sheet in page.select("style:not([media=print])"))
    rules = []
    for rule in tinycss2.parse_stylesheet(sheets, skip_comments=True, skip_whitespace=True):
        if rule.type != "error" and rule.content:
            prelude, content = tinycss2.serialize(rule.prelude), tinycss2.serialize(rule.content)
            rules.append(_CssRule(prelude, content, rule.type == "at-rule"))
    return rules


def _styled(page: BeautifulSoup, rules: list[_CssRule], style: re.Pattern[str]) -> list[Tag]:
    """Finds the tags that have a style by their attribute, or by a plain rule for a class or id.

    Those are the ways in which word processors export styles.
    """
    selectors, displayed = set(), set()
    for prelude, content, is_at_rule in rules:
        if not is_at_rule and style.search(content):
            selectors |= {selector.strip() for selector in prelude.split(",")}
        elif re.search(r"display\s*:\s*(?!\s|none)|visibility\s*:\s*visible", content):
            # Another rule may show it again: the open tab, or the layout for a wide screen.
            displayed |= set(re.findall(r"[.#][\w-]+", f"{prelude} {content}"))

    def has_style(tag: Tag) -> bool:
        if style.search(str(tag.get("style", ""))):
            return True
        names = {f".{name}" for name in tag.get_attribute_list("class")} | {f"#{tag.get('id')}"}
        is_selected = any(name in selectors or tag.name + name in selectors for name in names)
        return is_selected and not names & displayed

    return page.find_all(has_style)


def _running_text(page: BeautifulSoup) -> str:
    """Returns the text with a blank line between blocks, and a tab between a row's cells."""
    preformatted = {id(string) for tag in page.find_all("pre") for string in tag.strings}
    for string in page.find_all(string=True):
        if type(string) is NavigableString and id(string) not in preformatted:
            string.replace_with(re.sub(r"\s+", " ", string))
    for tag in page.select(_BLOCKS):
        tag.insert(0, "\n\n")
        tag.append("\n\n")
    for tag in page.select("br"):
        tag.append("\n")
    # A date that is set in a box of its own may touch the words after it.
    for tag in page.select("td, th, li > time:first-child"):
        tag.append("\t")
    for table in page.select("table:not(:has(table, h1, h2))"):
        _put_rows_on_lines(table)
    for quotation in reversed(page.select(_QUOTED_MAIL)):
        lines = _tidy(quotation.get_text()).split("\n")
        quotation.string = "\n\n" + "\n".join(f"> {line}" for line in lines) + "\n\n"
    main = page.find("main")
    is_whole = isinstance(main, Tag) and main.get_text().strip() and (main.h1 or not page.h1)
    return _tidy((main if main and is_whole else page).get_text())


def _put_rows_on_lines(table: Tag) -> None:
    """A cell that spans rows is repeated in each. A row that lays out the page is left as it is."""
    spanning: dict[int, _SpanningCell] = {}
    for number, row in enumerate(table.find_all("tr")):
        cells = row.find_all(["td", "th"])
        texts = [" ".join(cell.get_text().split()) for cell in cells]
        if len(texts) + len(spanning) < 2 or sum(map(len, texts)) > LONGEST_ROW:
            continue
        spanning = {column: cell for column, cell in spanning.items() if cell.end_row > number}
        text_in = {column: cell.text for column, cell in spanning.items()}
        free = [column for column in range(len(cells) + len(spanning)) if column not in spanning]
        for column, cell, text in zip(free, cells, texts, strict=False):
            text_in[column] = text
            rowspan = str(cell.get("rowspan", ""))
            if re.fullmatch(r"\d{1,3}", rowspan):
                spanning[column] = _SpanningCell(text, number + int(rowspan))
        row.string = "\n\n" + "\t".join(text_in[column] for column in sorted(text_in)) + "\n\n"


def _tidy(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in text.split("\n"))).strip()
