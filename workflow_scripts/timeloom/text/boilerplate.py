"""Running headers, footers, page numbers and footnote marks, whose dates are not the text's."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from statistics import median

from timeloom.text.footnote_marks import MARK

_LONGEST_LINE = 160
_SHORTEST_PAGE = 400
_EDGE_LINES = 2
_LINE = re.compile(r"[^\s][^\n\f]*")
_PAGE_NUMBER = re.compile(
    r"(?i)\bpage \d+(?: of \d+)?|^[- ]*\d{1,3}[- ]*$|\s\d{1,3}/\d{1,3}$|\s\d{1,3}$"
)
# What the SEC's archive prints under each page of a filing, be there only one.
_FILING_STAMP = re.compile(r"Source: [^\n]{1,150}?, \d\d?/\d\d?/\d{4}")
# When a news archive took an article in.
_ARCHIVE_FIELD = re.compile(r"(?im)^(?:load|correction)-date:.{0,40}$")
_FOOTER_AFTER_TEXT = re.compile(r"(?im)\bpage \d+(?: of \d+)?\b([^\n]{1,40})$")
# Typewritten underlining, which may fall between the parts of a date.
_RULE = re.compile(r"-{3,}")
# A form's fields come back with each signature or schedule.
_FIELD = re.compile(r"(?i)(?:[a-z ]*\bdated?|by|name|title)\s*:")


def without_boilerplate(text: str) -> str:
    """With spaces in its place, so that every offset stays."""
    return blanked(text, [*_repeated(text), *_at_page_edges(text), *_stamps(text)])


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    characters = list(text)
    for start, end in spans:
        characters[start:end] = " " * (end - start)
    return "".join(characters)


def _stamps(text: str) -> list[tuple[int, int]]:
    return [
        m.span()
        for stamp in (_FILING_STAMP, _ARCHIVE_FIELD, _RULE, MARK)
        for m in stamp.finditer(text)
    ]


def _key(line: str) -> str:
    return _PAGE_NUMBER.sub("#", " ".join(line.split()))


def _repeated(text: str) -> list[tuple[int, int]]:
    """Short lines that come back a page or so apart. Two will do if they carry a page number."""
    places = defaultdict(list)
    for line in _LINE.finditer(text):
        is_sentence = re.search(r"[a-z]{2}[.!?]\W*$", line[0]) and "reserved" not in line[0]
        if len(line[0]) <= _LONGEST_LINE and not _FIELD.match(line[0]) and not is_sentence:
            places[_key(line[0])].append(line.span())
        elif footer := _FOOTER_AFTER_TEXT.search(line[0][-60:]):
            places[_key(footer[0])].append((line.end() - len(footer[0]), line.end()))
    found = []
    for spans in places.values():
        paged = re.search(r"(?i)\bpage \d", text[slice(*spans[0])])
        gaps = [after[0] - before[1] for before, after in pairwise(spans)]
        if (gaps and paged) or (len(gaps) > 1 and median(gaps) >= _SHORTEST_PAGE):
            found += spans
    return found


def _at_page_edges(text: str) -> list[tuple[int, int]]:
    """Where form feeds show the pages: lines that open or close at least half of them."""
    pages = [page for page in re.finditer(r"[^\f]+", text) if page[0].strip()]
    places: dict[str, dict[int, tuple[int, int]]] = defaultdict(dict)
    for number, page in enumerate(pages):
        lines = list(_LINE.finditer(text, *page.span()))
        for line in (*lines[:_EDGE_LINES], *lines[-_EDGE_LINES:]):
            if len(line[0]) <= _LONGEST_LINE:
                places[_key(line[0])][number] = line.span()
    enough = max(2, len(pages) / 2)
    return [span for own in places.values() if len(own) >= enough for span in own.values()]
