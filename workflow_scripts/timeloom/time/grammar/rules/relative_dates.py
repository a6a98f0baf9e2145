"""Dates counted from another: "yesterday", "next May", "two days later", "a week from Friday"."""

from dataclasses import replace

from timeloom.time.grammar.forms import (
    Form,
    Holiday,
    Length,
    Occurrence,
    Part,
    Shift,
    Then,
    Today,
    Unit,
    Vague,
    Weekday,
    is_relative,
    stated_year,
)
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.units import finest_unit, is_shorter

# Steps from the document's date, and from the time that the narrative has reached.
lexicon("STEP", {"last|this past|this last": -1, "this|[the] current|the present": 0})
lexicon("STEP", {"next|{this|the} {coming|upcoming}|upcoming|coming|this next": 1})
lexicon("STORY_STEP", {"previous|preceding|prior": -1, "next|following|subsequent|ensuing": 1})
lexicon("DIRECTION", {"before|prior to|preceding": -1, "after|following": 1})
lexicon("SINCE_TODAY", {"ago|back <stops>": -1, "hence|from now": 1})
lexicon("SINCE_THEN", {"earlier !than|previously|beforehand|before <stops>|prior <stops> !to|before {that|then} <ends>": -1})
lexicon("SINCE_THEN", {"later !than|afterwards|afterward|thereafter|after that <ends>": 1})
lexicon(
    None,
    {
        "today": Today(),
        "yesterday": Shift.by(-1, "day", Today()),
        "tomorrow|tmrw|tmr": Shift.by(1, "day", Today()),
        "the morrow": Shift.by(1, "day", Then()),
        "{[a|the] year - {ago|earlier}|[the] year {ago|earlier}} [period|quarter]": Shift.by(-1, "year", Then(or_today=True)),
        "the latest {quarter|period}": Shift.by(0, "quarter", Then()),
        "this {day|date}": Shift.by(0, "day", Then(or_today=True)),
        "[right] now|nowadays|current|currently|presently|these days|at present|the moment"
        "|the present|present [-] day|the time being": Vague("PRESENT_REF"),
        "recent|recently|lately|previously|the past": Vague("PAST_REF"),
        "[the [near|foreseeable]] future|soon": Vague("FUTURE_REF"),
    },
)
lexicon("OFF_CALENDAR", {"fiscal|financial|academic|school|tax": True, "calendar": False})


@rule("STEP [OFF_CALENDAR] UNIT")
def stepped_unit(step: int, unit: Unit, words: list[str], off_calendar: bool = False) -> Form | None:
    if not is_shorter("day", unit):
        return None
    return replace(Shift.by(step, unit, Today()), fiscal=off_calendar)


@rule("the STORY_STEP [OFF_CALENDAR] UNIT", "{that|[that|the] same|that very} UNIT", "STORY_STEP day")
def unit_of_the_story(
    words: list[str], unit: Unit = "day", story_step: int = 0, off_calendar: bool = False
) -> Form | None:
    if is_shorter(unit, "day") or words[-1] == "night":
        return None
    base = Then(or_today=bool(story_step) and unit != "day")
    return replace(Shift.by(story_step, unit, base), fiscal=off_calendar)


@rule("the [full|whole|OFF_CALENDAR] UNIT", "UNIT ['s] [-] end")
def unit_in_view(unit: Unit, words: list[str], off_calendar: bool = False) -> Form | None:
    """ "The year" and "month-end" are the narrative's, or in news the document's."""
    if is_shorter(unit, "day") or "night" in words:
        return None
    mod = "END" if words[-1] == "end" else None
    return replace(Shift.by(0, unit, Then(or_today=True)), fiscal=off_calendar, mod=mod)


@rule("STEP PERIOD", "PERIOD {last|next} <stops> !to")
def stepped_occurrence(period: Form, words: list[str], step: int | None = None) -> Form | None:
    """As in "last Friday", "next 5 March" and "on Monday last"."""
    if step is None:
        step = -1 if words[-1] == "last" else 1
    if period.cycle not in ("week", "year") or period.mod or "the" in words[1:2]:
        return None
    return Occurrence(replace(period, clock=""), step, base=Today(), clock=period.clock)


@rule("the STORY_STEP PERIOD", "{that|[that|the] same} PERIOD")
def occurrence_in_the_story(period: Form, story_step: int = 0) -> Form | None:
    """As in "the following spring". In "he said that Friday was best", "that" is a conjunction."""
    if period.cycle not in ("week", "year") or period.mod:
        return None
    if not story_step and period.grain == "day":
        return None
    base = Then(or_today=True)
    return Occurrence(replace(period, clock=""), story_step, base=base, clock=period.clock)


@rule("[the] {UNIT|WEEKDAY|MONTH_NAME|SEASON:floating} {before last|after next}")
def two_steps_away(
    words: list[str],
    unit: Unit | None = None,
    weekday: int | None = None,
    month_name: int | None = None,
    floating: Form | None = None,
) -> Form | None:
    steps = -2 if words[-1] == "last" else 2
    if unit:
        return replace(Shift.by(steps, "day" if unit == "day" else unit, Today()), clock="TNI" if "night" in words else "")
    of = floating or (Part("month", month_name) if month_name else Weekday(weekday or 0))
    return Occurrence(of, steps, base=Today()) if of.cycle else None


@rule("[the] [ORDINAL] WEEKDAY DIRECTION PERIOD")
def weekday_beside(weekday: int, direction: int, period: Form, ordinal: int = 1) -> Form | None:
    if is_shorter("month", period.grain) or period.mod:
        return None
    return Occurrence(Weekday(weekday), direction * ordinal, base=period)


@rule("COUNT {WEEKDAYS:floating|SEASONS:floating} SINCE_TODAY")
def occurrences_away(count: float, floating: Form, since_today: int) -> Form | None:
    """As in "two Fridays ago"."""
    steps = since_today * int(count)
    return Occurrence(floating, steps, base=Today()) if 0 < count < 100 and not count % 1 else None


@rule("[the] UNIT DIRECTION DAY", "the eve of DAY")
def unit_beside(day: Form, words: list[str], unit: Unit = "day", direction: int = -1) -> Form | None:
    """As in "the day after tomorrow" and "the week before Easter"."""
    # Without "the", it is the end of a length, as in "one day after 5 May".
    if is_shorter(unit, "day") or (words[0] != "the" and not isinstance(day.base or day, Today)):
        return None
    if "eve" in words:
        return Shift.by(-1, "day", day)
    if unit == "weekend":
        return Shift.by(0, unit, Occurrence(Weekday(5), direction, base=day))
    clock = "TNI" if "night" in words[:2] else day.clock
    return replace(Shift.by(direction, unit, replace(day, clock="")), clock=clock)


@rule("the UNIT {before|after|following} <stops>")
def unit_beside_the_story(unit: Unit, words: list[str]) -> Form | None:
    if is_shorter(unit, "day"):
        return None
    shift = Shift.by(-1 if words[-1] == "before" else 1, unit, Then(or_today=True))
    return replace(shift, clock="TNI") if "night" in words else shift


def _shifted(length: Length, sign: int, base: Form, unit: Unit | None = None) -> Form:
    return Shift(replace(length, mod=None), sign, unit or finest_unit(length), base=base, mod=length.mod)


@rule("LENGTH [or so] SINCE_TODAY")
def counted_from_today(length: Length, since_today: int) -> Form:
    return _shifted(length, since_today, Today())


@rule("in LENGTH [' |'s] time", "in LENGTH from now")
def in_time(length: Length) -> Form:
    return _shifted(length, 1, Today())


@rule("LENGTH [or so] SINCE_THEN")
def counted_from_then(length: Length, since_then: int) -> Form:
    return _shifted(length, since_then, Then())


@rule("{a|one} UNIT or two SINCE_TODAY")
def one_or_two(unit: Unit, since_today: int) -> Form:
    return Shift(Length.of(1, unit), since_today, unit, Length.of(2, unit), base=Today())


@rule("[between] COUNT {or|to|-|and} LENGTH {SINCE_TODAY:sign|SINCE_THEN:since_then}")
def counted_loosely(count: float, length: Length, sign: int = 0, since_then: int = 0) -> Form | None:
    """As in "two or three days ago"."""
    [(most, unit), *rest] = length.amounts
    if rest or most is None or not count < most <= 10 * count:
        return None
    base = Today() if sign else Then()
    return Shift(Length.of(count, unit), sign or since_then, finest_unit(length), length, base=base)


@rule("LENGTH {ago|from|after|before} [on] DAY", "LENGTH {on|ago on} WEEKDAY_ALONE:day", "LENGTH TODAY_OR_SO:day")
def counted_from_day(length: Length, day: Form, words: list[str]) -> Form | None:
    """As in "a year ago today", "two days after tomorrow" and "a week on Friday".

    After a date that is spelled out, TimeML has two expressions, which `offsets` relates.
    """
    is_near = is_relative(day) or day.cycle == "week" or isinstance(day, Holiday)
    if not (is_near or "ago" in words) or stated_year(day) or is_shorter(length.unit, "day"):
        return None
    if not {"ago", "from", "after", "before"} & set(words) and words[:2] not in (["a", "week"], ["a", "fortnight"]):
        return None
    sign = -1 if {"ago", "before"} & set(words) else 1
    return _shifted(length, sign, day, "day")


lexicon("TODAY_OR_SO", {"today": Today(), "tomorrow": Shift.by(1, "day", Today())})


@rule("this time {WEEK:period|MONTH:period|YEAR:period|DAY:period}")
def this_time(period: Form) -> Form | None:
    """As in "this time last year"."""
    return period if is_relative(period) else None
