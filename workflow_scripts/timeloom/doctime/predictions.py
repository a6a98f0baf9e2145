"""Matching anyone's predicted graphs to the gold documents."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from timeloom.corpora.tdg import Block, read_blocks
from timeloom.errors import InputError


class Predictions(NamedTuple):
    """A system's graphs, in the order of the gold documents.

    `rows` has the edge rows for each gold document. `missing` counts the gold documents without a
    prediction, and `unused` the predictions without a gold document.
    """

    rows: list[list[list[str]]]
    missing: int
    unused: int
    by_order: bool

    @property
    def remarks(self) -> list[str]:
        """The warnings that a user should see about how the documents were matched."""
        remarks = {
            "No name is a gold document's, so documents were matched by order.": self.by_order,
            f"Documents without a prediction, counted as wrong: {self.missing}": self.missing,
            f"Predictions for no gold document, left out: {self.unused}": self.unused,
        }
        return [remark for remark, applies in remarks.items() if applies]


def read_gold(path: Path, encoding: str | None = None) -> list[Block]:
    gold = _read_documents(path, encoding)
    if edgeless := [block.name for block in gold if not block.rows]:
        raise InputError(f"{path}: {edgeless[0]} has no edges after an EDGE_LIST line.")
    return gold


def read_predictions(path: Path, gold: Sequence[Block], encoding: str | None = None) -> Predictions:
    """Match predictions to the gold documents by name.

    Some parsers number their documents instead. Then the order and the nodes must agree.
    """
    predicted = _read_documents(path, encoding)
    rows_by_name, gold_names = (
        {block.name: block.rows for block in predicted},
        {block.name for block in gold},
    )
    if gold_names & rows_by_name.keys():
        rows = [rows_by_name.get(block.name, []) for block in gold]
        return Predictions(rows, rows.count([]), len(rows_by_name.keys() - gold_names), False)
    if len(predicted) != len(gold) or any(
        _children(block) - _children(gold_block)
        for block, gold_block in zip(predicted, gold, strict=True)
    ):
        raise InputError(
            f"{path} names none of the gold documents, such as {gold[0].name}, and doesn't have"
            " their nodes in their order. Is it for another split?"
        )
    rows = [block.rows for block in predicted]
    return Predictions(rows, rows.count([]), 0, True)


def _read_documents(path: Path, encoding: str | None) -> list[Block]:
    if not (blocks := read_blocks(path, encoding)):
        raise InputError(f"{path} has no documents.")
    name, count = Counter(block.name for block in blocks).most_common(1)[0]
    if count > 1:
        raise InputError(f"{path} has the document {name} {count} times.")
    return blocks


def _children(block: Block) -> set[str]:
    return {row[0] for row in block.rows}
