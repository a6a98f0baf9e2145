"""Annotation layers over documents, gold or predicted. A span is [start, end) in words."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar, get_type_hints

import pyarrow as pa

from timeloom.storage.tables import TableFormat

# The parent of a node or discourse unit that depends on no other.
ROOT = -1
# PropBank's roles for the predicate itself and for its temporal argument.
PREDICATE, TEMPORAL = "V", "ARGM-TMP"

Modality = Literal["actual", "planned", "conditional", "possible"]


class Token(NamedTuple):
    """One word's syntax, in word order. A sentence's root is its own head."""

    lemma: str
    tag: str
    dependency: str
    head: int


class Argument(NamedTuple):
    """A PropBank argument. Every predicate also has a row for itself, with the role V."""

    predicate: int
    start: int
    end: int
    role: str


class Unit(NamedTuple):
    """An RST discourse unit, in text order. `parent` is another unit's position, or ROOT."""

    start: int
    end: int
    parent: int
    relation: str


class Mention(NamedTuple):
    """A coreference mention. Mentions with the same `cluster` refer to the same thing."""

    cluster: int
    start: int
    end: int


class Node(NamedTuple):
    """A timex or event of a temporal dependency graph. A document's first is its creation time."""

    start: int
    end: int
    kind: str


class Stance(NamedTuple):
    """What a text says about whether an event happened."""

    modality: Modality
    negated: bool

    @property
    def happened(self) -> bool:
        return self.modality == "actual" and not self.negated


class Edge(NamedTuple):
    """An edge that reads "child LABEL parent". Both are node indices, and `parent` may be ROOT."""

    child: int
    parent: int
    label: str


Row = TypeVar("Row", bound=tuple[Any, ...])


@dataclass(frozen=True)
class Layer(Generic[Row]):
    """A table with a `document` column and one column for each field of `row`."""

    name: str
    row: Callable[..., Row]

    @property
    def format(self) -> TableFormat:
        arrow_types = {int: pa.int32(), str: pa.string()}
        fields = {
            name: arrow_types[python_type] for name, python_type in get_type_hints(self.row).items()
        }
        return TableFormat(self.name, {"document": pa.string(), **fields})

    def write(self, path: Path, by_document: Mapping[str, Sequence[Row]]) -> None:
        self.format.write(
            path, ((name, *row) for name, rows in by_document.items() for row in rows)
        )

    def read(self, path: Path) -> dict[str, list[Row]]:
        """Return the rows by document name. A document without rows gives an empty list."""
        by_document = defaultdict(list)
        for name, *values in self.format.rows(path):
            by_document[name].append(self.row(*values))
        return by_document


SYNTAX = Layer("syntax", Token)
SRL = Layer("srl", Argument)
RST = Layer("rst", Unit)
COREF = Layer("coref", Mention)
NODES = Layer("nodes", Node)
# A trigger's kind is `timex`, or an event's TimeML class in lower case.
TRIGGERS = Layer("triggers", Node)
EDGES = Layer("edges", Edge)
