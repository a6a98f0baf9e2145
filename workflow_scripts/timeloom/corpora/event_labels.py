"""Model-labelled stances and likeliest dates, over public corpora and over passages of our own."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from timeloom.nlp.annotations import Layer
from timeloom.nlp.documents import Document
from timeloom.nlp.segmentation import segment

# The modality of an event of which a corpus says only that it is not stated to have happened.
NO_FACT = "no fact"
_MARK = re.compile(r"\{([^{}|]+)\|([APCM])(-?)\}")
_MODALITIES = {"A": "actual", "P": "planned", "C": "conditional", "M": "possible"}
_TDG_ID = re.compile(r'<doc id="(\d+)"')
_ONE_DEV_PASSAGE_IN = 10


class EventLabel(NamedTuple):
    """`date` is like 2009, 2009-05, 2009-05-14 or START/END, or empty if the text gives none."""

    word: int
    modality: str
    polarity: str
    date: str = ""

    @property
    def happened(self) -> bool:
        return (self.modality, self.polarity) == ("actual", "positive")


EVENT_LABELS = Layer("event_labels", EventLabel)


def read_event_labels(
    table: Path, corpus: str, documents: Sequence[Document]
) -> dict[str, list[EventLabel]]:
    """Return the labels of those of a corpus's documents that have any, in the order of words."""
    by_key: dict[tuple[str, str], list[EventLabel]] = defaultdict(list)
    with table.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            by_key[row["corpus"], row["document"]] += [
                EventLabel(int(word), row["modality"], row["polarity"], row["date"])
                for word in row["words"].split()
            ]
    keys = {document.name: (corpus, _short_name(document.name)) for document in documents}
    return {name: sorted(by_key[key]) for name, key in keys.items() if key in by_key}


def _short_name(name: str) -> str:
    """A TDG article goes by its number, so that the table holds none of the corpus's text."""
    return match[1] if (match := _TDG_ID.match(name)) else name


def read_marked_passages(path: Path) -> Iterator[tuple[Document, list[EventLabel]]]:
    """Read a passage a line, whose events are marked as in "It did not {sail|A-}"."""
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        spans, marks, removed = [], list(_MARK.finditer(line)), 0
        for mark in marks:
            spans.append((mark.start() - removed, mark.start() - removed + len(mark[1])))
            removed += len(mark[0]) - len(mark[1])
        split = "train" if number % _ONE_DEV_PASSAGE_IN else "dev"
        document, page = segment(f"{path.stem}:{number}", split, _MARK.sub(r"\1", line), spans)
        word_ending_at = {end: word for word, (_, end) in enumerate(page.words)}
        yield (
            document,
            [
                EventLabel(
                    word_ending_at[end], _MODALITIES[mark[2]], "negative" if mark[3] else "positive"
                )
                for mark, (_, end) in zip(marks, spans, strict=True)
            ],
        )
