"""Giving each time expression its value, from the document's date and the dates around it."""

import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.period import Period
from timeloom.time.timex.forms import (
    Calendar,
    Clock,
    Expression,
    Fixed,
    Length,
    Named,
    Numeric,
    Shift,
    Unit,
)
from timeloom.time.timex.offsets import with_offsets
from timeloom.time.timex.timexes import Timex
from timeloom.time.timex.values import (
    PART_MONTHS,
    UNKNOWN,
    Bounds,
    date_of,
    duration,
    exact_day,
    extent,
    moved,
    value_around,
)

_UNIT_DAYS: dict[Unit, int] = {"week": 7, "weekend": 7, "month": 31, "quarter": 92, "year": 366}
# How much further a date on the side that the tense suggests may lie, and still be chosen.
_AGAINST_TENSE = (1, 3, 10_000)
_YEARS_AHEAD = 20
_SAME_PASSAGE = 400
_BLANK_LINE = re.compile(r"\n\s*\n")
_FISCAL = re.compile(r"(?i)fiscal|financial|academic|FY")
_CLOSE_TO_CLOCK = re.compile(
    r"(?i)[\s,]*(?:\(.{0,30}\)[\s,]*)?(?:[\w ]{1,20} time,?\s+)?(?:on|at|of)?\s*"
)


class Leaning(IntEnum):
    """Which way the grammar around an expression points."""

    PAST = -2
    RATHER_PAST = -1
    NEITHER = 0
    RATHER_FUTURE = 1
    FUTURE = 2


class Passage(NamedTuple):
    """A part of a text that was written on a day of its own, as a quoted mail was."""

    start: int
    end: int
    written: date | None


@dataclass(frozen=True)
class Setting:
    """`terms` has the dates that a contract names. In a contract, "Friday" is no particular day."""

    written: date | None = None
    order: DateOrder | None = None
    contract: bool = False
    terms: Mapping[str, date] = field(default_factory=dict)
    leaning: Callable[[Expression], Leaning] = lambda _: Leaning.NEITHER
    passages: Sequence[Passage] = ()

    def passage_at(self, position: int) -> Passage | None:
        """`passages` are in order, and don't overlap."""
        place = bisect_right(self.passages, position, key=lambda passage: passage.start) - 1
        return self.passages[place] if place >= 0 and position < self.passages[place].end else None


def normalise(text: str, expressions: Sequence[Expression], setting: Setting) -> list[Timex]:
    """A date that doesn't exist, and a name that stands for no known date, are left out."""
    reader = _Reader(text, expressions, setting)
    read = [(own, timex) for own in expressions if (timex := reader.read(own))]
    timexes = [timex for _, timex in read]
    for index, (own, timex) in enumerate(read):
        if isinstance(own.form, Clock):
            timexes[index] = _with_own_day(text, timex, timexes[max(0, index - 1) : index + 2])
    return with_offsets(text, timexes, [own.form for own, _ in read])


def _with_own_day(text: str, clock: Timex, neighbours: Sequence[Timex]) -> Timex:
    """In "at 5 p.m. on Friday" the day may come after the time."""
    for other in reversed(neighbours):
        gap = min(clock.end, other.end), max(clock.start, other.start)
        is_day = other.type == "DATE" and re.fullmatch(r"\w+-\w+-\w+", other.value)
        if is_day and _CLOSE_TO_CLOCK.fullmatch(text, *gap):
            value = other.value + clock.value[clock.value.index("T") :]
            return replace(clock, value=value, bounds=other.bounds, ambiguous=other.ambiguous)
    return clock


class _Reader:
    """Reads a text's expressions in order, remembering the dates that it has passed."""

    def __init__(self, text: str, expressions: Sequence[Expression], setting: Setting) -> None:
        self._text, self._setting = text, setting
        self._today = None if setting.contract else setting.written
        forms = [own.form for own in expressions]
        dated = [own for own in forms if isinstance(own, Calendar | Numeric)]
        years = [own.year for own in dated if own.year and own.year >= 100]
        # With no year to go by, POSIX's rule: 69 is 1969, and 68 is 2068.
        near = setting.written.year if setting.written else max(years, default=2048)
        self._latest_year = near + _YEARS_AHEAD
        self._spelled = {(o.year, o.month, o.day) for o in dated if isinstance(o, Calendar)}
        numeric = [own for own in dated if isinstance(own, Numeric)]
        # Dates with dots and dates with slashes don't vouch for each other's order.
        self._orders: dict[bool, set[DateOrder]] = {False: set(), True: set()}
        for own in numeric:
            if len(orders := self._own_orders(own)) == 1:
                self._orders[own.dotted].update(orders)
        self._passage: Passage | None = None
        self._last: Timex | None = None
        self._last_stated: Timex | None = None
        self._last_quarter = UNKNOWN["quarter"]

    def read(self, own: Expression) -> Timex | None:
        if (passage := self._setting.passage_at(own.start)) != self._passage:
            self._passage, self._last, self._last_stated = passage, None, None
            self._today = passage.written if passage else self._setting.written
        try:
            kind, value = self._value(own)
        except (ValueError, OverflowError):
            return None
        words = self._text[own.start : own.end]
        ambiguous = isinstance(own.form, Numeric) and "X" in value
        ambiguous |= bool(re.search(r"(?i)o.clock(?!\s*(?:[ap]\.?m|in the|at night))", words))
        timex = Timex(
            own.start,
            own.end,
            "TIME" if own.clock else kind,
            value + own.clock,
            Bounds() if _FISCAL.search(words) else _bounds(own, value),
            ambiguous,
            own.mod,
        )
        self._remember(own, timex)
        return timex

    def _remember(self, own: Expression, timex: Timex) -> None:
        looks_back = isinstance(own.form, Shift) and own.form.from_text and own.form.amount <= 0
        if looks_back or not isinstance(own.form, Calendar | Numeric | Shift):
            return
        self._last = timex
        if isinstance(own.form, Numeric) or (isinstance(own.form, Calendar) and own.form.year):
            self._last_stated = timex
        if "-Q" in timex.value and not (isinstance(own.form, Shift) and own.form.unit == "year"):
            self._last_quarter = timex.value

    def _value(self, own: Expression) -> tuple[str, str]:
        match own.form:
            case Fixed(kind, value):
                return kind, value
            case Length(unit, count):
                return "DURATION", duration(unit, count)
            case Named(term):
                if term not in self._setting.terms:
                    raise ValueError("the document doesn't say which date this is")
                return "DATE", self._setting.terms[term].isoformat()
            case Numeric() as form:
                return "DATE", self._numeric(form)
            case Shift() as form:
                return "DATE", self._shifted(form, own)
            case Calendar() as form:
                return "DATE", self._calendar(form, own)
        return "TIME", self._day_in_view(own)

    def _day_in_view(self, own: Expression) -> str:
        """The day just mentioned, or the document's while the text is on it."""
        day = exact_day(self._last.value) if self._last else self._today
        near = self._last and own.start - self._last.end < _SAME_PASSAGE
        known = day and not self._setting.contract and (near or day == self._today)
        return day.isoformat() if day and known else UNKNOWN["day"]

    def _full_year(self, year: int) -> int:
        return year if year >= 100 else self._latest_year - (self._latest_year - year) % 100

    def _readings(self, form: Numeric) -> dict[DateOrder, date]:
        readings: dict[DateOrder, date] = {}
        with suppress(ValueError):
            readings["month_first"] = date(self._full_year(form.year), form.one, form.two)
        with suppress(ValueError):
            readings["day_first"] = date(self._full_year(form.year), form.two, form.one)
        return readings

    def _own_orders(self, form: Numeric) -> list[DateOrder]:
        """The order that a date gives away: by itself, or by being spelled out elsewhere."""
        readings = self._readings(form)
        known = [o for o, day in readings.items() if day.timetuple()[:3] in self._spelled]
        return known if len(readings) == 2 else list(readings)

    def _numeric(self, form: Numeric) -> str:
        readings = self._readings(form)
        if not readings:
            raise ValueError("there is no such date")
        if len(set(readings.values())) == 1:
            return min(readings.values()).isoformat()
        find_document_date = {
            order for order, day in readings.items() if day == self._setting.written
        }
        # Dates with dots put the day first wherever they are in use.
        usual: set[DateOrder] = {"day_first"} if form.dotted else set()
        told = {self._setting.order} if self._setting.order else set()
        if len(orders := self._orders[form.dotted]) != 1:
            orders = told or (orders or find_document_date or usual)
        if len(orders) == 1:
            return readings[min(orders)].isoformat()
        return f"{self._full_year(form.year)}-XX-XX"

    def _shifted(self, form: Shift, own: Expression) -> str:
        unit, amount = form.unit, form.amount
        last = self._last.value if self._last else ""
        if form.from_text and unit == "quarter" and not amount:
            return self._last_quarter
        words = self._text[own.start : own.end].lower()
        compares = re.search(r"year[-\s]+(?:ago|earlier)", words) and amount == -1
        if compares and self._quarter_is_in_view(words, last):
            return f"{int(self._last_quarter[:4]) - 1}{self._last_quarter[4:]}"
        if compares and not last:
            form = replace(form, from_text=False)
        # "The year" is the document's own, except in a story of long ago.
        long_ago = self._today and "" < last[:4] < str(self._today.year - 1)
        if not amount and not re.search("that|same", words) and self._today and not long_ago:
            form = replace(form, from_text=False)
        if unit in ("hour", "minute", "second"):
            return UNKNOWN[unit] if form.from_text else "PAST_REF" if amount < 0 else "FUTURE_REF"
        if not form.from_text:
            if unit == "weekend" and self._today and not amount:
                amount = -(self._setting.leaning(own) < 0 and self._today.weekday() < 5)
            ends = [self._today] if self._today else []
        elif self._setting.contract:
            ends = []
        else:
            first, final = extent(last)
            ends = [date_of(first.first), date_of(final.last)] if first and final else []
            counted = words.endswith(("later", "earlier"))
            if unit == "week" and counted and len(set(ends)) == 1:
                unit, amount = "day", 7 * amount
        try:
            values = {value_around(moved(day, unit, amount), unit) for day in ends}
        except (ValueError, OverflowError):
            values = set()
        # "The next day" has no value after "in March", nor with nothing before it.
        return values.pop() if len(values) == 1 else UNKNOWN[unit]

    def _quarter_is_in_view(self, words: str, last: str) -> bool:
        """Results are compared with the year before's. An old quarter is no base for "ago"."""
        if not self._last_quarter[0].isdigit():
            return False
        recent = self._today and int(self._last_quarter[:4]) >= self._today.year - 1
        return bool(recent) or ("ago" not in words and last == self._last_quarter)

    def _calendar(self, form: Calendar, own: Expression) -> str:
        leaning = self._setting.leaning(own)
        if form.weekday is not None:
            return self._weekday(form.weekday, form.step, leaning)
        rest = [f"{part:02}" for part in (form.month, form.day) if part is not None]
        # A leap year, so that only a date that no year has is refused.
        date(2000, 1 if form.month is None else form.month, 1 if form.day is None else form.day)
        if form.year is not None:
            year: int | None = self._full_year(form.year)
        elif form.year_step is not None:
            year = self._today.year + form.year_step if self._today else None
        else:
            year = self._year_of_the_story(form, own) or self._nearest_year(form, leaning)
        if year and form.month and form.day:
            return value_around(date(year, form.month, form.day), "week" if form.week else "day")
        return "-".join([f"{year:04}" if year else "XXXX", *rest, *filter(None, [form.part])])

    def _weekday(self, weekday: int, step: int | None, leaning: Leaning) -> str:
        if not self._today:
            return f"XXXX-WXX-{weekday + 1}"
        ahead = (weekday - self._today.weekday()) % 7
        if step:
            days = (ahead or 7) if step > 0 else ahead - 7
        else:
            # With no sign either way, news is more often of the past.
            side = leaning or (Leaning.RATHER_FUTURE if step == 0 else Leaning.RATHER_PAST)
            days = min((ahead, ahead - 7), key=lambda days: _cost(days, side))
        return (self._today + timedelta(days)).isoformat()

    def _year_of_the_story(self, form: Calendar, own: Expression) -> int | None:
        """After "In March 1965", "in June" is that year's, as long as the paragraph goes on."""
        stated = self._last_stated
        if self._setting.contract or form.step is not None or not stated:
            return None
        far = own.start - stated.end >= _SAME_PASSAGE
        if far or _BLANK_LINE.search(self._text, stated.end, own.start):
            return None
        if not self._last or self._last.value[:4] != stated.value[:4]:
            return None
        # A year that is mentioned in passing sets no scene.
        opens = re.search(
            r"\b(?:In|During|By)\s+$", self._text[max(0, stated.start - 9) : stated.start]
        )
        if not opens and len(stated.value) == 4:
            return None
        year = int(stated.value[:4])
        narrates = self._setting.leaning(own) == Leaning.PAST
        if self._today and (year >= self._today.year - 1 or not narrates):
            return None
        # An earlier month may be the next year's, or a look back.
        month = self._last.value[5:7]
        return None if form.month and month.isdigit() and form.month < int(month) else year

    def _nearest_year(self, form: Calendar, leaning: Leaning) -> int | None:
        if not (today := self._today):
            return None
        first, last = PART_MONTHS[form.part] if form.part else (form.month or 1,) * 2
        if form.part in ("SP", "SU", "FA", "WI"):
            first, last = (0, 2) if form.part == "WI" else (first, last - 1)
        distances = {}
        for year in range(today.year - 4, today.year + 5):
            with suppress(ValueError):
                start = moved(date(year, 1, 1), "month", first - 1).replace(day=form.day or 1)
                end = start if form.day else moved(date(year, 1, 1), "month", last) - timedelta(1)
                distances[year] = max((start - today).days, 0) + min((end - today).days, 0)
        if form.step:
            distances = {year: days for year, days in distances.items() if days * form.step > 0}
        elif form.step == 0 and form.part != "WI" and abs(leaning) < 2:
            return today.year
        return min(distances, key=lambda year: _cost(distances[year], leaning), default=None)


def _cost(days_ahead: int, leaning: Leaning) -> int:
    return abs(days_ahead) * (_AGAINST_TENSE[abs(leaning)] if days_ahead * leaning < 0 else 1)


def _bounds(own: Expression, value: str) -> Bounds:
    """ "About two years ago" reaches a year further each way, and "more than" has no beginning."""
    first, last = bounds = extent(value)
    if not (first and last and isinstance(own.form, Shift) and own.form.amount):
        return bounds
    if own.mod == "APPROX":
        margin = _UNIT_DAYS.get(own.form.unit, 1)
        return Bounds(*(Period(d, d, "day") for d in (first.first - margin, last.last + margin)))
    if own.mod in ("MORE_THAN", "LESS_THAN"):
        earlier = (own.mod == "MORE_THAN") == (own.form.amount < 0)
        return Bounds(None, last) if earlier else Bounds(first, None)
    return bounds
