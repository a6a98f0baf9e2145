"""A document with everything that DocTime reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from timeloom.doctime.annotators.corpus import Text, read_texts
from timeloom.errors import InputError
from timeloom.nlp.annotations import (
    COREF,
    NODES,
    ROOT,
    RST,
    SRL,
    Argument,
    Layer,
    Mention,
    Node,
    Unit,
)


@dataclass(frozen=True)
class Annotated:
    """A text with its timexes and events (`nodes`), and its SRL, RST and coreference layers."""

    text: Text
    nodes: list[Node]
    arguments: Sequence[Argument] = ()
    units: Sequence[Unit] = ()
    mentions: Sequence[Mention] = ()

    @cached_property
    def heads(self) -> list[int]:
        """Each node's head word."""
        return [self.text.head_of(node.start, node.end) for node in self.nodes]


def read_annotated(
    corpus: Sequence[Path], nodes: Path, layers: Sequence[Path] = ()
) -> list[Annotated]:
    """Read a corpus with its nodes and annotation layers.

    `corpus` has the paths of the documents, syntax and features. `layers` has those of the SRL, RST
    and coreference tables, and may be empty for a parser that reads none of them.
    """
    texts = read_texts(*corpus)
    lengths = {text.document.name: len(text.tokens) for text in texts}
    layer_types: list[Layer[Any]] = [NODES, SRL, RST, COREF] if layers else [NODES]
    files = zip(layer_types, (nodes, *layers), strict=True)
    tables = [_read_checked(layer, path, lengths) for layer, path in files]
    return [Annotated(text, *(table[text.document.name] for table in tables)) for text in texts]


def _read_checked(
    layer: Layer[Any], path: Path, lengths: Mapping[str, int]
) -> dict[str, list[Any]]:
    """Read a layer and check that it fits the corpus.

    The table may come from another tool, with other document names or another tokenisation.
    """
    table = layer.read(path)
    for name, rows in table.items():
        if name not in lengths:
            raise InputError(f"{path}: the corpus has no document named {name!r}.")
        for row in rows:
            if None in row or not (
                0 <= row.start < row.end <= lengths[name]
                and 0 <= getattr(row, "predicate", 0) < lengths[name]
                and ROOT <= getattr(row, "parent", ROOT) < len(rows)
            ):
                raise InputError(f"{path}: {row} doesn't fit the {lengths[name]} words of {name}.")
    return table
