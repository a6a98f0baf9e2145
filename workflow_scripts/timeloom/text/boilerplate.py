"""Running headers, footers, page numbers and footnote marks, whose dates are not the text's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from statistics import median

from timeloom.text.footnote_marks import FOOTNOTE_MARK

_LONGEST_LINE = 160
_SHORTEST_PAGE = 400
_EDGE_LINES = 2
_LINE = re.compile(r"[^\s][^\n\f]*")
_PAGE_NUMBER = re.compile(
    r"(?i)\bpage \d+(?: of \d+)?|^[- ]*\d{1,3}[- ]*$|\s\d{1,3}/\d{1,3}$|\s\d{1,3}$"
)
# What the SEC's archive prints under each page of a filing, even if there is only one page.
_FILING_STAMP = re.compile(r"Source: [^\n]{1,150}?, \d\d?/\d\d?/\d{4}")
# The day on which a news archive loaded or corrected an article.
_ARCHIVE_FIELD = re.compile(r"(?im)^(?:load|correction)-date:.{0,40}$")
_FOOTER_AFTER_TEXT = re.compile(r"(?im)\bpage \d+(?: of \d+)?\b([^\n]{1,40})$")
# Typewritten underlining, which may fall between the parts of a date.
_RULE = re.compile(r"-{3,}")
# A form's fields recur with each signature or schedule, but are not boilerplate.
_FIELD = re.compile(r"(?i)(?:[a-z ]*\bdated?|by|name|title)\s*:")


def without_boilerplate(text: str) -> str:
    """Replaces the boilerplate by spaces, so that every offset is kept."""
    return blanked(text, [*_repeated_lines(text), *_at_page_edges(text), *_stamps(text)])


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _stamps(text: str) -> list[tuple[int, int]]:
    patterns = _FILING_STAMP, _ARCHIVE_FIELD, _RULE, FOOTNOTE_MARK
    return [match.span() for pattern in patterns for match in pattern.finditer(text)]


def _without_page_number(line: str) -> str:
    return _PAGE_NUMBER.sub("#", " ".join(line.split()))


def _repeated_lines(text: str) -> list[tuple[int, int]]:
    """Finds short lines that recur about a page apart. Two are enough if they number the page."""
    places = defaultdict(list)
    for line in _LINE.finditer(text):
        is_sentence = re.search(r"[a-z]{2}[.!?]\W*$", line[0]) and "reserved" not in line[0]
        if len(line[0]) <= _LONGEST_LINE and not _FIELD.match(line[0]) and not is_sentence:
            places[_without_page_number(line[0])].append(line.span())
        elif footer := _FOOTER_AFTER_TEXT.search(line[0][-60:]):
            places[_without_page_number(footer[0])].append(
                (line.end() - len(footer[0]), line.end())
            )
    repeated = []
    for spans in places.values():
        is_numbered = re.search(r"(?i)\bpage \d", text[slice(*spans[0])])
        gaps = [after[0] - before[1] for before, after in pairwise(spans)]
        if (gaps and is_numbered) or (len(gaps) > 1 and median(gaps) >= _SHORTEST_PAGE):
            repeated += spans
    return repeated


def _at_page_edges(text: str) -> list[tuple[int, int]]:
    """Finds lines that open or close at least half of the pages, which form feeds separate."""
    pages = [page for page in re.finditer(r"[^\f]+", text) if page[0].strip()]
    places: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
    for number, page in enumerate(pages):
        lines = list(_LINE.finditer(text, *page.span()))
        for line in (*lines[:_EDGE_LINES], *lines[-_EDGE_LINES:]):
            if len(line[0]) <= _LONGEST_LINE:
                places[_without_page_number(line[0])][number] = line.span()
    enough = max(2, len(pages) / 2)
    return [
        span
        for span_by_page in places.values()
        if len(span_by_page) >= enough
        for span in span_by_page.values()
    ]
