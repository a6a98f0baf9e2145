"""Dates counted from another: "yesterday", "next May", "two days later", "a week from Friday"."""

from dataclasses import replace

from timeloom.time.grammar.forms import (
    Form,
    Holiday,
    Length,
    Occurrence,
    Shift,
    Then,
    Today,
    Unit,
    Vague,
    Weekday,
    is_relative,
)
from timeloom.time.grammar.intervals import SATURDAY
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.units import counted_from, finest_unit, is_shorter

# "Two or three days" is a range, but in "rose 2 to 300 days ago" the first number is an amount.
WIDEST_RATIO = 10
_THEN_OR_TODAY = Then(or_today=True)

# Steps from the document's date, and from the time that the narrative has reached.
lexicon("STEP", {"last|prev|this {past|last}": -1})
lexicon("STEP", {"this|[the] current|the present": 0})
lexicon("STEP", {"next|nxt|[this|the] {coming|upcoming}|this next": 1})
lexicon("STORY_STEP", {"previous|preceding|prior": -1, "next|following|subsequent|ensuing": 1})
lexicon("DIRECTION", {"before|prior to|preceding": -1, "after|following": 1})
lexicon("FROM_TODAY", {"ago|back <stops>": -1, "hence|from now": 1})
lexicon(
    "FROM_THEN",
    {
        "earlier !than|previously|beforehand|before [that|then] <stops>|prior <stops> !to": -1,
        "later !than|afterwards|afterward|after that <stops>": 1,
    },
)
lexicon("OFF_CALENDAR", {"fiscal|financial|academic|school|tax": True, "calendar": False})
lexicon("NEAR_DAY", {"today|tdy|2day <ends>": Today()})
lexicon("NEAR_DAY", {"yesterday|yday|yesturday|yesteday": Shift.by(-1, "day", Today())})
lexicon(
    "NEAR_DAY",
    {"tomorrow|tmrw|tmr|tmw|tomorow|tommorow|tommorrow|tomoro|2moro": Shift.by(1, "day", Today())},
)
lexicon(
    None,
    {
        "eod|close of business today": Today(mod="END"),
        "this {day|date}": Shift.by(0, "day", _THEN_OR_TODAY),
        "the morrow": Shift.by(1, "day", Then()),
        "eow": replace(Shift.by(0, "week", Today()), mod="END"),
        "eom": replace(Shift.by(0, "month", Today()), mod="END"),
        "eoy": replace(Shift.by(0, "year", Today()), mod="END"),
        "mtd": Shift.by(0, "month", Today()),
        "qtd": Shift.by(0, "quarter", Today()),
        "ytd": Shift.by(0, "year", Today()),
        "the latest {quarter|period}": Shift.by(0, "quarter", Then()),
        "{[a|the] year - {ago|earlier}|[the] year {ago|earlier}} [period|quarter]": Shift.by(
            -1, "year", _THEN_OR_TODAY
        ),
        "[right] now|nowadays|current|currently|presently|these days|at present|the moment"
        "|the present|present [-] day|the time being": Vague("PRESENT_REF"),
        "recent|recently|lately|previously|the past": Vague("PAST_REF"),
        "[the [near|foreseeable]] future|soon|the {near|short|long} term|a later date": Vague(
            "FUTURE_REF"
        ),
    },
)


@rule("NEAR_DAY")
def near_day(near_day: Form) -> Form:
    return near_day


@rule("STEP [OFF_CALENDAR] UNIT")
def stepped_unit(step: int, unit: Unit, off_calendar: bool = False) -> Form | None:
    """As in "last week" and "the current fiscal year"."""
    if not is_shorter("day", unit):
        return None
    return replace(Shift.by(step, unit, Today()), fiscal=off_calendar)


@rule(
    "the [very] STORY_STEP [OFF_CALENDAR] CALENDAR_UNIT",
    "{that|[that|the] same|that very} CALENDAR_UNIT",
)
def unit_of_the_story(calendar_unit: Unit, story_step: int = 0, off_calendar: bool = False) -> Form:
    """As in "the following year" and "that same day"."""
    base = Then(or_today=bool(story_step) and calendar_unit != "day")
    return replace(Shift.by(story_step, calendar_unit, base), fiscal=off_calendar)


@rule("{previous|prior} CALENDAR_UNIT")
def previous_unit(calendar_unit: Unit) -> Form:
    return unit_of_the_story(calendar_unit, -1)


@rule("STORY_STEP day")
def day_of_the_story(story_step: int) -> Form:
    return unit_of_the_story("day", story_step)


@rule("the [full|whole|OFF_CALENDAR] CALENDAR_UNIT")
def unit_in_view(calendar_unit: Unit, off_calendar: bool = False) -> Form:
    """In a history "the year" is the story's, and in news the document's."""
    return replace(Shift.by(0, calendar_unit, _THEN_OR_TODAY), fiscal=off_calendar)


@rule("CALENDAR_UNIT ['s] [-] end", "end of CALENDAR_UNIT <ends>")
def end_of_unit(calendar_unit: Unit) -> Form:
    return replace(unit_in_view(calendar_unit), mod="END")


@rule("[the] CALENDAR_UNIT [-] to [-] date")
def unit_to_date(calendar_unit: Unit) -> Form:
    return Shift.by(0, calendar_unit, Today())


@rule("{eod|cob|end of day} [on] DAY")
def end_of_day(day: Form) -> Form:
    return replace(day, mod="END")


def _occurrence(period: Form, steps: int, base: Form) -> Occurrence | None:
    if period.cycle not in ("week", "year") or period.mod:
        return None
    return Occurrence(replace(period, clock=""), steps, base=base, clock=period.clock)


@rule("STEP !the PERIOD", "PERIOD LAST_OR_NEXT:step <stops> !to")
def stepped_occurrence(step: int, period: Form, words: list[str]) -> Form | None:
    """As in "last Friday", "next 5 March" and "on Monday last"."""
    occurrence = _occurrence(period, step, Today())
    if occurrence and period.cycle == "week" and words[0] in ("last", "next"):
        return replace(occurrence, may_skip_a_week=True)
    return occurrence


lexicon("LAST_OR_NEXT", {"last": -1, "next": 1})


@rule("the STORY_STEP PERIOD", "{that|[that|the] same} !the PERIOD")
def occurrence_in_the_story(period: Form, story_step: int = 0) -> Form | None:
    """As in "the following spring". In "he said that Friday was best", "that" is a conjunction."""
    if not story_step and period.grain == "day":
        return None
    return _occurrence(period, story_step, _THEN_OR_TODAY)


@rule("{previous|prior} PERIOD")
def previous_occurrence(period: Form) -> Form | None:
    return occurrence_in_the_story(period, -1)


lexicon("TWO_STEPS", {"before last <ends>": -2, "after next <ends>": 2})


@rule("[the] CALENDAR_UNIT TWO_STEPS")
def unit_two_steps_away(calendar_unit: Unit, two_steps: int) -> Form:
    """As in "the week after next"."""
    return Shift.by(two_steps, calendar_unit, Today())


@rule("[the] PERIOD TWO_STEPS")
def occurrence_two_steps_away(period: Form, two_steps: int) -> Form | None:
    """As in "the Friday before last"."""
    return _occurrence(period, two_steps, Today())


@rule("COUNT {WEEKDAYS:period|SEASONS:period} FROM_TODAY", "in COUNT WEEKDAYS:period <stops>")
def occurrences_away(count: float, period: Form, from_today: int = 1) -> Form | None:
    """As in "two Fridays ago"."""
    if count % 1 or not 0 < count < 100:
        return None
    return _occurrence(period, from_today * int(count), Today())


@rule("the [ORDINAL] WEEKDAY DIRECTION PERIOD", "[ORDINAL] WEEKDAY DIRECTION DAY:holiday")
def weekday_beside(
    weekday: int,
    direction: int,
    ordinal: int = 1,
    period: Form | None = None,
    holiday: Form | None = None,
) -> Form | None:
    """As in "the second Sunday after Easter"."""
    base = holiday if isinstance(holiday, Holiday) else period
    if not base or is_shorter("month", base.grain) or base.mod:
        return None
    return Occurrence(Weekday(weekday), direction * ordinal, base=base)


@rule("the CALENDAR_UNIT DIRECTION DAY", "CALENDAR_UNIT DIRECTION NEAR_DAY:day")
def unit_beside(calendar_unit: Unit, direction: int, day: Form) -> Form:
    """As in "the day after tomorrow" and "the week before Easter"."""
    if calendar_unit == "weekend":
        return Shift.by(0, "weekend", Occurrence(Weekday(SATURDAY), direction, base=day))
    return replace(Shift.by(direction, calendar_unit, replace(day, clock="")), clock=day.clock)


@rule("the eve of DAY")
def eve(day: Form) -> Form:
    return Shift.by(-1, "day", day)


@rule("the CALENDAR_UNIT DIRECTION <stops>")
def unit_beside_the_story(calendar_unit: Unit, direction: int) -> Form:
    """As in "more than the year before"."""
    return Shift.by(direction, calendar_unit, _THEN_OR_TODAY)


@rule("LENGTH [or so] FROM_TODAY", "in LENGTH {['|'s] time|from now}")
def counted_from_today(length: Length, from_today: int = 1) -> Form:
    return counted_from(Today(), length, from_today)


@rule("LENGTH [or so] FROM_THEN")
def counted_from_then(length: Length, from_then: int) -> Form:
    """After a day, "two weeks later" is a day too."""
    return replace(counted_from(Then(), length, from_then), is_exact=length.unit == "week")


@rule("[between] COUNT {or|to|-|and} LENGTH {FROM_TODAY|FROM_THEN}")
def counted_loosely(
    count: float, length: Length, from_today: int = 0, from_then: int = 0
) -> Form | None:
    """As in "two or three days ago"."""
    [(most, unit), *rest] = length.amounts
    if rest or most is None or not count < most <= WIDEST_RATIO * count:
        return None
    base, sign = (Today(), from_today) if from_today else (Then(), from_then)
    return Shift(Length.of(count, unit), sign, finest_unit(length), up_to=length, base=base)


@rule("{a|one} UNIT or two {FROM_TODAY|FROM_THEN}")
def one_or_two(unit: Unit, from_today: int = 0, from_then: int = 0) -> Form | None:
    return counted_loosely(1, Length.of(2, unit), from_today, from_then)


lexicon("AGO_OR_FROM", {"ago": -1, "from": 1})


@rule("LENGTH AGO_OR_FROM:sign [on] DAY")
def counted_from_near_day(length: Length, sign: int, day: Form) -> Form | None:
    """As in "a year ago today" and "a week from Friday", which is counted from the coming one."""
    if day.cycle == "week":
        day = Occurrence(day, sign, inclusive=True, base=Today())
    return counted_from_day(length, sign, day)


@rule("{a week|one week|a fortnight} {on WEEKDAY|NEAR_DAY}")
def week_on(words: list[str], weekday: int = 0, near_day: Form | None = None) -> Form | None:
    """As in "a week on Friday" and "a week tomorrow"."""
    length = Length.of(2 if "fortnight" in words else 1, "week")
    sign = -1 if "yesterday" in words else 1
    return counted_from_near_day(length, sign, near_day or Weekday(weekday))


@rule("DAY <same_line> {week|fortnight} <ends>")
def day_week(day: Form, words: list[str]) -> Form | None:
    """As in "Tuesday week" and "tomorrow fortnight". "Last Tuesday week" is counted back."""
    if day.clock or not (day.cycle == "week" or is_relative(day)):
        return None
    length = Length.of(2 if words[-1] == "fortnight" else 1, "week")
    return counted_from_near_day(length, -1 if words[0] in ("last", "yesterday") else 1, day)


@rule("LENGTH DIRECTION DAY")
def counted_from_day(length: Length, direction: int, day: Form) -> Form | None:
    """As in "two days after tomorrow".

    After a date that is spelled out, TimeML has two expressions, which `offsets` relates.
    """
    is_near = is_relative(day) or day.cycle == "week" or isinstance(day, Holiday)
    if not is_near or is_shorter(length.unit, "day") or length.edge:
        return None
    return replace(counted_from(day, length, direction), unit="day")


@rule("NEAR_DAY {plus|+|minus} LENGTH")
def near_day_moved(near_day: Form, length: Length, words: list[str]) -> Form | None:
    """As in "today plus ten days"."""
    return counted_from_day(length, -1 if "minus" in words else 1, near_day)


@rule("this time PERIOD")
def this_time(period: Form) -> Form | None:
    """As in "this time last year"."""
    return period if is_relative(period) else None


@rule("{this|[the] same} CALENDAR_UNIT {YEAR:whole|MONTH:whole|WEEK:whole}")
def same_unit_in(calendar_unit: Unit, whole: Form) -> Form | None:
    """As in "the same month last year"."""
    if not (isinstance(whole, Shift) and is_shorter(calendar_unit, whole.unit)):
        return None
    return Shift(whole.length, whole.sign, calendar_unit, base=Then(or_today=True))
