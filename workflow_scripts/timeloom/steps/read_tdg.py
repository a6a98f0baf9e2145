"""Read the TDG corpus into documents, nodes and edges."""

from pathlib import Path

from timeloom.text.annotations import EDGES, NODES
from timeloom.text.documents import SPLITS, write_documents
from timeloom.text.tdg import parse_block, read_blocks, split_file


def main(source: Path, documents: Path, nodes: Path, edges: Path) -> None:
    graphs = [
        parse_block(block, split)
        for split in SPLITS
        for block in read_blocks(split_file(source, split))
    ]
    write_documents(documents, [document for document, _, _ in graphs])
    NODES.write(nodes, {document.name: rows for document, rows, _ in graphs})
    EDGES.write(edges, {document.name: rows for document, _, rows in graphs})
