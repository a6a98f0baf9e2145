"""A calendar day, month or year: the type of every date in timeloom."""

import calendar
import datetime
import functools
from typing import Literal, NamedTuple

Granularity = Literal["day", "month", "year"]
GRANULARITIES: tuple[Granularity, ...] = ("day", "month", "year")

_EPOCH = datetime.date(1970, 1, 1).toordinal()
# The calendar repeats every 400 years, which takes `datetime` past its years 1 to 9999.
_CYCLE_YEARS, _CYCLE_DAYS = 400, 146_097


class Period(NamedTuple):
    """The days from `first` to `last` inclusive, counted since 1970-01-01 as in Parquet."""

    first: int
    last: int
    granularity: Granularity

    @classmethod
    def of(cls, year: int, month: int | None = None, day: int | None = None) -> "Period":
        """Return a year, month or day, or raise ValueError. Year 0 is 1 BC, as in ISO 8601."""
        if month is None:
            return cls(_day_number(year, 1, 1), _day_number(year, 12, 31), "year")
        if day is None:
            first = _day_number(year, month, 1)
            length = calendar.monthrange(_CYCLE_YEARS + year % _CYCLE_YEARS, month)[1]
            return cls(first, first + length - 1, "month")
        number = _day_number(year, month, day)
        return cls(number, number, "day")

    @property
    def parts(self) -> tuple[int, ...]:
        """Return (year,), (year, month) or (year, month, day)."""
        return _calendar_date(self.first)[: 3 - GRANULARITIES.index(self.granularity)]

    def iso(self) -> str:
        return _iso(self)

    def contains(self, other: "Period") -> bool:
        return self.first <= other.first and other.last <= self.last


@functools.cache
def period_around(day: int, granularity: Granularity) -> Period:
    """Return the day, month or year that contains the day with this number."""
    return Period.of(*Period(day, day, granularity).parts)


@functools.cache
def _iso(period: Period) -> str:
    year, *rest = period.parts
    sign = "-" if year < 0 else ""
    return sign + "-".join([f"{abs(year):04}", *(f"{part:02}" for part in rest)])


def is_finer(one: Granularity, other: Granularity) -> bool:
    return GRANULARITIES.index(one) < GRANULARITIES.index(other)


def _day_number(year: int, month: int, day: int) -> int:
    cycles, rest = divmod(year, _CYCLE_YEARS)
    shifted = datetime.date(_CYCLE_YEARS + rest, month, day)
    return shifted.toordinal() + (cycles - 1) * _CYCLE_DAYS - _EPOCH


def _calendar_date(day: int) -> tuple[int, int, int]:
    cycles, rest = divmod(day, _CYCLE_DAYS)
    shifted = datetime.date.fromordinal(rest + _EPOCH)
    return shifted.year + cycles * _CYCLE_YEARS, shifted.month, shifted.day
