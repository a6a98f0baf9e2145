"""The running text of HTML and Markdown, and the date of publication that they declare."""

import re
from pathlib import Path

from bs4 import BeautifulSoup, NavigableString, Tag
from markdown_it import MarkdownIt

from timeloom.storage.decoding import lines_of, read_user_text

_NOT_THE_TEXT = (
    "head, script, style, noscript, template, nav, aside, button, select, svg, iframe, del,"
    " [hidden], [aria-hidden=true], [role=navigation], [role=contentinfo], [role=banner], footer,"
    " [style*='display:none'], [style*='display: none']"
)
_BLOCKS = (
    "p, div, h1, h2, h3, h4, h5, h6, li, dt, dd, tr, blockquote, pre, section, article, header,"
    " figcaption, caption, address, hr, table, center"
)
_PUBLISHED = (
    "meta[property='article:published_time'], meta[itemprop=datePublished], meta[name=pubdate],"
    " meta[name=date], meta[name='dc.date.issued' i], time[itemprop=datePublished], time[pubdate]"
)
_LINKED_DATA = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_FRONT_MATTER = re.compile(r"\s*---\s*\n([\w-]+:.*?\n)(?:---|\.\.\.)\s*\n", re.DOTALL)
_DATE_KEY = re.compile(r"^date:[ \t]*[\"']?([^\"'\r\n]+)", re.MULTILINE | re.IGNORECASE)


def read_html(path: Path) -> tuple[str, str | None]:
    source = read_user_text(path)
    page = BeautifulSoup(source, "lxml")
    declared = [
        str(tag.get("content") or tag.get("datetime") or "") for tag in page.select(_PUBLISHED)
    ]
    # Several dates are those of several articles.
    linked = {day[:10] for day in _LINKED_DATA.findall(source)}
    declared += list(linked) * (len(linked) == 1)
    return _running_text(page), next(filter(None, declared), None)


def read_markdown(path: Path) -> tuple[str, str | None]:
    source, declared = "\n".join(lines_of(read_user_text(path))), None
    if front := _FRONT_MATTER.match(source):
        source, declared = source[front.end() :], _DATE_KEY.search(front[1])
    html = (
        MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).render(source)
    )
    return _running_text(BeautifulSoup(f"<body>{html}</body>", "lxml")), declared and declared[
        1
    ].strip()


def _running_text(page: BeautifulSoup) -> str:
    """A blank line between blocks. A site's own header is left out, and an article's is kept."""
    outer = [tag for tag in page.select("body > header") if page.find(["main", "article"])]
    for tag in (*page.select(_NOT_THE_TEXT), *outer):
        tag.extract()
    for string in page.find_all(string=True):
        if type(string) is NavigableString and not string.find_parent("pre"):
            string.replace_with(re.sub(r"\s+", " ", string))
    for selector, gap in ((_BLOCKS, "\n\n"), ("br", "\n"), ("td, th", "\t")):
        for tag in page.select(selector):
            tag.insert(0, gap * (selector == _BLOCKS))
            tag.append(gap)
    main = page.find("main")
    text = (main if isinstance(main, Tag) and main.get_text().strip() else page).get_text()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.strip() for line in text.split("\n"))).strip()
