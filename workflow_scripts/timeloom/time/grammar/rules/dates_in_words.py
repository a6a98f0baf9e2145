"""Dates that name a month, a weekday or a season: "Friday, 5 March 2021", "the summer of 1940"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Form, Occurrence, Part, Season, Weekday, Year, is_relative
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.spelling import MONTHS

LONGEST_MONTH = 31

lexicon("MONTH_NAME", {name.lower(): number for number, name in enumerate(MONTHS, 1)})
lexicon(
    "MONTH_NAME",
    {f"{name[:3].lower()} [.]": number for number, name in enumerate(MONTHS, 1) if name != "May"},
)
lexicon("MONTH_NAME", {"sept [.]": 9, "febr [.]": 2})
lexicon(
    "WEEKDAY",
    {
        "monday|mon [.]": 0,
        "tuesday|{tue|tues} [.]": 1,
        "wednesday|{wed <capitalised>|weds} [.]": 2,
        "thursday|{thu|thur|thurs} [.]": 3,
        "friday|fri [.]": 4,
        "saturday|sat <capitalised> [.]": 5,
        "sunday|sun <capitalised> [.]": 6,
    },
)
_SEASONS = {"spring": "SP", "summer": "SU", "autumn": "FA", "fall": "FA", "winter": "WI"}
lexicon("SEASON_NAME", _SEASONS)
lexicon("SEASONS", {f"{name}s": Season(code) for name, code in _SEASONS.items()})


@rule("DIGITS <unmeasured>", makes="DAY_NUMBER")
def day_in_digits(digits: str) -> int | None:
    return day_number(int(digits)) if len(digits) <= 2 else None


@rule("ORDINAL:number", "BELOW_HUNDRED:number <ends>", makes="DAY_NUMBER")
def day_number(number: int) -> int | None:
    return number if 1 <= number <= LONGEST_MONTH else None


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
    "MONTH_NAME [,|the|<joined> -|<joined> /] DAY_NUMBER",
    "DAY_NUMBER [of|<joined> - <joined>|/] MONTH_NAME",
    "{the|this} DAY_NUMBER [of] MONTH_NAME",
    "BELOW_HUNDRED:day_number MONTH_NAME",
    "[this] DAY_NUMBER day of MONTH_NAME",
    "MONTH_NAME , the DAY_NUMBER <ends>",
    makes="DAY_AND_MONTH",
)
def day_and_month(day_number: int, month_name: int) -> Part | None:
    return Part("day", day_number, base=month(month_name)) if day_number <= LONGEST_MONTH else None


@rule("DAY_AND_MONTH")
def day_with_no_year(day_and_month: Part, words: list[str]) -> Part | None:
    """In "In March, 6 people died", the number is no day."""
    return None if "," in words and words[-1].isdigit() else day_and_month


@rule("[the] ORDINAL <ends>", "WEEKDAY [,] [the] ORDINAL <ends>", "WEEKDAY [the] DAY_NUMBER:ordinal <ends>")
def day_with_no_month(ordinal: int, weekday: int | None = None) -> Part | None:
    return Part("day", ordinal, weekday) if ordinal <= LONGEST_MONTH else None


@rule(
    "PERIOD [,] [of|in] YEAR !'",
    "PERIOD <joined> {-|/} <joined> YEAR",
    "PERIOD ( YEAR )",
    "DAY_AND_MONTH:period [,] YEAR_NUMBER:year",
)
def in_year(period: Form, year: Form, words: list[str]) -> Form | None:
    if period.cycle != "year" or year.cycle or year.mod:
        return None
    if words[-2:] == ["the", "year"] and "of" not in words:
        return None
    is_early = isinstance(year, Year) and not year.short and not year.has_era and year.number < 1000
    if is_early and ("(" in words or (period.grain != "day" and words[-2] in (",", "of", "in"))):
        return None
    return period.inside(year)


@rule(
    "DAY_NUMBER . MONTH_NAME YEAR",
    "DAY_NUMBER . MONTH_NAME [.] YEAR_NUMBER:year",
    "YEAR_NUMBER:year <same_line> [,|-|/|.] <same_line> MONTH_NAME [-|/] DAY_NUMBER",
    "DAY_NUMBER [of] MONTH_NAME SHORT_YEAR:year <ends>",
    "DAY_NUMBER <joined> MONTH_NAME <joined> SHORT_YEAR:year",
    "DAY_NUMBER {-|/|.} MONTH_NAME {-|/|.} <joined> SHORT_YEAR:year",
    "MONTH_NAME <joined> {-|/} DAY_NUMBER {-|/} <joined> SHORT_YEAR:year",
)
def whole_date(day_number: int, month_name: int, year: Form, words: list[str]) -> Form | None:
    if not isinstance(year, Year) or (words[0].isdigit() and len(words[0]) == 3):
        return None
    return Part("day", day_number, base=Part("month", month_name, base=year))


@rule("{MONTH:period|SEASON:period|DAY_AND_MONTH:period} [,|of|-] SHORT_YEAR <ends>")
def in_short_year(period: Form, short_year: Year, words: list[str]) -> Form | None:
    """A number that could be a day is a year only after a day: "March 6th 14", not "March 14"."""
    is_no_day = short_year.number > LONGEST_MONTH or short_year.number == 0
    follows_day = period.grain == "day" and (words[-1][0] == "0" or words[-2].isalpha())
    if period.cycle != "year" or not (is_no_day or (follows_day and words[-2] != "of")):
        return None
    if "," in words and period.grain != "day":
        return None
    return period.inside(short_year)


@rule(
    "YEAR_NUMBER:year <same_line> [-|/] {MONTH:period|SEASON:period} <ends>",
    "YEAR <same_line> {in|on} PERIOD",
    "YEAR 's PERIOD",
)
def year_first(year: Form, period: Form) -> Form | None:
    # In "490 in November", the number is an amount.
    is_amount = isinstance(year, Year) and year.number < 1000 and not (year.has_era or year.short)
    return period.inside(year) if period.cycle == "year" and not (year.mod or is_amount) else None


@rule("[the] DAY_NUMBER [day] {of|in} MONTH", "[the] ORDINAL:day_number MONTH", "MONTH [,] on the ORDINAL:day_number <ends>")
def day_of_month(day_number: int, month: Form, words: list[str]) -> Form | None:
    """As in "the 9th of next month". "3 in March" is an amount."""
    is_ranked = not (words[0].isdigit() and words[1] in ("in", "day"))
    if day_number > LONGEST_MONTH or month.mod or not is_ranked:
        return None
    if "in" in words and words[0] != "the":
        return None
    return Part("day", day_number, base=month)


@rule("DAY:name [,|-] [on] DAY", "DAY:name ( DAY )", "DAY [,] WEEKDAY_ALONE:name", "DAY ( WEEKDAY_ALONE:name )")
def day_said_twice(name: Form, day: Form) -> Form | None:
    """As in "Saturday (9 May)" and "tomorrow, 5 March". The calendar's date is the surer."""
    if isinstance(name, Part) or name.mod or day.mod:
        return None
    named = name.of if isinstance(name, Occurrence) else name
    if isinstance(day, Weekday) and day.cycle == "week":
        return None
    if isinstance(named, Weekday) and named.cycle == "week":
        if is_relative(day) and day.clock == "" and not isinstance(day, Part):
            return None
        if isinstance(day, Part):
            day = replace(day, weekday=named.number)
    elif not (is_relative(name) or name.cycle == "year") or not isinstance(day, Part):
        return None
    if day.cycle and is_relative(name):
        # The first words say which year or month the date is in.
        return Occurrence(day, 0, base=replace(name, clock=""), clock=day.clock or name.clock)
    return replace(day, clock=day.clock or name.clock)


@rule("WEEKDAY", makes="WEEKDAY_ALONE")
def weekday_after_date(weekday: int) -> Weekday:
    return Weekday(weekday)


@rule("[WEEKDAY:_weekday] [the] DAY_NUMBER [[,|of|in] YEAR]", makes="LISTED_DAY")
def listed_day(day_number: int, _weekday: int = 0, year: Form | None = None) -> tuple[int, Form | None]:
    """A day that takes its month from a neighbour, as in "April 12-13, 2019". `ranges` joins it."""
    return day_number, year
