"""How the cells of a table's row make a fact."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from timeloom.config.settings import Role
from timeloom.storage.delimited import Row

CellReader = Callable[[list[str]], str]


class Part(NamedTuple):
    """Where one part of a fact comes from. `read` gives its text, from the cells at `positions`.

    A part that is the same in every row has no positions, and its `heading` is its text in quotes.
    """

    heading: str
    positions: tuple[int, ...]
    read: CellReader

    @classmethod
    def column(cls, names: Sequence[str], position: int) -> "Part":
        return cls(names[position], (position,), itemgetter(position))

    @classmethod
    def fixed(cls, text: str) -> "Part":
        return cls(f'"{text}"', (), lambda cells: text)


@dataclass(frozen=True)
class Layout:
    """A kind of table, such as "GDELT 2" or "terms", and where it keeps its facts.

    `names` has the headings, which are 1, 2, 3, ... if `numbered`. `added` has columns that are
    worked out from the others, and `notes` tell the user what was assumed.
    """

    name: str
    names: list[str]
    rows: list[Row]
    parts: dict[Role, Part]
    added: dict[str, CellReader] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    numbered: bool = False
    start_may_be_unknown: bool = False


def column_parts(names: Sequence[str], columns: Mapping[Role, int]) -> dict[Role, Part]:
    return {role: Part.column(names, position) for role, position in columns.items()}


def column_cells(rows: Sequence[Row], position: int) -> set[str]:
    """Return a column's distinct cells that aren't blank."""
    cells = {cells[position] for _, cells in rows if position < len(cells)}
    return {cell.strip() for cell in cells} - {""}
