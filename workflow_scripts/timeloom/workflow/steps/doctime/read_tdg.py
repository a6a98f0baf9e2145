"""Read the TDG corpus into documents, nodes and edges."""

from pathlib import Path

from timeloom.corpora.graph_corpus import write_gold, write_graphs
from timeloom.corpora.tdg import parse_block, read_blocks, split_file
from timeloom.nlp.documents import SPLITS


def main(source: Path, documents: Path, nodes: Path, edges: Path, gold: Path) -> None:
    splits = {split: read_blocks(split_file(source, split)) for split in SPLITS}
    graphs = [parse_block(block, split) for split, blocks in splits.items() for block in blocks]
    write_graphs(graphs, documents, nodes, edges)
    write_gold(gold, splits)
