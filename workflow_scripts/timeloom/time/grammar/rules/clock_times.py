"""Times of day, alone or with a day: "3:30 p.m.", "half past six", "Friday night", "tonight"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Clock, Form, Shift, Then, Today, Year
from timeloom.time.grammar.parser import lexicon, rule, shape
from timeloom.time.grammar.values import clock_in_part_of_day

PARTS_OF_DAY = {"morning": "TMO", "afternoon": "TAF", "evening": "TEV", "night": "TNI"}

lexicon("DAY_PART", PARTS_OF_DAY | {"nite": "TNI"})
lexicon("MERIDIEM", {"am|a.m [.]": "TMO", "pm|p.m [.]": "TAF"})
lexicon(
    "MERIDIEM", {"in the morning": "TMO", "in the {afternoon|evening}": "TAF", "at night": "TNI"}
)
lexicon(
    "ZONE",
    {
        "{utc|gmt|bst|cet|cest|ist|jst|aest|aedt|est|edt|cst|cdt|mst|mdt|pst|pdt}": True,
        "{et|ct|mt|pt} <capitalised>": True,
        "{local|eastern|central|mountain|pacific} [standard|daylight] time": True,
    },
)
lexicon("FRACTION_PAST", {"half [-] past": 30, "[a] quarter [-] past": 15})
lexicon("MINUTES_OFF", {"[a] quarter after": 15, "[a] quarter to": -15})
lexicon(
    None,
    {
        "[12|12:00] {noon|midday}": Clock(clock="T12:00"),
        "[12|12:00] midnight": Clock(clock="T24:00"),
        "overnight": Clock(clock="TNI"),
        "tonight|tonite|2nite|2night": Today(clock="TNI"),
        "last {night|nite}": replace(Shift.by(-1, "day", Today()), clock="TNI"),
        "the night before last": replace(Shift.by(-2, "day", Today()), clock="TNI"),
    },
)


def _clock(hour: int, minute: int = 0) -> str | None:
    return f"T{hour:02}:{minute:02}" if hour <= 24 and minute < 60 else None


@shape(r"(\d\d?):(\d\d)(?:(:[0-5]\d)(?:\.\d+)?)?", makes="CLOCK_DIGITS")
def clock_digits(hour: str, minute: str, seconds: str | None) -> str | None:
    clock = _clock(int(hour), int(minute))
    return clock and clock + (seconds or "")


@shape(r"(\d\d?)(?:\.(\d\d))?", makes="HOUR")
@rule("BELOW_HUNDRED:hour [[-|oh] BELOW_HUNDRED:minute]", makes="HOUR")
def hour(hour: str | int, minute: str | int | None = None) -> str | None:
    """A time that needs more words to be one, such as "5", "5.30" or "five thirty"."""
    return _clock(int(hour), int(minute or 0))


@rule("NUMBER {[minutes] past|minutes to}", makes="MINUTES_OFF")
def minutes_off(number: float, words: list[str]) -> int | None:
    """Without "minutes", "five to six" is more often a range."""
    if number >= 30 or number % 1:
        return None
    return int(number) if words[-1] == "past" else -int(number)


@rule(
    "MINUTES_OFF HOUR [o'clock] {MERIDIEM|<ends>}",
    "FRACTION_PAST:minutes_off HOUR [o'clock] [MERIDIEM]",
)
def off_the_hour(minutes_off: int, hour: str, words: list[str], meridiem: str = "") -> Clock | None:
    # In "fell by a quarter to 12", the number is an amount.
    if not hour.endswith(":00") or (words[0] == "a" and "to" in words and not meridiem):
        return None
    minutes = 60 * int(clock_in_part_of_day(hour, meridiem)[1:3]) + minutes_off
    return Clock(clock=_clock(*divmod(minutes % (24 * 60), 60)) or "")


@rule("half HOUR {MERIDIEM|<ends>}")
def half_past(hour: str, words: list[str], meridiem: str = "") -> Clock | None:
    """In Britain, "half seven" is half past."""
    return off_the_hour(30, hour, words, meridiem) if hour <= "T12:00" else None


@rule(
    "CLOCK_DIGITS:hour [MERIDIEM|hrs|hours|h]", "HOUR [o'clock] MERIDIEM", "HOUR {o'clock|oclock}"
)
def time_of_day(hour: str, meridiem: str = "") -> Clock:
    return Clock(clock=clock_in_part_of_day(hour, meridiem))


@rule("DIGITS <same_line> {hrs|hours|ZONE:zone}")
def four_digit_time(digits: str, zone: bool = False) -> Clock | None:
    """As in "1530 GMT" and "0600 hours". "1500 hours" may be a length."""
    if len(digits) != 4 or not (zone or digits.startswith("0")):
        return None
    clock = _clock(int(digits[:2]), int(digits[2:]))
    return Clock(clock=clock) if clock else None


@rule("CLOCK [,] ZONE:_zone", "CLOCK ( ZONE:_zone )")
def in_zone(clock: Clock, _zone: bool) -> Clock:
    return clock


@rule("[the] DAY_PART")
def part_of_day(day_part: str) -> Clock:
    return Clock(clock=day_part)


@rule("this DAY_PART")
def part_of_today(day_part: str) -> Form:
    return Today(clock=day_part)


@rule("{that|that same|the same} DAY_PART", "[the] STORY_STEP DAY_PART")
def part_of_that_day(day_part: str, story_step: int = 0) -> Form:
    return replace(Shift.by(story_step, "day", Then()), clock=day_part)


@rule("the DAY_PART DIRECTION {DAY|<stops>}")
def part_of_day_beside(day_part: str, direction: int, day: Form | None = None) -> Form:
    """As in "the night before Christmas" and "the morning after"."""
    return replace(Shift.by(direction, "day", day or Then()), clock=day_part)


@rule(
    "DAY DAY_PART",
    "[the] DAY_PART of DAY",
    "DAY in the DAY_PART",
    "the [early] [morning] hours of DAY",
)
def day_and_its_part(day: Form, day_part: str = "TMO") -> Form | None:
    return replace(day, clock=day_part) if day.clock in ("", day_part) else None


@rule("CLOCK [,] DAY", "DAY [,] CLOCK")
def day_and_time(day: Form, clock: Clock) -> Form | None:
    """With "on" or "at" between them, TimeML has two expressions, which `clock_days` pairs."""
    if ":" in day.clock or ":" not in clock.clock:
        return None
    return replace(day, clock=clock_in_part_of_day(clock.clock, day.clock))


@rule("HOUR DAY", "DAY at HOUR <ends>")
def hour_in_part_of_day(hour: str, day: Form) -> Form | None:
    """As in "8 tonight" and "tomorrow morning at 7"."""
    is_counted_from_today = isinstance(day, Today | Shift)
    if not day.clock or ":" in day.clock or not is_counted_from_today:
        return None
    return replace(day, clock=clock_in_part_of_day(hour, day.clock))


@rule("DAY_AND_MONTH:day CLOCK_DIGITS [ZONE:_zone|{+|-} DIGITS:_zone] YEAR_NUMBER")
def log_line(day: Form, clock_digits: str, year_number: Year, _zone: object = None) -> Form:
    """As in "Mar 12 08:14:55 2013"."""
    return replace(day.inside(year_number), clock=clock_digits)


@rule("DAY_AND_MONTH:day [,] [at] CLOCK [,] YEAR_NUMBER <ends>")
def time_before_year(day: Form, clock: Clock, year_number: Year) -> Form:
    """As in "March 12 at 8:14 pm, 2013"."""
    return log_line(day, clock.clock, year_number)


@shape(r"(\d{4}):(\d\d:\d\d:\d\d)", makes="YEAR_AND_CLOCK")
def year_and_clock(year: str, clock: str) -> tuple[Year, str]:
    return Year(int(year)), f"T{clock}"


@rule("DAY_AND_MONTH:day / YEAR_AND_CLOCK")
def web_log_line(day: Form, year_and_clock: tuple[Year, str]) -> Form:
    """As in "23/Sep/2020:10:15:32"."""
    year, clock = year_and_clock
    return log_line(day, clock, year)
