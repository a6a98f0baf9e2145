"""What a question's text mentions: its entities and its date (MultiTQ §4.1)."""

import re
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from timeloom.qa.linking import Linker
from timeloom.storage.tables import TableFormat
from timeloom.time.reading import find_date

MENTIONS = TableFormat(
    "mentions", {"entities": pa.list_(pa.string()), "date": pa.string(), "masked": pa.string()}
)

_DATE_MASKS = {"day": "1 May 2000", "month": "May 2000", "year": "2000"}
_ENTITY_MASKS = "XYZ"
_ARTICLE = re.compile(r"\b(?:the|an?) $", re.IGNORECASE)


class Mentions(NamedTuple):
    """`masked` is the question with fixed stand-ins for its names and date; `date` is ISO."""

    entities: list[str]
    date: str | None
    masked: str


def find_mentions(question: str, linker: Linker) -> Mentions:
    text = " ".join(question.split())
    spans = []
    if date := find_date(text):
        spans.append((date.start, date.end, _DATE_MASKS[date.period.granularity]))
        # A mark that no name runs across, at the same length to keep the offsets.
        linked = linker.link(
            text[: date.start] + "?".ljust(date.end - date.start) + text[date.end :]
        )
    else:
        linked = linker.link(text)
    entities = list(dict.fromkeys(mention.entity for mention in linked))
    for start, end, entity in linked:
        article = _ARTICLE.search(text, 0, start)
        closes = text[end : end + 1] == ")" and "(" in text[start:end]
        mask = _ENTITY_MASKS[min(entities.index(entity), len(_ENTITY_MASKS) - 1)]
        spans.append((article.start() if article else start, end + closes, mask))
    for start, end, mask in sorted(spans, reverse=True):
        text = text[:start] + mask + text[end:]
    return Mentions(entities, date.period.iso() if date else None, text)


def read_mentions(path: Path) -> list[Mentions]:
    """One row for each question of a file, in its order."""
    return [Mentions(*row) for row in MENTIONS.rows(path)]
