"""TimeML values: writing them, and the days that they cover."""

import re
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from timeloom.time.period import Period
from timeloom.time.timex.forms import Unit

UNKNOWN: dict[Unit, str] = {
    **dict.fromkeys(("second", "minute", "hour", "day"), "XXXX-XX-XX"),
    "weekend": "XXXX-WXX-WE",
    "week": "XXXX-WXX",
    "month": "XXXX-XX",
    "quarter": "XXXX-QX",
    "year": "XXXX",
}
# First and last month. A season is taken widely, and in the north; a winter's year may be either.
PART_MONTHS = {
    "Q1": (1, 3), "Q2": (4, 6), "Q3": (7, 9), "Q4": (10, 12), "H1": (1, 6), "H2": (7, 12),
    "SP": (3, 6), "SU": (6, 9), "FA": (9, 12), "WI": (0, 15),
}  # fmt: skip
_FINER: dict[Unit, tuple[Unit, int]] = {
    "year": ("month", 12),
    "day": ("hour", 24),
    "hour": ("minute", 60),
    "minute": ("second", 60),
}
_VALUE = re.compile(
    r"(?P<year>\d{4})(?:-W(?P<week>\d\d)(?P<weekend>-WE)?|-(?P<part>[QHSFW][1-4PUAI])"
    r"|-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?(?:[-T].*)?"
)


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


def day_period(day: date) -> Period:
    return Period.of(day.year, day.month, day.day)


def date_of(day_number: int) -> date:
    return date(1970, 1, 1) + timedelta(day_number)


def duration(unit: Unit, count: float | None) -> str:
    """P2Y6M for two and a half years, and PXD for an unknown number of days."""
    if unit == "weekend":
        unit, count = "day", count and 2 * count
    parts: list[tuple[Unit, str]] = [(unit, "X" if count is None else f"{count:.10g}")]
    if count and count % 1 and unit in _FINER:
        finer, ratio = _FINER[unit]
        parts = [(unit, str(int(count)))] * (count > 1) + [(finer, f"{count % 1 * ratio:.3g}")]
    short = [own in ("hour", "minute", "second") for own, _ in parts]
    marks = ("T" * (own and True not in short[:index]) for index, own in enumerate(short))
    return "P" + "".join(
        f"{mark}{amount}{own[0].upper()}" for mark, (own, amount) in zip(marks, parts, strict=True)
    )


def moved(day: date, unit: Unit, amount: int) -> date:
    """Raises ValueError or OverflowError past the years 1 to 9999."""
    months = {"month": 1, "quarter": 3, "year": 12}.get(unit, 0)
    days = {"day": 1, "week": 7, "weekend": 7}.get(unit, 0)
    return day + relativedelta(months=amount * months, days=amount * days)


def value_around(day: date, unit: Unit) -> str:
    if unit in ("week", "weekend"):
        year, week, _ = day.isocalendar()
        return f"{year:04}-W{week:02}" + "-WE" * (unit == "weekend")
    if unit == "quarter":
        return f"{day.year:04}-Q{(day.month + 2) // 3}"
    return day.isoformat()[: {"year": 4, "month": 7}.get(unit, 10)]


def extent(value: str) -> Bounds:
    """Open for a duration, or a value with no year. 2012-XX-XX covers 2012."""
    if vague := re.fullmatch(r"(\d\d\d?)X*", value):
        return Bounds(*(Period.of(int(vague[1].ljust(4, digit))) for digit in "09"))
    if not (match := _VALUE.fullmatch(value)):
        return Bounds()
    year = int(match["year"])
    try:
        if match["week"]:
            days = (6 if match["weekend"] else 1, 7)
            week = int(match["week"])
            return Bounds(*(day_period(date.fromisocalendar(year, week, day)) for day in days))
        if months := PART_MONTHS.get(match["part"]):
            return Bounds(*(Period.of(year + (m - 1) // 12, (m - 1) % 12 + 1) for m in months))
        period = Period.of(year, *(int(match[name]) for name in ("month", "day") if match[name]))
    except ValueError:
        return Bounds()
    return Bounds(period, period)


def exact_day(value: str) -> date | None:
    first, last = extent(value)
    return date_of(first.first) if first and last and first.first == last.last else None
