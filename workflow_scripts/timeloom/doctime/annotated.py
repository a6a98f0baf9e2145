"""A document with everything that DocTime reads."""

from dataclasses import dataclass
from pathlib import Path

from timeloom.annotators.corpus import Text, read_texts
from timeloom.text.annotations import COREF, NODES, RST, SRL, Argument, Mention, Node, Unit


@dataclass(frozen=True)
class Annotated:
    text: Text
    nodes: list[Node]
    arguments: list[Argument]
    units: list[Unit]
    mentions: list[Mention]


def read_annotated(corpus: list[Path], nodes: Path, layers: list[Path]) -> list[Annotated]:
    """`corpus` names the documents, syntax and features; `layers` the SRL, RST and coreference."""
    tables = NODES.read(nodes), SRL.read(layers[0]), RST.read(layers[1]), COREF.read(layers[2])
    return [
        Annotated(text, *(table[text.document.name] for table in tables))  # type: ignore[arg-type]
        for text in read_texts(*corpus)
    ]
