"""Temporal dependency graphs over raw text, with their nodes given in characters."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from timeloom.nlp.annotations import Edge
from timeloom.storage.tables import TableFormat


class Mention(NamedTuple):
    """An event, which has a lemma, or a timex, which may have a first and a last day."""

    start: int
    end: int
    lemma: str | None = None
    first: int | None = None
    last: int | None = None


class TextGraph(NamedTuple):
    """The graph of one text. Node 0 is the document's creation time, and covers no characters."""

    nodes: list[Mention]
    edges: list[Edge]


_NUMBER = pa.int32()
_NODE = {"start": _NUMBER, "end": _NUMBER, "lemma": pa.string(), "first": _NUMBER, "last": _NUMBER}
_EDGE = {"child": _NUMBER, "parent": _NUMBER, "label": pa.string()}
TEXT_GRAPHS = TableFormat(
    "text graphs",
    {"text": pa.string(), "nodes": pa.list_(pa.struct(_NODE)), "edges": pa.list_(pa.struct(_EDGE))},
)


def write_text_graphs(path: Path, graphs: Mapping[str, TextGraph]) -> None:
    TEXT_GRAPHS.write(path, [(text, *graph) for text, graph in graphs.items()])


def read_text_graphs(path: Path) -> dict[str, TextGraph]:
    return {
        text: TextGraph([Mention(**node) for node in nodes], [Edge(**edge) for edge in edges])
        for text, nodes, edges in TEXT_GRAPHS.rows(path)
    }
