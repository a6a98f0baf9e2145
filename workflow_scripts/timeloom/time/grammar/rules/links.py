"""The words between the members of a range or a list. `ranges` lets the members share parts."""

from timeloom.time.grammar.forms import Form
from timeloom.time.grammar.parser import lexicon, rule

RANGE, LIST = "range", "list"

lexicon("LINK", {"-|--|to|through|thru|until|till|through to|up to": RANGE})
lexicon("LINK", {"[,] {and|or|&} [in|on]|,|/": LIST})


@rule("[WEEKDAY:_weekday] [the] DAY_NUMBER [[,|of|in] YEAR]", makes="LISTED_DAY")
def listed_day(
    day_number: int, _weekday: int = 0, year: Form | None = None
) -> tuple[int, Form | None]:
    """A day that takes its month from a neighbour, as in "April 12-13, 2019"."""
    return day_number, year
