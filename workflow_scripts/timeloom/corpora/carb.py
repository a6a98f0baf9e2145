"""CaRB: sentences, with the tuples that crowd workers found in them."""

from pathlib import Path
from typing import NamedTuple


class Extraction(NamedTuple):
    """A relation and its arguments, the subject first."""

    relation: str
    arguments: tuple[str, ...]


def read_carb(folder: Path, split: str) -> dict[str, list[Extraction]]:
    """Returns each sentence's tuples, without their contexts, such as "C: the judge said".

    A sentence is split into words, with spaces between them.
    """
    gold: dict[str, list[Extraction]] = {}
    for line in (folder / f"data/gold/{split}.tsv").read_text("utf-8").splitlines():
        sentence, relation, *cells = (cell.strip() for cell in line.strip().split("\t"))
        arguments = tuple(cell for cell in cells if "C: " not in cell)
        gold.setdefault(sentence, []).append(Extraction(relation, arguments))
    return gold
