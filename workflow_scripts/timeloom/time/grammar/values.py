"""TimeML values: writing those of lengths and of dates not fully known, and reading them back."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from timeloom.time.grammar.forms import (
    Form,
    Length,
    Numeric,
    Occurrence,
    Part,
    Season,
    Unit,
    Weekday,
)
from timeloom.time.grammar.intervals import Interval
from timeloom.time.grammar.units import MONTHS_IN, is_shorter, plain_amounts
from timeloom.time.period import GRANULARITIES, Granularity, Period, period_around

_UNKNOWN: dict[Unit | None, str] = {
    "weekend": "XXXX-WXX-WE", "week": "XXXX-WXX", "month": "XXXX-XX", "quarter": "XXXX-QX",
    "half": "XXXX-HX", "year": "XXXX", "decade": "XXX", "century": "XX",
}  # fmt: skip
UNKNOWN_DAY = "XXXX-XX-XX"
_PART_VALUES: dict[Unit, str] = {
    "month": "{:02}",
    "week": "W{:02}",
    "quarter": "Q{}",
    "half": "H{}",
}
# First and last month. A season is taken widely, and in the north; a winter's year may be either.
_PART_MONTHS = {
    "Q1": (1, 3), "Q2": (4, 6), "Q3": (7, 9), "Q4": (10, 12), "H1": (1, 6), "H2": (7, 12),
    "SP": (3, 6), "SU": (6, 9), "FA": (9, 12), "WI": (0, 15),
}  # fmt: skip
_VALUE = re.compile(
    r"(?P<year>\d{4})(?:-W(?P<week>\d\d)(?P<weekend>-WE)?|-(?P<part>[QHSFW][1-4PUAI])"
    r"|-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?(?:[-T].*)?"
)
_EARLIEST_EVENING_HOUR = 6


class Bounds(NamedTuple):
    """Some time from the first day of `earliest` to the last of `latest`. None is open."""

    earliest: Period | None = None
    latest: Period | None = None

    @property
    def closed(self) -> bool:
        return None not in self

    @property
    def days(self) -> tuple[int | None, int | None]:
        return self.earliest and self.earliest.first, self.latest and self.latest.last

    def within(self, other: "Bounds") -> "Bounds | None":
        """What both allow, or None if they contradict each other."""
        starts = (period for period in (self.earliest, other.earliest) if period)
        ends = (period for period in (self.latest, other.latest) if period)
        first = max(starts, key=lambda period: period.first, default=None)
        last = min(ends, key=lambda period: period.last, default=None)
        return None if first and last and first.first > last.last else Bounds(first, last)

    def contains(self, other: "Bounds") -> bool:
        shared = self.within(other)
        return shared is not None and shared.days == other.days

    def iso(self) -> str | None:
        """2009, 2009-05, 2009-05-14 or START/END, in the coarsest unit that fits. None if open."""
        first, last = self.days
        if first is None or last is None:
            return None
        for granularity in reversed(GRANULARITIES):
            start, end = period_around(first, granularity), period_around(last, granularity)
            if (start.first, end.last) == (first, last):
                break
        return start.iso() if start == end else f"{start.iso()}/{end.iso()}"


def day_period(day: date) -> Period:
    return Period.of(day.year, day.month, day.day)


def date_of(day_number: int) -> date:
    return date(1970, 1, 1) + timedelta(day_number)


def bounds_of(interval: Interval) -> Bounds:
    """An interval's ends, as years, months or days according to its unit."""
    if interval.unit == "season":
        return extent(interval.value)
    granularity: Granularity = "day"
    if interval.unit in MONTHS_IN:
        granularity = "month" if is_shorter(interval.unit, "year") else "year"
    return Bounds(
        period_around(interval.first, granularity), period_around(interval.last, granularity)
    )


def length_value(length: Length) -> str:
    """P2Y6M for two and a half years, and PXD for an unknown number of days."""
    days, hours = "", ""
    for count, unit in plain_amounts(length):
        if unit == "weekend":
            count, unit = count and 2 * count, "day"
        written = ("X" if count is None else f"{count:.12g}") + unit[0].upper()
        if is_shorter(unit, "day"):
            hours += written
        else:
            days += written
    return f"P{days}T{hours}" if hours else f"P{days}"


def unknown_value(grain: Unit | None) -> str:
    return _UNKNOWN.get(grain, UNKNOWN_DAY)


def partial_value(form: Form) -> str:
    """What a form says when it can't be placed, with X for the rest: XXXX-03-05."""
    match form:
        case Occurrence(of=floating):
            return partial_value(floating)
        case Weekday(number):
            return f"XXXX-WXX-{number + 1}"
        case Season(code):
            return f"XXXX-{code}"
        case Part("day", day, base=month) if day > 0 and (not month or month.grain == "month"):
            return f"{partial_value(month) if month else 'XXXX-XX'}-{day:02}"
        case Part(unit, nth, base=year) if nth > 0 and (not year or year.grain == "year"):
            if unit in _PART_VALUES:
                return f"XXXX-{_PART_VALUES[unit].format(nth)}"
        case Numeric(first, second) if max(first, second) > 12:
            return f"XXXX-{min(first, second):02}-{max(first, second):02}"
    return unknown_value(form.grain)


def shared_value(one: str, other: str) -> str:
    """What two values of one unit have in common: 2021-06-XX for two days of June 2021."""
    fields, differ = [], False
    for field, other_field in zip(one.split("-"), other.split("-"), strict=True):
        differ = differ or field != other_field
        fields.append(re.sub(r"\d", "X", field) if differ else field)
    return "-".join(fields)


def clock_in_part_of_day(clock: str, part_of_day: str) -> str:
    """T20:30 for T08:30 in the evening. `part_of_day` is TimeML's, such as TEV, or empty."""
    hour = int(clock[1:3])
    if not part_of_day or hour > 12:
        return clock
    is_after_noon = part_of_day != "TMO"
    if part_of_day == "TNI":
        is_after_noon = _EARLIEST_EVENING_HOUR <= hour < 12
    return f"T{hour % 12 + (12 if is_after_noon else 0):02}{clock[3:]}"


def extent(value: str) -> Bounds:
    """Open for a duration, a year BC, or a value with no year. 2012-XX-XX covers 2012."""
    if vague := re.fullmatch(r"(\d\d\d?)X*", value):
        return Bounds(*(Period.of(max(1, int(vague[1].ljust(4, digit)))) for digit in "09"))
    if not (match := _VALUE.fullmatch(value)):
        return Bounds()
    year = int(match["year"])
    try:
        if match["week"]:
            days = (6 if match["weekend"] else 1, 7)
            week = int(match["week"])
            return Bounds(*(day_period(date.fromisocalendar(year, week, day)) for day in days))
        if months := _PART_MONTHS.get(match["part"]):
            return Bounds(*(Period.of(year + (m - 1) // 12, (m - 1) % 12 + 1) for m in months))
        period = Period.of(year, *(int(match[name]) for name in ("month", "day") if match[name]))
    except ValueError:
        return Bounds()
    return Bounds(period, period)


def read_period(text: str) -> Bounds:
    """The inverse of `Bounds.iso`. Open if the text names no period."""
    ends = text.split("/")
    return Bounds(extent(ends[0]).earliest, extent(ends[-1]).latest)


def exact_day(value: str) -> date | None:
    first, last = extent(value)
    return date_of(first.first) if first and last and first.first == last.last else None
