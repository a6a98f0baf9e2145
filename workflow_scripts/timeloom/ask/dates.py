"""The stretches of time that a question names."""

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


class Stretch(NamedTuple):
    """From the day `first` to the day `last`, written at `start` to `end` of the question."""

    start: int
    end: int
    first: int
    last: int
    label: str


def find_stretches(text: str, order: DateOrder | None = None) -> list[Stretch]:
    """Dates, quarters, halves, decades and ranges with a dash. Raises ValueError."""
    found: list[Stretch] = []
    for start, end, period in find_dates(text, order):
        stretch = Stretch(start, end, period.first, period.last, period.iso())
        if short := _SHORT_START.search(text, 0, start):
            if opening := _completed(short, period):
                found.append(Stretch(*short.span("date"), *opening[:2], opening.iso()))
        elif period.granularity == "year" and (part := _PART_OF_YEAR.search(text, 0, start)):
            stretch = _part_of_year(part, stretch, period.parts[0])
        elif period.granularity == "year" and (month := _MONTH_OF_YEAR.search(text, 0, start)):
            own = read_date(f"{month['date']} {period.iso()}")
            stretch = Stretch(month.start("date"), end, own.first, own.last, own.iso())
        elif found and _DASH.fullmatch(text, found[-1].end, start):
            one = found.pop()
            stretch = Stretch(
                one.start, end, one.first, period.last, f"{one.label} to {period.iso()}"
            )
        found.append(stretch)
    for decade in _DECADE.finditer(text):
        year = int(decade[1])
        days = Period.of(year).first, Period.of(year + 9).last
        found = [
            other for other in found if other.end <= decade.start() or other.start >= decade.end()
        ]
        found.append(Stretch(*decade.span(), *days, f"the {year}s"))
    return sorted(found)


def _completed(short: re.Match[str], closing: Period) -> Period | None:
    year, *rest = closing.parts
    if len(rest) < (2 if short["day"] else 1):
        return None
    month = f" {MONTHS[rest[0] - 1]}" if short["day"] else ""
    try:
        return read_date(f"{short['date']}{month} {year}")
    except ValueError as error:
        raise ValueError(f"can't read the date {short['date']!r}: {error}") from None


def _part_of_year(part: re.Match[str], whole: Stretch, year: int) -> Stretch:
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
    return Stretch(part.start(), whole.end, opening.first, closing.last, label)
