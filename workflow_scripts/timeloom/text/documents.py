"""Tokenised documents. Everywhere, a word is known by its index in its whole document."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path

import pyarrow as pa

from timeloom.storage.tables import TableFormat

SPLITS = ("train", "dev", "test")
DOCUMENTS = TableFormat(
    "documents",
    {"document": pa.string(), "split": pa.string(), "sentences": pa.list_(pa.list_(pa.string()))},
)


@dataclass(frozen=True)
class Document:
    name: str
    split: str
    sentences: list[list[str]]

    @cached_property
    def words(self) -> list[str]:
        return [word for sentence in self.sentences for word in sentence]

    @cached_property
    def sentence_spans(self) -> list[tuple[int, int]]:
        """Each sentence's first word and the word after its last."""
        return list(pairwise(accumulate(map(len, self.sentences), initial=0)))

    @cached_property
    def sentence_of(self) -> list[int]:
        return [index for index, sentence in enumerate(self.sentences) for _ in sentence]


def write_documents(path: Path, documents: list[Document]) -> None:
    DOCUMENTS.write(path, [(d.name, d.split, d.sentences) for d in documents])


def read_documents(path: Path) -> list[Document]:
    return [Document(*row) for row in DOCUMENTS.rows(path)]
