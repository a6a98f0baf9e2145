"""Join TDT's trees to the user's copy of TimeBank's sentences."""

from pathlib import Path

from timeloom.corpora.graph_corpus import write_gold, write_graphs
from timeloom.corpora.tdg import parse_block
from timeloom.corpora.tdt import CREATION_ID, read_trees
from timeloom.errors import InputError


def main(
    source: Path, sentences: Path, documents: Path, nodes: Path, edges: Path, gold: Path
) -> None:
    splits = read_trees(source, sentences)
    try:
        graphs = [
            parse_block(block, split, CREATION_ID)
            for split, blocks in splits.items()
            for block in blocks
        ]
    except InputError as error:
        raise InputError(f"{sentences} doesn't fit TDT's offsets. {error}") from None
    write_graphs(graphs, documents, nodes, edges)
    write_gold(gold, splits)
