"""Arithmetic on the calendar. A day is a number, as in `Period`, so that years BC work too."""

import functools
from datetime import date
from typing import NamedTuple

from timeloom.time.grammar.forms import Length, Unit
from timeloom.time.grammar.units import MONTHS_IN, plain_amounts
from timeloom.time.period import Period

TUESDAY, THURSDAY, SATURDAY = 1, 3, 5
_DAYS_IN: dict[Unit, int] = {"day": 1, "week": 7, "weekend": 7}
# A season's first month, in the north. A year's winter begins in the December before it.
_SEASON_STARTS = {"WI": 0, "SP": 3, "SU": 6, "FA": 9}
_LAST_YEAR = 9999


class UnknownDateError(LookupError):
    """The words name a time, but not one that can be placed on the calendar."""


class Interval(NamedTuple):
    """The days from `first` to `last`, which are one `unit`. `value` is TimeML's."""

    first: int
    last: int
    unit: Unit
    value: str

    @property
    def year(self) -> int:
        return calendar_date(self.last)[0]

    def contains(self, other: "Interval") -> bool:
        return self.first <= other.first and other.last <= self.last

    def days_from(self, other: "Interval") -> int:
        """How long after `other` this one lies. It is negative before, and 0 if they overlap."""
        return max(self.first - other.last, 0) + min(self.last - other.first, 0)

    def months_to(self, month: int) -> int:
        """How far ahead a month lies, which is given as 12 times its year plus its number."""
        first, last = (12 * year + number for year, number, _ in map(calendar_date, self[:2]))
        return max(month - last, 0) + min(month - first, 0)


@functools.lru_cache(maxsize=4096)
def calendar_date(day: int) -> tuple[int, ...]:
    """Year, month and day."""
    return Period(day, day, "day").parts


def day_number(day: date) -> int:
    return Period.of(day.year, day.month, day.day).first


def weekday_of(day: int) -> int:
    """Monday is 0. Day 0, 1 January 1970, was a Thursday."""
    return (day + THURSDAY) % 7


def year_value(year: int) -> str:
    """0476 for AD 476, and BC0044 for 44 BC."""
    if year > _LAST_YEAR or year <= -_LAST_YEAR:
        raise UnknownDateError
    return f"{year:04}" if year > 0 else f"BC{1 - year:04}"


def _months(year: int, month: int, count: int) -> tuple[int, int]:
    """The first and last day of `count` months. `month` may lie outside 1 to 12."""
    first, last = divmod(12 * year + month - 1, 12), divmod(12 * year + month + count - 2, 12)
    return Period.of(first[0], first[1] + 1).first, Period.of(last[0], last[1] + 1).last


def around(day: int, unit: Unit) -> Interval:
    """The day, week, month or other such period that holds a day. A weekend is its week's."""
    if unit in ("week", "weekend"):
        return _week_around(day, unit)
    year, month, day_of_month = calendar_date(day)
    written_year = year_value(year)
    if unit == "day":
        return Interval(day, day, unit, f"{written_year}-{month:02}-{day_of_month:02}")
    if unit in ("decade", "century"):
        years = MONTHS_IN[unit] // 12
        # The 490s BC run from 499 to 490.
        first = year - year % years if year > 0 else 2 - years - (1 - year) // years * years
        # There was no year 0, so the first century is a year short.
        skipped = 1 if first == 0 else 0
        digits = written_year[: -1 if unit == "decade" else -2]
        return Interval(*_months(first + skipped, 1, 12 * (years - skipped)), unit, digits)
    if unit not in MONTHS_IN:
        raise UnknownDateError
    size = MONTHS_IN[unit]
    nth = (month - 1) // size + 1
    suffix = {"month": f"-{nth:02}", "quarter": f"-Q{nth}", "half": f"-H{nth}", "year": ""}[unit]
    return Interval(*_months(year, (nth - 1) * size + 1, size), unit, written_year + suffix)


def _week_around(day: int, unit: Unit) -> Interval:
    monday = day - weekday_of(day)
    # By ISO 8601, a week belongs to the year of its Thursday.
    year = calendar_date(monday + THURSDAY)[0]
    value = f"{year_value(year)}-W{(monday + THURSDAY - Period.of(year).first) // 7 + 1:02}"
    if unit == "weekend":
        return Interval(monday + SATURDAY, monday + 6, unit, f"{value}-WE")
    return Interval(monday, monday + 6, unit, value)


def season_of(year: int, code: str) -> Interval:
    return Interval(*_months(year, _SEASON_STARTS[code], 3), "season", f"{year_value(year)}-{code}")


def moved(day: int, length: Length, sign: int = 1) -> int:
    """The day that is `length` later, or earlier. A month after 31 January is February's last."""
    months, days = 0.0, 0.0
    for count, unit in plain_amounts(length):
        if count is None or not length.countable or not (unit in MONTHS_IN or unit in _DAYS_IN):
            raise UnknownDateError
        months += count * MONTHS_IN.get(unit, 0)
        days += count * _DAYS_IN.get(unit, 0)
    if months % 1 or days % 1:
        raise UnknownDateError
    if months:
        year, month, day_of_month = calendar_date(day)
        first, last = _months(year, month + sign * int(months), 1)
        day = min(first + day_of_month - 1, last)
    return day + sign * int(days)


def nth_weekday(whole: Interval, weekday: int, nth: int) -> Interval:
    """-1 is the last. Raises ValueError if there are not so many."""
    if nth > 0:
        day = whole.first + (weekday - weekday_of(whole.first)) % 7 + 7 * (nth - 1)
    else:
        day = whole.last - (weekday_of(whole.last) - weekday) % 7 + 7 * (nth + 1)
    return around(_within(whole, day), "day")


def nth_part(whole: Interval, unit: Unit, nth: int) -> Interval:
    """-1 is the last. Raises ValueError if there are not so many, as for 30 February."""
    if unit == "weekend":
        return around(nth_weekday(whole, SATURDAY, nth).first, unit)
    if unit == "week" and whole.unit == "year" and nth > 0:
        week = around(whole.first + THURSDAY + 7 * (nth - 1), unit)
        _within(whole, week.first + THURSDAY)
        return week
    edge, sign = (whole.first, 1) if nth > 0 else (whole.last, -1)
    day = _within(whole, moved(edge, Length.of(abs(nth) - 1, unit), sign))
    if unit != "week":
        return around(day, unit)
    # A month's first week is its first seven days, named after the ISO week that has most of them.
    first, last = sorted((day, day + 6 * sign))
    value = around(first + THURSDAY, unit).value
    return Interval(max(first, whole.first), min(last, whole.last), unit, value)


def edge_of(first: int, last: int, length: Length) -> tuple[int, int]:
    """The first and last day of a length that lies at the start or the end of those days."""
    if length.edge == "end":
        return max(first, moved(last + 1, length, -1)), last
    return first, min(last, moved(first, length) - 1)


def _within(whole: Interval, day: int) -> int:
    if whole.unit == "season":
        # Nobody agrees on the day when summer begins.
        raise UnknownDateError
    if not whole.first <= day <= whole.last:
        raise ValueError("there is no such date")
    return day
