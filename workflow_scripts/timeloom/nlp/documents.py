"""Tokenised documents. A word is always identified by its index in the whole document."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path

import pyarrow as pa

from timeloom.storage.tables import TableFormat

SPLITS = ("train", "dev", "test")
DOCUMENTS = TableFormat(
    "documents",
    {
        "document": pa.string(),
        "split": pa.string(),
        "sentences": pa.list_(pa.list_(pa.string())),
        "paragraph_breaks": pa.list_(pa.int32()),
    },
)


@dataclass(frozen=True)
class Document:
    """The words of a document, by sentence.

    `paragraph_breaks` lists, in order, the sentences that open each paragraph after the first.
    """

    name: str
    split: str
    sentences: list[list[str]]
    paragraph_breaks: list[int] = field(default_factory=list)

    @cached_property
    def words(self) -> list[str]:
        return [word for sentence in self.sentences for word in sentence]

    @cached_property
    def sentence_spans(self) -> list[tuple[int, int]]:
        """The [start, end) of each sentence, in words."""
        return list(pairwise(accumulate(map(len, self.sentences), initial=0)))

    @cached_property
    def sentence_of(self) -> list[int]:
        """The index of each word's sentence."""
        return [index for index, sentence in enumerate(self.sentences) for _ in sentence]

    @cached_property
    def paragraph_of(self) -> list[int]:
        """The index of each word's paragraph."""
        return [bisect_right(self.paragraph_breaks, sentence) for sentence in self.sentence_of]


def write_documents(path: Path, documents: list[Document]) -> None:
    DOCUMENTS.write(
        path,
        [
            (document.name, document.split, document.sentences, document.paragraph_breaks)
            for document in documents
        ],
    )


def read_documents(path: Path) -> list[Document]:
    return [Document(*row) for row in DOCUMENTS.rows(path)]
