"""Parts of periods: "Q3 2019", "the first Monday of June", "Tuesday of last week"."""

from dataclasses import replace

from timeloom.time.grammar.forms import (
    Form,
    Holiday,
    Length,
    Part,
    Shift,
    Unit,
    Weekday,
    Year,
    is_relative,
)
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.units import is_shorter

_IN_A_YEAR: dict[Unit, int] = {"quarter": 4, "half": 2}

lexicon("NTH", {"last|final": -1})
lexicon("NTH", {"penultimate|{second|next} [-] [to] [-] last": -2, "third [-] [to] [-] last": -3})
lexicon("YEAR_PART", {"quarter|qtr": "quarter", "half": "half"})
lexicon("YEAR_PART_LETTER", {"q": "quarter", "h": "half"})
lexicon("WHICH_HALF", {"first|1st": 1, "second|2nd|last|latter|later": 2})


@rule("ORDINAL", makes="NTH")
def nth(ordinal: int) -> int:
    return ordinal


@rule("[the] NTH WEEKDAY {of|in} PERIOD", "[the] NTH WEEKDAY MONTH:relative")
def nth_weekday(
    nth: int, weekday: int, period: Form | None = None, relative: Form | None = None
) -> Form | None:
    """As in "the last Friday of 2019" and "the first Monday next month"."""
    whole = relative if relative and is_relative(relative) else period
    if not whole or not is_shorter("week", whole.grain) or whole.mod:
        return None
    return Weekday(weekday, nth, base=whole)


@rule("[the] NTH [full|calendar] UNIT {of|in} PERIOD")
def nth_unit(nth: int, unit: Unit, period: Form) -> Form | None:
    """As in "the last day of February" and "the second quarter of next year"."""
    if is_shorter(unit, "day") or not is_shorter(unit, period.grain) or period.mod:
        return None
    return None if unit == "quarter" and period.grain != "year" else Part(unit, nth, base=period)


@rule("[the] NTH:_nth {!full !calendar !last * day|weekday|workday} {of|in} PERIOD")
def nth_day_of_a_kind(_nth: int, period: Form) -> Form | None:
    """As in "the last business day of March", which the calendar alone can't place."""
    if not is_shorter("day", period.grain):
        return None
    return Shift(replace(Length.of(1, "day"), countable=False), 1, "day", base=period)


@rule("[the] WHICH_HALF half of PERIOD")
def half_of(which_half: int, period: Form) -> Form:
    """TimeML has halves of years only. Any other half is the start or the end of its period."""
    if period.grain == "year":
        return Part("half", which_half, base=period)
    return replace(period, mod="START" if which_half == 1 else "END")


@rule(
    "WEEKDAY [DAY_PART] [,] [of|in] WEEK !'",
    "the WEEKDAY [DAY_PART] of WEEK",
    "[the] WEEKDAY [DAY_PART] of WEEKEND:week",
    "{WEEK|WEEKEND:week} [,] [on] WEEKDAY [DAY_PART]",
    "WEEK 's WEEKDAY",
)
def weekday_of_week(weekday: int, week: Form, day_part: str = "") -> Form | None:
    # In "on Tuesday, two weeks later", the two say the same thing.
    if isinstance(week, Shift) and week.is_exact:
        return None
    return Weekday(weekday, base=replace(week, mod=None), clock=day_part)


@rule(
    "[the] UNIT of DAY",
    "[the] UNIT {beginning|starting|commencing} [on] DAY",
    "w/c DAY",
)
def week_around(day: Form, unit: Unit = "week") -> Form | None:
    """As in "the week of 6 March"."""
    return Shift.by(0, unit, day) if unit in ("week", "weekend") else None


@rule("[the] DAY UNIT")
def holiday_week(day: Form, unit: Unit) -> Form | None:
    """As in "Labor Day weekend"."""
    return week_around(day, unit) if isinstance(day, Holiday) else None


@rule("[the] [fiscal] [-] NTH [-] [fiscal|calendar] YEAR_PART")
def quarter_or_half(nth: int, year_part: Unit, words: list[str]) -> Form | None:
    # Without "the", "last quarter" is the one before this.
    if nth > _IN_A_YEAR[year_part] or words[0] == "last":
        return None
    return Part(year_part, nth, fiscal="fiscal" in words)


@rule(
    "[fiscal] YEAR_PART_LETTER <joined> DIGITS",
    "DIGITS <joined> YEAR_PART_LETTER",
    makes="ABBREVIATED_PART",
)
def abbreviated_part(year_part_letter: Unit, digits: str, words: list[str]) -> Form | None:
    if len(digits) > 1 or not 1 <= int(digits) <= _IN_A_YEAR[year_part_letter]:
        return None
    return Part(year_part_letter, int(digits), fiscal="fiscal" in words)


@rule("ABBREVIATED_PART:part", "ABBREVIATED_PART:part [-|/] SHORT_YEAR <ends>")
def abbreviated(part: Form, short_year: Year | None = None) -> Form:
    """As in "Q3" and "3Q19"."""
    return part.inside(short_year) if short_year else part


@rule("[the] YEAR [-] {QUARTER:part|HALF:part}")
def year_first(year: Form, part: Form) -> Form | None:
    """As in "2012-Q3" and "the fiscal 2022 third quarter"."""
    return part.inside(year) if part.cycle and not year.mod else None
