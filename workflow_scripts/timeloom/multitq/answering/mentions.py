"""What a question's text mentions: its entities and its date (MultiTQ §4.1)."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from timeloom.multitq.answering.linking import EntityMention
from timeloom.multitq.questions.tables import Question
from timeloom.storage.tables import TableFormat
from timeloom.time.grammar.questions import DateMention, find_date

MENTIONS = TableFormat(
    "mentions", {"entities": pa.list_(pa.string()), "date": pa.string(), "masked": pa.string()}
)

# From texts to the entities in each.
Link = Callable[[Sequence[str]], Iterable[Sequence[EntityMention]]]

_DATE_MASKS = {"day": "1 May 2000", "month": "May 2000", "year": "2000"}
_ENTITY_MASKS = "XYZ"
_ARTICLE = re.compile(r"\b(?:the|an?) $", re.IGNORECASE)


class Mentions(NamedTuple):
    """A question's entities, its ISO date, and its text with fixed stand-ins for both."""

    entities: list[str]
    date: str | None
    masked: str


def find_mentions(questions: Sequence[str], link: Link) -> list[Mentions]:
    texts = [" ".join(question.split()) for question in questions]
    dates = [find_date(text) for text in texts]
    undated = [_with_date_blanked(text, date) for text, date in zip(texts, dates, strict=True)]
    return [_mentions(*parts) for parts in zip(texts, dates, link(undated), strict=True)]


def _with_date_blanked(text: str, date: DateMention | None) -> str:
    """Replace the date by a mark that no name runs across, keeping the text's offsets."""
    if date is None:
        return text
    return text[: date.start] + "?".ljust(date.end - date.start) + text[date.end :]


def _mentions(text: str, date: DateMention | None, linked: Sequence[EntityMention]) -> Mentions:
    spans = [(date.start, date.end, _DATE_MASKS[date.period.granularity])] if date else []
    entities = list(dict.fromkeys(mention.entity for mention in linked))
    for start, end, entity in linked:
        article = _ARTICLE.search(text, 0, start)
        if text[end : end + 1] == ")" and "(" in text[start:end]:
            end += 1
        mask = _ENTITY_MASKS[min(entities.index(entity), len(_ENTITY_MASKS) - 1)]
        spans.append((article.start() if article else start, end, mask))
    for start, end, mask in sorted(spans, reverse=True):
        text = text[:start] + mask + text[end:]
    return Mentions(entities, date.period.iso() if date else None, text)


def texts_to_encode(
    questions: Sequence[Question], mentions: Sequence[Mentions], masked: bool
) -> list[str]:
    if masked:
        return [row.masked for row in mentions]
    return [question.question for question in questions]


def read_mentions(path: Path) -> list[Mentions]:
    """Return one row for each question of a file, in the file's order."""
    return [Mentions(*row) for row in MENTIONS.rows(path)]
