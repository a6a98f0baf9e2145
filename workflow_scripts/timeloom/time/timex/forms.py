"""What a time expression says by itself, before its context gives it a value."""

from dataclasses import dataclass
from typing import Literal

Unit = Literal["second", "minute", "hour", "day", "weekend", "week", "month", "quarter", "year"]


@dataclass(frozen=True)
class Calendar:
    """Any parts of a date. `part` is a quarter, a half or a season, as TimeML writes it.

    `step` is -1, 0 or 1 for "last", "this" and "next"; `year_step` the same for "March last year".
    A year below 100 lacks its century. With `week`, the whole week of that day is meant.
    """

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    part: str | None = None
    step: int | None = None
    year_step: int | None = None
    week: bool = False


@dataclass(frozen=True)
class Numeric:
    """A date such as 02/03/2012, in which either number may be the month."""

    one: int
    two: int
    year: int
    dotted: bool


@dataclass(frozen=True)
class Shift:
    """From the document's date ("yesterday"), or the last date in the text ("the next day")."""

    unit: Unit
    amount: int
    from_text: bool = False


@dataclass(frozen=True)
class Length:
    """`count` is None where it is vague or redacted. Business days are not `on_calendar`."""

    unit: Unit
    count: float | None
    on_calendar: bool = True


@dataclass(frozen=True)
class Named:
    """A date that a contract refers to by a name, here in lower case: "effective date"."""

    term: str


@dataclass(frozen=True)
class Clock:
    """A time of day with no date of its own. The expression has the time."""


@dataclass(frozen=True)
class Fixed:
    type: str
    value: str


Form = Calendar | Numeric | Shift | Length | Named | Clock | Fixed


@dataclass(frozen=True)
class Expression:
    """One that isn't `sure`, such as "May" or "2000", counts only where the tagger agrees.

    `clock` is like T15:30 or TMO, and `mod` is TimeML's.
    """

    start: int
    end: int
    form: Form
    sure: bool
    clock: str = ""
    mod: str | None = None
