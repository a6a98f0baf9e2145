"""The date on which a web page's article was published, and not a comment's or another story's."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bs4 import BeautifulSoup, Tag

# The last word or words of a meta tag's name, with the surest first.
_META_NAMES = [
    re.compile(names)
    for names in (
        r"(?:^|[a-z])(?:publish(?:ed)?(?:time|date|at|on)?|pubdate|publicationdate|issued)$"
        r"|^(?:ptime|pdate)$",
        r"^(?:dc|dcterms|citation|sailthru|article|og)?(?:date|datecreated|created|creationdate)$",
    )
]
_OTHER_ITEM_TYPE = re.compile(r"(?i)comment|answer|image|video|list|event|book|movie")
_REVISED = re.compile(r"(?i)updated|modified|edited|revised|corrected")
_BYLINE_WORDS = 20
_WORDS_ABOVE_A_BYLINE = 80


def date_in_the_metadata(page: BeautifulSoup) -> str | None:
    """Returns the date in the page's meta tags or JSON-LD, as it is written there."""
    metas = [
        (re.sub(r"[\W_]", "", str(tag.get(key, "")).lower()), str(tag.get("content", "")).strip())
        for tag in page.select("meta:not([itemprop]), head > meta")
        for key in ("property", "name", "itemprop")
    ]
    surest, other = (
        [value for name, value in metas if names.search(name) and re.search(r"\d{4}", value)]
        for names in _META_NAMES
    )
    dates = [*surest, *_linked_data_dates(page), *other]
    return dates[0] if dates else None


def _linked_data_dates(page: BeautifulSoup) -> list[str]:
    items: list[dict[str, Any]] = []
    for script in page.select("script[type='application/ld+json']"):
        with suppress(ValueError):
            items += _main_items(json.loads(script.get_text(), strict=False))
    dated = [item for item in items if isinstance(item.get("datePublished"), str)]
    articles = [item for item in dated if re.search("Article|Posting", str(item.get("@type")))]
    others = [item for item in dated if not _OTHER_ITEM_TYPE.search(str(item.get("@type")))]
    dates = [item["datePublished"] for item in articles or others]
    # Several dates are those of several articles.
    return dates if len({date[:10] for date in dates}) == 1 else []


def _main_items(data: Any) -> Iterator[dict[str, Any]]:
    """Yields the items that describe the page, without the comments and stories nested in them."""
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, dict):
            yield item
            yield from _main_items(item.get("@graph") or item.get("mainEntity"))


def headline_of(page: BeautifulSoup) -> Tag | None:
    return page.select_one("article h1, main h1") or page.find("h1")


def date_in_the_article(page: BeautifulSoup) -> str | None:
    """Returns a date that is marked up in the article, once all around it has been removed."""
    headline = headline_of(page)
    articles = page.select("article, [itemtype*=Article], [itemtype*=Posting]")
    article = headline and next((tag for tag in headline.parents if _is_among(tag, articles)), None)
    if not article and len(articles) == 1:
        article = articles[0]

    def is_in_another_article(tag: Tag) -> bool:
        nearest = next((parent for parent in tag.parents if _is_among(parent, articles)), None)
        return nearest is not None and nearest is not article

    tags = [
        tag
        for tag in (article or page).select("time, [itemprop~=datePublished], abbr.published")
        if not is_in_another_article(tag) and not _is_nested_item(tag)
    ]
    marked = "[itemprop~=datePublished], [pubdate], .published, .entry-date"
    if published := [tag for tag in tags if tag.css.match(marked)]:
        return _date_of(published[0])
    standing_alone = [
        tag for tag in tags if _is_byline(tag) and (article or _is_near_the_headline(tag, headline))
    ]
    # Several different dates are those of the entries in a list or a diary.
    if len({_date_of(tag)[:10] for tag in standing_alone}) == 1:
        above = (len(string.split()) for string in standing_alone[0].find_all_previous(string=True))
        if sum(above) < _WORDS_ABOVE_A_BYLINE or standing_alone[0].find_parent("footer"):
            return _date_of(standing_alone[0])
    return None


def _is_nested_item(tag: Tag) -> bool:
    """Whether microdata says that the date is a picture's, a book's or the like."""
    item = tag.find_parent(attrs={"itemtype": True})
    return bool(item and _OTHER_ITEM_TYPE.search(str(item["itemtype"])))


def _is_near_the_headline(tag: Tag, headline: Tag | None) -> bool:
    """Whether it is in the headline's own box, and under no later heading."""
    heading = tag.find_previous(["h1", "h2", "h3", "h4"])
    if headline is None or heading is headline:
        return True
    is_subtitle = heading and headline.find_next_sibling() is heading
    return bool(is_subtitle) or (heading is None and _is_among(headline.parent, [*tag.parents][:2]))


def _is_among(tag: Tag | None, tags: list[Tag]) -> bool:
    """Compares by identity, because Beautiful Soup's `in` takes tags that look alike as equal."""
    return any(tag is other for other in tags)


def _date_of(tag: Tag) -> str:
    return str(tag.get("datetime") or tag.get("content") or tag.get("title") or tag.get_text())


def _is_byline(tag: Tag) -> bool:
    """Whether the tag gives a day that is neither part of a sentence nor a day of revision."""
    block = tag.find_parent(
        ["p", "div", "li", "td", "header", "footer", "section", "article", "body"]
    )
    inline = block and not block.find(["p", "div", "h1", "h2"])
    line = block.get_text(" ") if block and inline else tag.get_text()
    before, _, after = line.partition(tag.get_text(" ") or "\0")
    labels = f"{before[-20:]} {tag.get_text()} {tag.get('class')} {tag.get('itemprop')}"
    if _REVISED.search(labels) or not re.search(r"\d{4}-?\d\d-?\d\d", _date_of(tag)):
        return False
    is_labelled = re.search(r"(?i)\b(?:published|posted|filed|written)(?: on| at)?\W*$", before)
    is_sentence = re.search(r"\w[.!?]\W*$", line) or re.search(r"(?i)\b(?:on|in|until)\s*$", before)
    is_field = before.rstrip().endswith(":") and not re.search(r"(?i)\bdate\W*$", before)
    is_short = len(f"{before} {after}".split()) <= _BYLINE_WORDS
    if is_labelled and before.strip()[:1].isupper():
        return is_short
    return is_short and not is_sentence and not is_field
