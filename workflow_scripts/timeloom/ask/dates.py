"""Finding the dates and date ranges that a question names."""

import re
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.period import Period
from timeloom.time.reading import find_dates, read_date
from timeloom.time.spelling import MONTHS

_MONTH = rf"(?:{'|'.join(f'{month[:3]}(?:{month[3:]})?' for month in MONTHS)}|Sept)\.?"
_DAY = r"(?:the )?\d{1,2}(?:st|nd|rd|th)?"
# "between March and May 2012": the first date leaves out what it shares with the second.
_SHORT_START = re.compile(
    r"\b(?:between|from) "
    rf"(?P<date>{_DAY} (?:of )?{_MONTH}|{_MONTH} {_DAY}|{_MONTH}|(?P<day>{_DAY}))"
    r" (?:and|to|until|till|through) $",
    re.IGNORECASE,
)
_PART_OF_YEAR = re.compile(
    r"\b(?:(?:the )?(?P<nth>first|second|third|fourth|last) (?P<part>quarter|half)(?: of)?"
    r"|Q(?P<quarter>[1-4])) $",
    re.IGNORECASE,
)
# "after June in 2008"
_MONTH_OF_YEAR = re.compile(
    rf"\b(?:in|during|before|after|since|until) (?P<date>{_MONTH}),?"
    r"(?: in| of)?(?: the)?(?: year)? $",
    re.IGNORECASE,
)
_DECADE = re.compile(r"\b(?:the )?(\d{3}0)['’]?s\b", re.IGNORECASE)
_DASH = re.compile(r" ?[-–—] ?")
_ORDINALS = ("first", "second", "third", "fourth")


class DateRange(NamedTuple):
    """The days from `first` to `last`, written at the offsets `start` to `end` of a question."""

    start: int
    end: int
    first: int
    last: int
    label: str


def find_date_ranges(text: str, order: DateOrder | None = None) -> list[DateRange]:
    """Find dates, quarters, half-years, decades and ranges with a dash.

    A date that can't be read raises ValueError.
    """
    ranges: list[DateRange] = []
    for start, end, period in find_dates(text, order):
        date_range = DateRange(start, end, period.first, period.last, period.iso())
        if short_start := _SHORT_START.search(text, 0, start):
            if opening := _complete_start(short_start, period):
                ranges.append(DateRange(*short_start.span("date"), *opening[:2], opening.iso()))
        elif period.granularity == "year" and (part := _PART_OF_YEAR.search(text, 0, start)):
            date_range = _part_of_year(part, date_range, period.parts[0])
        elif period.granularity == "year" and (month := _MONTH_OF_YEAR.search(text, 0, start)):
            month_period = read_date(f"{month['date']} {period.iso()}")
            date_range = DateRange(
                month.start("date"), end, month_period.first, month_period.last, month_period.iso()
            )
        elif ranges and _DASH.fullmatch(text, ranges[-1].end, start):
            previous = ranges.pop()
            date_range = DateRange(
                previous.start,
                end,
                previous.first,
                period.last,
                f"{previous.label} to {period.iso()}",
            )
        ranges.append(date_range)
    for decade in _DECADE.finditer(text):
        year = int(decade[1])
        days = Period.of(year).first, Period.of(year + 9).last
        ranges = [
            other for other in ranges if other.end <= decade.start() or other.start >= decade.end()
        ]
        ranges.append(DateRange(*decade.span(), *days, f"the {year}s"))
    return sorted(ranges)


def _complete_start(short_start: re.Match[str], closing: Period) -> Period | None:
    """Fill in the year, and perhaps the month, that a range's start shares with its end."""
    year, *month_and_day = closing.parts
    if len(month_and_day) < (2 if short_start["day"] else 1):
        return None
    month = f" {MONTHS[month_and_day[0] - 1]}" if short_start["day"] else ""
    try:
        return read_date(f"{short_start['date']}{month} {year}")
    except ValueError as error:
        raise ValueError(f"can't read the date {short_start['date']!r}: {error}") from None


def _part_of_year(part: re.Match[str], whole_year: DateRange, year: int) -> DateRange:
    months = 6 if (part["part"] or "").lower() == "half" else 3
    if part["quarter"]:
        number = int(part["quarter"])
    else:
        nth = part["nth"].lower()
        number = 12 // months if nth == "last" else _ORDINALS.index(nth) + 1
    if number * months > 12:
        raise ValueError(f"a year has no {part[0].strip()!r}")
    opening, closing = Period.of(year, (number - 1) * months + 1), Period.of(year, number * months)
    label = f"{opening.iso()} to {closing.iso()}"
    return DateRange(part.start(), whole_year.end, opening.first, closing.last, label)
