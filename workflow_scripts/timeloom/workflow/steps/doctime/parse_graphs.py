"""Parse a corpus's held-out documents, and write the graphs as a table and in TDG's format."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from timeloom.corpora.tdg import edge_rows, format_blocks, read_blocks
from timeloom.doctime.annotated import read_annotated
from timeloom.doctime.parser import Parser
from timeloom.nlp.annotations import EDGES
from timeloom.storage.files import write_text


def main(
    corpus: list[Path],
    nodes: Path,
    gold: Path,
    model: Path,
    splits: list[str],
    predictions: list[Path],
    edges: Path,
    layers: Sequence[Path] = (),
) -> None:
    """Of `gold`, only the text and the nodes are used."""
    parser, graphs = Parser.load(model), {}
    documents = {d.text.document.name: d for d in read_annotated(corpus, nodes, layers)}
    for split, path in zip(splits, predictions, strict=True):
        parsed = []
        for block in read_blocks(gold / f"{split}.txt"):
            document = documents[block.name]
            graphs[block.name] = parser.parse(document)
            rows = edge_rows(document.text.document, document.nodes, graphs[block.name])
            # Some TDT documents don't list their creation time.
            listed = {row[0] for row in block.rows}
            parsed.append(replace(block, rows=[row for row in rows if row[0] in listed]))
        write_text(path, format_blocks(parsed))
    EDGES.write(edges, graphs)
