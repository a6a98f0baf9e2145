"""Splitting the export of a news archive, such as LexisNexis, Factiva or ProQuest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from timeloom.storage.decoding import storable
from timeloom.text.source import Problem, Source

# Some archives print a line above each article, and others one below it.
_MARKER = re.compile(
    r"(?m)^[ \t\f]*(?:(?P<opening>\d+ of \d+ DOCUMENTS?|Document \d+ of \d+)"
    r"|End of Document|(?:AN\s+)?Document [A-Za-z0-9]{25})[ \t\r]*$"
)
# Text that no marker claims is an article only if it is longer than a page number or a notice.
_WORDS_IN_A_NOTICE = 10


class _Piece(NamedTuple):
    text: str
    is_article: bool


def split_articles(source: Source) -> Iterator[Source | Problem]:
    """Makes each article a document, since each has its own date. Other texts stay whole.

    A few words outside the articles are quoted in a note, so that nothing is lost unseen.
    """
    pieces = [piece for piece in _pieces(source.text) if re.search(r"\w", piece.text)]
    articles = [piece.text for piece in pieces if piece.is_article]
    if len(articles) < 2:
        yield source
        return
    for number, text in enumerate(articles, 1):
        yield Source(f"{source.name}#{number}", text.strip())
    outside = [repr(" ".join(piece.text.split())) for piece in pieces if not piece.is_article]
    if outside:
        quoted = ", ".join(dict.fromkeys(outside))
        cause = f"has text outside its articles, which was not parsed: {quoted}."
        yield Problem(storable(source.name), cause, failed=False)


def _pieces(text: str) -> Iterator[_Piece]:
    """Yields the text before the first marker, between each two, and after the last."""
    start, is_opened = 0, False
    for marker in _MARKER.finditer(text):
        is_closed = not marker["opening"]
        yield _piece(text[start : marker.start()], is_marked=is_opened or is_closed)
        start, is_opened = marker.end(), not is_closed
    yield _piece(text[start:], is_marked=is_opened)


def _piece(text: str, *, is_marked: bool) -> _Piece:
    is_long = len(text.split(maxsplit=_WORDS_IN_A_NOTICE)) > _WORDS_IN_A_NOTICE
    return _Piece(text, is_marked or is_long)
