"""Dates that name a month, a weekday or a season: "Friday, 5 March 2021", "the summer of 1940"."""

from dataclasses import replace

from timeloom.time.grammar.forms import (
    Form,
    Holiday,
    Numeric,
    Occurrence,
    Part,
    Season,
    Shift,
    Today,
    Weekday,
    Year,
    is_relative,
)
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.spelling import MONTHS

_LONGEST_MONTH = 31
_SEASONS = {"spring": "SP", "summer": "SU", "autumn": "FA", "fall": "FA", "winter": "WI"}

for _number, _name in enumerate(map(str.lower, MONTHS), 1):
    lexicon("MONTH_NAME", {_name if _name == "may" else f"{_name}|{_name[:3]} [.]": _number})
lexicon("MONTH_NAME", {"sept [.]": 9, "febr [.]|febuary|feburary": 2, "janurary|janaury": 1})
lexicon(
    "WEEKDAY",
    {
        "monday|mon [.]": 0,
        "tuesday|{tue|tues} [.]": 1,
        "wednesday|{wed <weekday>|weds} [.]|wensday|wendsday|wednsday": 2,
        "thursday|{thu|thur|thurs} [.]": 3,
        "friday|fri [.]": 4,
        "saturday|sat <weekday> [.]": 5,
        "sunday|sun <weekday> [.]": 6,
    },
)
lexicon("SEASON_NAME", _SEASONS)
lexicon("SEASONS", {f"{name}s": Season(code) for name, code in _SEASONS.items()})


@rule("DIGITS <unmeasured>", makes="DAY_NUMBER")
def day_in_digits(digits: str) -> int | None:
    return day_number(int(digits)) if len(digits) <= 2 else None


@rule("ORDINAL:number", makes="DAY_ORDINAL")
@rule("ORDINAL:number", "BELOW_HUNDRED:number <ends>", makes="DAY_NUMBER")
def day_number(number: int) -> int | None:
    return number if 1 <= number <= _LONGEST_MONTH else None


@rule("[the month of] MONTH_NAME")
def month(month_name: int) -> Part:
    return Part("month", month_name)


@rule("WEEKDAY")
def weekday(weekday: int) -> Weekday:
    return Weekday(weekday)


@rule("[the] SEASON_NAME")
def season(season_name: str) -> Season:
    return Season(season_name)


@rule(
    "MONTH_NAME [the|<joined> {-|/}] DAY_NUMBER",
    "MONTH_NAME , [the] DAY_ORDINAL:day_number <ends>",
    "DAY_NUMBER [of|<joined> - <joined>|/] MONTH_NAME",
    "{the|this} DAY_NUMBER [day] [of] MONTH_NAME",
    "DAY_NUMBER day of MONTH_NAME",
    "BELOW_HUNDRED:day_number MONTH_NAME <ends>",
    makes="DAY_AND_MONTH",
)
def day_and_month(day_number: int, month_name: int) -> Part | None:
    return Part("day", day_number, base=month(month_name)) if day_number <= _LONGEST_MONTH else None


@rule("DAY_AND_MONTH")
def day_with_no_year(day_and_month: Part) -> Part:
    return day_and_month


@rule(
    "[the] DAY_ORDINAL:day <ends>",
    "WEEKDAY , [the] DAY_ORDINAL:day <ends>",
    "WEEKDAY [the] DAY_NUMBER:day <ends>",
)
def day_with_no_month(day: int, weekday: int | None = None) -> Part:
    return Part("day", day, weekday)


@rule(
    "[the] DAY_NUMBER:day of MONTH !'",
    "[the] DAY_ORDINAL:day [day of] MONTH",
    "the DAY_ORDINAL:day [day] in MONTH",
    "MONTH [,] on the DAY_ORDINAL:day <ends>",
)
def day_of_month(day: int, month: Form) -> Form | None:
    """As in "the 9th of next month"."""
    return None if month.mod else Part("day", day, base=month)


@rule("PERIOD [,] [of|in] YEAR !'", "PERIOD <joined> {-|/} <joined> YEAR", "PERIOD ( YEAR )")
def in_year(period: Form, year: Form, words: list[str]) -> Form | None:
    if period.cycle != "year" or year.cycle or year.mod:
        return None
    if words[-2:] == ["the", "year"] and "of" not in words:
        return None
    # A small number is an amount in "a low in January of 114", and a year in "January 114".
    follows_directly = words[-2].isalpha() and words[-2] not in ("of", "in")
    if _could_be_amount(year) and not (follows_directly or period.grain == "day"):
        return None
    return period.inside(year)


def _could_be_amount(year: Form) -> bool:
    return isinstance(year, Year) and year.number < 1000 and not (year.has_era or year.short)


@rule(
    "YEAR_NUMBER:year <same_line> [-|/] {MONTH:period|SEASON:period} <ends>",
    "YEAR_NUMBER:year <same_line> [,|-|/|.] <same_line> MONTH_FIRST:period",
    "YEAR <same_line> {in|on} PERIOD",
    "YEAR 's PERIOD",
)
def year_first(year: Form, period: Form) -> Form | None:
    if period.cycle != "year" or year.mod or _could_be_amount(year):
        return None
    return period.inside(year)


@rule("YEAR <same_line> DAY <ends>")
def relative_year_first(year: Form, day: Form) -> Form | None:
    """As in "last year Halloween"."""
    return year_first(year, day) if is_relative(year) else None


@rule("MONTH_NAME [-|/] DAY_NUMBER", makes="MONTH_FIRST")
def month_first(month_name: int, day_number: int) -> Part | None:
    return day_and_month(day_number, month_name)


@rule(
    "DAY_AND_MONTH [,] YEAR_NUMBER:year",
    "DAY_AND_MONTH <joined> {-|/} <joined> YEAR_NUMBER:year",
)
def with_year(day_and_month: Part, year: Year) -> Form:
    return day_and_month.inside(year)


@rule(
    "MONTH_NAME , DAY_NUMBER [,] YEAR_NUMBER:year",
    "BELOW_HUNDRED:day_number MONTH_NAME YEAR_NUMBER:year",
    "DAY_NUMBER . MONTH_NAME [.] YEAR_NUMBER:year",
    "DAY_NUMBER [of] MONTH_NAME SHORT_YEAR:year <ends>",
    "DAY_NUMBER <joined> MONTH_NAME <joined> SHORT_YEAR:year",
    "DAY_NUMBER {-|/|.} MONTH_NAME {-|/|.} <joined> SHORT_YEAR:year",
    "MONTH_NAME <joined> {-|/} DAY_NUMBER {-|/} <joined> SHORT_YEAR:year",
    "MONTH_NAME DAY_ORDINAL:day_number SHORT_YEAR:year <ends>",
)
def whole_date(day_number: int, month_name: int, year: Year) -> Form:
    """Spellings that are dates only because all three parts are there."""
    return Part("day", day_number, base=Part("month", month_name, base=year))


@rule(
    "{MONTH:period|SEASON:period} [of|-] SHORT_YEAR <ends>",
    "DAY_AND_MONTH:period [,] SHORT_YEAR <ends>",
)
def in_short_year(period: Form, short_year: Year, words: list[str]) -> Form | None:
    """Two digits that can't be a day are a year: "March 98" and "March 6, 05"."""
    is_padded = period.grain == "day" and words[-1].startswith("0")
    is_no_day = not 1 <= short_year.number <= _LONGEST_MONTH
    return (
        period.inside(short_year) if period.cycle == "year" and (is_no_day or is_padded) else None
    )


@rule("DAY:name [,|-] [on] DAY", "DAY:name ( DAY )")
def day_said_twice(name: Form, day: Form) -> Form | None:
    """As in "Saturday (9 May)" and "tomorrow, 5 March". The calendar's date is the surer."""
    is_weekday = isinstance(name, Weekday) and not name.base
    is_name = is_weekday or is_relative(name) or isinstance(name, Holiday)
    if not is_name or isinstance(name, Part) or not isinstance(day, Part | Numeric):
        return None
    if name.mod or day.mod:
        return None
    day = replace(day, clock=day.clock or name.clock)
    if isinstance(name, Weekday) and isinstance(day, Part):
        day = replace(day, weekday=name.number)
    if day.cycle and not name.cycle:
        # The first words say which year or month the date is in.
        return Occurrence(replace(day, clock=""), 0, base=replace(name, clock=""), clock=day.clock)
    return day


@rule("DAY [,] WEEKDAY <ends> !and", "DAY ( WEEKDAY )")
def weekday_after_date(day: Form, weekday: int) -> Form | None:
    if isinstance(day, Part) and day.base:
        return replace(day, weekday=weekday)
    return day if isinstance(day, Numeric | Today | Shift) and not day.mod else None
