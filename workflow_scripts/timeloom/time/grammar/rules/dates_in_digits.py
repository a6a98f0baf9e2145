"""Dates in digits: "2011-03-04", "3/4/11", "4/22", "09.1994", "2020-W07"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Form, Numeric, Part, Year
from timeloom.time.grammar.parser import rule, shape

_YEAR = r"((?:1[89]|20)\d\d)"


def _year(digits: str) -> Year:
    return Year(int(digits), short=len(digits) == 2)


@shape(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
@shape(r"((?:19|20)\d\d)(0[1-9]|1[0-2])([0-3]\d)")
def year_month_day(year: str, month: str, day: str) -> Part:
    return Part("day", int(day), base=Part("month", int(month), base=_year(year)))


@shape(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)")
def year_last(first: str, mark: str, second: str, year: str) -> Numeric:
    return Numeric(int(first), int(second), dotted=mark == ".", base=_year(year))


@rule("DIGITS:first {/|.|-} DIGITS:second {/|.|-} YEAR_NUMBER")
def spaced_out(first: str, second: str, year_number: Year, words: list[str]) -> Numeric | None:
    if words[1] != words[3] or max(len(first), len(second)) > 2 or year_number.number < 1000:
        return None
    return Numeric(int(first), int(second), dotted=words[1] == ".", base=year_number)


@rule("DIGITS:first <joined> / <joined> DIGITS:second <ends>")
def with_no_year(first: str, second: str) -> Numeric | None:
    smaller, larger = sorted((int(first), int(second)))
    fits = 1 <= smaller <= 12 and larger <= 31 and max(len(first), len(second)) <= 2
    return Numeric(int(first), int(second)) if fits else None


@rule("DIGITS:first <same_line> DIGITS:second <same_line> YEAR_NUMBER")
def parted_by_spaces(first: str, second: str, year_number: Year) -> Numeric | None:
    is_padded = len(first) == len(second) == 2 and year_number.number >= 1900
    return Numeric(int(first), int(second), base=year_number) if is_padded else None


@shape(rf"(0?[1-9]|1[0-2])\.{_YEAR}")
@rule("DIGITS:month <joined> {/|-} <joined> DIGITS:year")
@rule("DIGITS:year <joined> {-|/} <joined> DIGITS:month")
def month_and_year(month: str, year: str) -> Part | None:
    if len(year) != 4 or len(month) > 2 or not 1 <= int(month) <= 12 or int(year) < 1000:
        return None
    return Part("month", int(month), base=_year(year))


@shape(rf"{_YEAR}\.(0[1-9]|1[0-2])")
def year_dot_month(year: str, month: str) -> Part | None:
    return month_and_year(month, year)


@rule(
    "YEAR_NUMBER [-] <joined> w <joined> DIGITS",
    "{week|calendar week|cw|wk} DIGITS <ends>",
    "{week|wk|cw} DIGITS [of|,] YEAR:year_number",
)
def numbered_week(digits: str, year_number: Form | None = None) -> Part | None:
    return Part("week", int(digits), base=year_number) if 1 <= int(digits) <= 53 else None


@rule(
    "DAY <joined> t <joined> CLOCK_DIGITS"
    " [<joined> z|<joined> {+|-} {CLOCK_DIGITS:_zone|DIGITS:_zone}]"
)
def timestamp(day: Form, clock_digits: str, _zone: str = "") -> Form:
    return replace(day, clock=clock_digits)
