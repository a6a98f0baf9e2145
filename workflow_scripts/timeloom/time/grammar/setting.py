"""What is known about a text, apart from its words, that bears on its dates."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.grammar.forms import Expression
from timeloom.time.grammar.tense import Leaning


class Passage(NamedTuple):
    """A part of a text that was written on a day of its own, as a quoted mail was."""

    start: int
    end: int
    written: date | None


@dataclass(frozen=True)
class Setting:
    """`terms` has the dates that a contract names. In a contract, "Friday" is no particular day.

    `leaning` gives an expression's tense, where a parser has read the text. Without it, the
    sentence's words do.
    """

    written: date | None = None
    order: DateOrder | None = None
    contract: bool = False
    terms: Mapping[str, date] = field(default_factory=dict)
    leaning: Callable[[Expression], Leaning] | None = None
    passages: Sequence[Passage] = ()

    def passage_at(self, position: int) -> Passage | None:
        """`passages` are in order, and don't overlap."""
        place = bisect_right(self.passages, position, key=lambda passage: passage.start) - 1
        return self.passages[place] if place >= 0 and position < self.passages[place].end else None
