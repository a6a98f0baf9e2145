"""Reading WikiWars: histories of wars, whose time expressions are marked with TIMEX2 values."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

from timeloom.corpora.tdg import TIMEX
from timeloom.corpora.timeml import Tag, TimeML
from timeloom.storage.decoding import read_user_text

_TEXT = re.compile(r"<TEXT>(.*)</TEXT>", re.DOTALL)
_TIMEX_TAG = re.compile(r"(</?TIMEX2[^>]*>)")
_VALUE = re.compile(r'\bval="([^"]*)"')


def read_wikiwars(folder: Path) -> Iterator[tuple[str, TimeML]]:
    """Each history with its name. It has no date: that of its download says nothing about it."""
    for path in sorted(folder.rglob("*.key.xml")):
        [marked] = _TEXT.findall(read_user_text(path))
        yield path.name.removesuffix(".key.xml"), _without_tags(marked)


def _without_tags(marked: str) -> TimeML:
    """Tags may nest, as the year does in "the first six months of 1942"."""
    text, tags, opened = "", [], []
    for piece in _TIMEX_TAG.split(marked):
        if piece.startswith("<TIMEX2"):
            value = _VALUE.search(piece)
            opened.append((len(text), value[1] if value else ""))
        elif piece.startswith("</TIMEX2"):
            start, written = opened.pop()
            tags.append(Tag(start, len(text), TIMEX, written, ""))
        else:
            text += html.unescape(piece)
    return TimeML(text, None, sorted(tags), [], [])
