"""Read the TDG corpus into documents, nodes and edges."""

from pathlib import Path

from timeloom.text.documents import SPLITS
from timeloom.text.graph_corpus import write_gold, write_graphs
from timeloom.text.tdg import parse_block, read_blocks, split_file


def main(source: Path, documents: Path, nodes: Path, edges: Path, gold: Path) -> None:
    splits = {split: read_blocks(split_file(source, split)) for split in SPLITS}
    graphs = [parse_block(block, split) for split, blocks in splits.items() for block in blocks]
    write_graphs(graphs, documents, nodes, edges)
    write_gold(gold, splits)
