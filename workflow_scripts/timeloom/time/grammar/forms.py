"""What a time expression says by itself, before its context gives it a value.

Forms nest through `base`, the period that a form lies in or is counted from:

    the 9th of next month       Part("day", 9, base=Shift(one month, "month", base=Today()))
    the last Friday of 2019     Weekday(4, nth=-1, base=Year(2019))
    5 March                     Part("day", 5, base=Part("month", 3))

A form whose innermost part has no base, like the last, is floating: it comes round again and
again, and the context has to say which time is meant.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple

Unit = Literal[
    "second", "minute", "hour", "day", "weekend", "week", "month",
    "quarter", "season", "half", "year", "decade", "century",
]  # fmt: skip
Edge = Literal["start", "end", ""]


@dataclass(frozen=True, kw_only=True)
class Form:
    """`clock` is a time of day, like T15:30 or TMO, and `mod` is TimeML's modifier.

    A `fiscal` period has a value, but nobody knows which days it covers.
    """

    base: "Form | None" = None
    clock: str = ""
    mod: str | None = None
    fiscal: bool = False

    @property
    def grain(self) -> Unit | None:
        """The size of the period that the form names, if it names one."""
        return None

    @property
    def cycle(self) -> Unit | None:
        """The period in which a floating form comes round once. None if it doesn't float."""
        return self.base.cycle if self.base else None

    def chain(self) -> Iterator["Form"]:
        """The form, its base, that one's base, and so on."""
        form: Form | None = self
        while form:
            yield form
            form = form.base

    def inside(self, whole: "Form") -> "Form":
        """The intersection of a floating form with a period: "5 March" inside "last year"."""
        return replace(self, base=self.base.inside(whole) if self.base else whole)


@dataclass(frozen=True)
class Today(Form):
    """The document's date."""

    @property
    def grain(self) -> Unit:
        return "day"


@dataclass(frozen=True)
class Then(Form):
    """The time that the narrative has reached. With `or_today`, news means its own date."""

    or_today: bool = False


@dataclass(frozen=True)
class Year(Form):
    """A year, or the decade or century that has it. Year 0 is 1 BC.

    A `short` year lacks its century. One that `has_era` was written with BC or AD.
    """

    number: int
    unit: Unit = "year"
    short: bool = False
    has_era: bool = False

    @classmethod
    def century(cls, nth: int, is_bc: bool) -> "Year":
        middle = 100 * nth - 50
        return cls(-middle if is_bc else middle, "century", has_era=is_bc)

    @property
    def grain(self) -> Unit:
        return self.unit


@dataclass(frozen=True)
class Part(Form):
    """The nth day, week, month, quarter, half or year of its base. -1 is the last.

    A day may say which `weekday` it is, as in "Friday the 13th".
    """

    unit: Unit
    nth: int
    weekday: int | None = None

    @property
    def grain(self) -> Unit:
        return self.unit

    @property
    def cycle(self) -> Unit | None:
        if self.base:
            return self.base.cycle
        return "month" if self.unit == "day" else "year"


@dataclass(frozen=True)
class Weekday(Form):
    """The nth such weekday of its base. Monday is number 0, and nth -1 is the last."""

    number: int
    nth: int = 1

    @property
    def grain(self) -> Unit:
        return "day"

    @property
    def cycle(self) -> Unit | None:
        return self.base.cycle if self.base else "week"


@dataclass(frozen=True)
class Yearly(Form):
    """A form that comes round once a year."""

    @property
    def cycle(self) -> Unit | None:
        return self.base.cycle if self.base else "year"


@dataclass(frozen=True)
class Season(Yearly):
    """`code` is TimeML's: SP, SU, FA or WI."""

    code: str

    @property
    def grain(self) -> Unit:
        return "season"


@dataclass(frozen=True)
class Holiday(Yearly):
    """A named day. `day_in` gives its date in a year, or None if that isn't known."""

    day_in: Callable[[int], date | None]

    @property
    def grain(self) -> Unit:
        return "day"


@dataclass(frozen=True)
class Numeric(Yearly):
    """A day such as 02/03/2012, in which either number may be the month."""

    first: int
    second: int
    dotted: bool = False

    @property
    def grain(self) -> Unit:
        return "day"


@dataclass(frozen=True)
class Occurrence(Form):
    """An occurrence of a floating form, `steps` on from its base: "the Friday before Easter".

    Step 0 is the nearest one. With `inclusive`, one that overlaps the base counts as a step.
    People disagree about one that `may_skip_a_week`, such as "next Friday" on a Wednesday.
    """

    of: Form
    steps: int
    inclusive: bool = False
    may_skip_a_week: bool = False

    @property
    def grain(self) -> Unit | None:
        return self.of.grain


class Amount(NamedTuple):
    """So many of a unit. `number` is None where it is vague or redacted."""

    number: float | None
    unit: Unit


@dataclass(frozen=True)
class Length(Form):
    """A sum of amounts, largest unit first. One that isn't `countable` leads to no date.

    Business days are not countable, nor is either end of "two to three days". "The last ten days"
    lie at an `edge` of whatever they are of.
    """

    amounts: tuple[Amount, ...]
    countable: bool = True
    edge: Edge = ""

    @classmethod
    def of(cls, count: float | None, unit: Unit) -> "Length":
        return cls((Amount(count, unit),))

    def times(self, factor: float) -> "Length":
        amounts = (Amount(count and count * factor, unit) for count, unit in self.amounts)
        return replace(self, amounts=tuple(amounts))

    @property
    def unit(self) -> Unit:
        """The smallest unit that the length mentions."""
        return self.amounts[-1].unit


@dataclass(frozen=True)
class Shift(Form):
    """The period of size `unit` that lies `length` after its base, or before it if `sign` is -1.

    In "two or three days ago", `length` is two days and `up_to` is three. One that `is_exact` leads
    from a day to a day, whatever its unit.
    """

    length: Length
    sign: int
    unit: Unit
    up_to: Length | None = None
    is_exact: bool = False

    @classmethod
    def by(cls, steps: int, unit: Unit, base: Form) -> "Shift":
        """The period `steps` on from the one that holds `base`: "next week", "that year"."""
        return cls(Length.of(abs(steps), unit), -1 if steps < 0 else 1, unit, base=base)

    @property
    def stays(self) -> bool:
        """Whether it is the period that holds its base, as "this week" is."""
        return self.length.amounts[0].number == 0

    @property
    def grain(self) -> Unit:
        return self.unit


@dataclass(frozen=True)
class Clock(Form):
    """A time of day with no date of its own."""


@dataclass(frozen=True)
class Named(Form):
    """A date that a contract refers to by a name, here in lower case: "effective date"."""

    term: str


@dataclass(frozen=True)
class Vague(Form):
    """The past, present or future at large. `value` is TimeML's, such as PAST_REF."""

    value: str


@dataclass(frozen=True)
class Repeat(Form):
    """What recurs: after each `Length`, or on each occurrence of a floating form."""

    every: Form


@dataclass(frozen=True)
class Expression:
    """A form, with its place in the text.

    One that isn't `sure`, such as a bare "May" or "2000", could be something else. One that is not
    `understood` has words beside it that change its meaning and that no rule reads.
    """

    start: int
    end: int
    form: Form
    sure: bool = True
    understood: bool = True


def stated_year(form: Form) -> Year | None:
    """The year that a form spells out, if it does."""
    *_, root = form.chain()
    return root if isinstance(root, Year) and root.unit == "year" else None


def stated_month(form: Form) -> int | None:
    """The number of the month that a form names, if it does."""
    for part in form.chain():
        if isinstance(part, Occurrence):
            return stated_month(part.of)
        if isinstance(part, Part) and part.unit == "month":
            return part.nth
    return None


def is_relative(form: Form) -> bool:
    """Whether a form is counted from the document's date or from the narrative's."""
    *_, root = form.chain()
    return isinstance(root, Today | Then)
