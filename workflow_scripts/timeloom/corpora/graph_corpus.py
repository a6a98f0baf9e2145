"""Storing a corpus of temporal dependency graphs, whatever it was read from."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from timeloom.corpora.tdg import Block, format_blocks
from timeloom.nlp.annotations import EDGES, NODES, Edge, Node
from timeloom.nlp.documents import Document, write_documents
from timeloom.storage.files import atomic, write_text


def write_graphs(
    graphs: Sequence[tuple[Document, list[Node], list[Edge]]],
    documents: Path,
    nodes: Path,
    edges: Path,
) -> None:
    write_documents(documents, [document for document, _, _ in graphs])
    NODES.write(nodes, {document.name: rows for document, rows, _ in graphs})
    EDGES.write(edges, {document.name: rows for document, _, rows in graphs})


def write_gold(folder: Path, splits: Mapping[str, Sequence[Block]]) -> None:
    """Write one file for each split in TDG's format, which the scorer reads."""
    with atomic(folder) as partial:
        for split, blocks in splits.items():
            write_text(partial / f"{split}.txt", format_blocks(blocks))
