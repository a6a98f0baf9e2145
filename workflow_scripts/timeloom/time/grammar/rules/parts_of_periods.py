"""Parts of periods: "Q3 2019", "the first Monday of June", "the last ten days of April"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Form, Length, Part, Portion, Shift, Unit, Weekday, Year
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.units import is_shorter

_IN_A_YEAR: dict[Unit, int] = {"quarter": 4, "half": 2}

lexicon("NTH", {"last|final": -1})
lexicon("NTH", {"penultimate|{second|next} [-] [to] [-] last": -2, "third [-] [to] [-] last": -3})
lexicon("YEAR_PART", {"quarter": "quarter", "half": "half"})
lexicon("YEAR_PART_LETTER", {"q": "quarter", "h": "half"})


@rule("ORDINAL", makes="NTH")
def nth(ordinal: int) -> int:
    return ordinal


@rule("[the] NTH WEEKDAY {of|in} PERIOD")
def nth_weekday(nth: int, weekday: int, period: Form, words: list[str]) -> Form | None:
    if not is_shorter("week", period.grain) or period.mod:
        return None
    return Weekday(weekday, nth, base=period)


@rule("[the] NTH [full|calendar] UNIT {of|in} PERIOD", "[the] NTH YEAR_PART:unit {of|in} PERIOD")
def nth_unit(nth: int, unit: Unit, period: Form) -> Form | None:
    if is_shorter(unit, "day") or not is_shorter(unit, period.grain) or period.mod:
        return None
    if unit == "quarter" and period.grain != "year" or unit == "half" and period.grain != "year":
        return None
    return Part(unit, nth, base=period)


@rule("[the] {first|second|last|latter|later} half of PERIOD")
def half_of(period: Form, words: list[str]) -> Form | None:
    """TimeML has halves of years only. Any other half is the start or the end of its period."""
    is_first = "first" in words[:2]
    if period.grain == "year":
        return Part("half", 1 if is_first else 2, base=period)
    return replace(period, mod="START" if is_first else "END")


@rule("[the] {first|opening|last|final|closing} COUNT MEASURE {of|in} PERIOD")
def portion(count: float, measure: Length, period: Form, words: list[str]) -> Form | None:
    if not is_shorter(measure.unit, period.grain) or period.mod:
        return None
    length = replace(Length.of(count, measure.unit), countable=measure.countable)
    return Portion(length, at_end=not {"first", "opening"} & set(words[:2]), base=period)


@rule("WEEKDAY [DAY_PART] [,] [of|in] WEEK", "WEEK [,] [on] WEEKDAY [DAY_PART]", "WEEK 's WEEKDAY")
@rule("[the] WEEKDAY [DAY_PART] of {WEEK|WEEKEND:week}", "WEEKEND:week [,] on WEEKDAY")
def weekday_of_week(weekday: int, week: Form, day_part: str = "") -> Form | None:
    return Weekday(weekday, base=replace(week, mod=None), clock=day_part)


@rule("the {week|weekend} {of|beginning|starting|commencing} [on] DAY", "DAY weekend")
def week_around(day: Form, words: list[str]) -> Form:
    unit: Unit = "weekend" if "weekend" in words else "week"
    return Shift.by(0, unit, day)


@rule("[the] [fiscal] [-] NTH [-] [fiscal|calendar] YEAR_PART")
def quarter_or_half(nth: int, year_part: Unit, words: list[str]) -> Form | None:
    # Without "the", "last quarter" is the one before this.
    if nth > _IN_A_YEAR[year_part] or words[0] == "last":
        return None
    return Part(year_part, nth, fiscal="fiscal" in words)


@rule("[fiscal] YEAR_PART_LETTER <joined> DIGITS", "DIGITS <joined> YEAR_PART_LETTER")
def abbreviated(year_part_letter: Unit, digits: str, words: list[str]) -> Form | None:
    if len(digits) > 1 or not 1 <= int(digits) <= _IN_A_YEAR[year_part_letter]:
        return None
    return Part(year_part_letter, int(digits), fiscal="fiscal" in words)


@rule("{QUARTER:part|HALF:part} [-|/] SHORT_YEAR:year <ends>")
def in_short_year(part: Form, year: Year, words: list[str]) -> Form | None:
    is_abbreviated = "q" in words or "h" in words
    return part.inside(year) if part.cycle and is_abbreviated else None


@rule("[the] YEAR [-] {QUARTER:part|HALF:part}")
def year_first(year: Form, part: Form) -> Form | None:
    return part.inside(year) if part.cycle and not year.mod else None
