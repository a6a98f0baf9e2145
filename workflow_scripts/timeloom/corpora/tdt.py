"""The temporal dependency tree corpus (Zhang and Xue, 2019), which comes without its text."""

from dataclasses import replace
from pathlib import Path

from timeloom.corpora.tdg import Block, read_blocks
from timeloom.errors import InputError

# TDT's creation time is the last word of a dummy sentence. A few documents give it no row.
CREATION_ID = "0_3_3"

_FILES = {
    "train": "data/timebank.turker-yuchen-tdt.train",
    "dev": "data/timebank-dense.yuchen-tdt.dev",
    "test": "data/timebank-dense.yuchen-tdt.test",
}


def read_trees(corpus: Path, sentences: Path) -> dict[str, list[Block]]:
    """Return each split's documents, with their text taken by name from the file `sentences`."""
    texts = {block.name: block.lines for block in read_blocks(sentences)}
    splits = {split: read_blocks(corpus / file) for split, file in _FILES.items()}
    names = [block.name for blocks in splits.values() for block in blocks]
    if missing := [name for name in names if not texts.get(name)]:
        raise InputError(
            f"{sentences} lacks the text of {len(missing)} of TDT's documents, such as"
            f" {missing[0]}. Each needs a line `filename:NAME:SNT_LIST` and then its sentences."
        )
    return {
        split: [replace(block, lines=texts[block.name]) for block in blocks]
        for split, blocks in splits.items()
    }
