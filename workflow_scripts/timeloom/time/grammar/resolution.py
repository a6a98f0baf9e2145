"""Giving each time expression its value, from the document's date and the dates around it."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from timeloom.time.grammar.clock_days import with_days_of_clocks
from timeloom.time.grammar.digit_order import DigitConventions
from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.forms import (
    Clock,
    Expression,
    Form,
    Length,
    Named,
    Occurrence,
    Repeat,
    Shift,
    Today,
    Vague,
)
from timeloom.time.grammar.intervals import Interval, UnknownDateError, around, day_number
from timeloom.time.grammar.narrative import Genre, Narrative, genre_of
from timeloom.time.grammar.offsets import with_offsets
from timeloom.time.grammar.placing import AmbiguousOrderError, Placer
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.second_readings import (
    compared_quarter,
    cut_at_today,
    is_said_again_otherwise,
    length_or_date,
    names_an_old_event,
)
from timeloom.time.grammar.setting import Passage, Setting
from timeloom.time.grammar.tense import Leaning, leads_ahead, leaning_of_sentence, tells_of_a_habit
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.units import USUAL_DAYS, is_shorter
from timeloom.time.grammar.values import (
    UNKNOWN_DAY,
    Bounds,
    bounds_of,
    extent,
    length_value,
    partial_value,
    shared_value,
)
from timeloom.time.period import period_around

_NO_MERIDIEM = compiled(
    r"(?:o.?clock|\b(?:half|quarter)(?:[-\s]+(?:past|to))? (?:\d\d?|[a-z]+)$)"
    r"(?!~(?:[ap]\.?m|in the|at night))"
)
# In characters. A text this short is a message or a calendar's entry, and no report.
_LONGEST_NOTE = 80


class _Reading(NamedTuple):
    """A date's value without its time of day, and the days that it covers."""

    value: str
    covers: Bounds = Bounds()
    ambiguous: bool = False


def find_timexes(text: str, setting: Setting) -> list[Timex]:
    """The time expressions of a text with their values, found without a tagger."""
    return resolve(text, find_expressions(text), setting)


def resolve(text: str, expressions: Sequence[Expression], setting: Setting) -> list[Timex]:
    """A date that doesn't exist, and a name that stands for no known date, are left out."""
    resolver = _Resolver(text, expressions, setting)
    forms, timexes = [], []
    for expression in expressions:
        if timex := resolver.resolve(expression):
            forms.append(expression.form)
            timexes.append(timex)
    return with_offsets(text, with_days_of_clocks(text, timexes, forms), forms)


def _day_interval(day: date | None) -> Interval | None:
    return around(day_number(day), "day") if day else None


class _Resolver:
    """Reads a text's expressions in order, remembering the dates that it has passed."""

    def __init__(self, text: str, expressions: Sequence[Expression], setting: Setting) -> None:
        self._text, self._setting = text, setting
        self._digits = DigitConventions([expression.form for expression in expressions], setting)
        self._genre = genre_of(expressions, _day_interval(setting.written))
        self._enter(None)

    def _enter(self, passage: Passage | None) -> None:
        """No date is carried from one passage to another."""
        written = passage.written if passage else self._setting.written
        self._passage = passage
        self._today = None if self._setting.contract else _day_interval(written)
        self._narrative = Narrative(self._text, self._today, Genre() if passage else self._genre)

    def resolve(self, expression: Expression) -> Timex | None:
        if (passage := self._setting.passage_at(expression.start)) != self._passage:
            self._enter(passage)
        leaning = functools.cache(functools.partial(self._leaning, expression))
        if self._today:
            expression = replace(expression, form=length_or_date(self._text, expression, leaning))
        form = expression.form
        timex = functools.partial(Timex, expression.start, expression.end, mod=form.mod)
        match form:
            case Length():
                return timex("DURATION", length_value(form), Bounds())
            case Vague(value):
                return timex("DATE", value, Bounds())
            case Repeat(Length() as length) if not form.clock:
                return timex("SET", length_value(length), Bounds())
            case Repeat(every):
                return timex("SET", partial_value(every) + (form.clock or every.clock), Bounds())
            case Named(term):
                day = _day_interval(self._setting.terms.get(term))
                return timex("DATE", day.value, bounds_of(day)) if day else None
        try:
            placer = Placer(expression, self._today, self._narrative, self._digits, leaning)
            value, covers, ambiguous = self._read_date(expression, placer)
        except ValueError:
            return None
        if form.clock and _NO_MERIDIEM.search(self._text, expression.start, expression.end):
            ambiguous = True
        return timex("TIME" if form.clock else "DATE", value + form.clock, covers, ambiguous)

    def _leaning(self, expression: Expression) -> Leaning:
        """The parser's view, unless it is unsure and the words alone are firm."""
        if not self._setting.leaning:
            return self._leaning_of_words(expression)
        parsed = self._setting.leaning(expression)
        if parsed == Leaning.PAST and leads_ahead(self._text, expression.start):
            return parsed.weakened()
        if parsed.is_firm:
            return parsed
        guessed = leaning_of_sentence(self._text, expression.start, expression.end)
        if guessed == Leaning.FUTURE and parsed == Leaning.RATHER_FUTURE:
            return guessed
        return guessed.weakened() if guessed.is_firm else parsed

    def _leaning_of_words(self, expression: Expression) -> Leaning:
        """A note such as "dentist Tuesday" or "in a week" looks ahead, unless a verb says not."""
        leaning = leaning_of_sentence(self._text, expression.start, expression.end)
        form = expression.form
        is_soon = isinstance(form, Length) or form.cycle == "week"
        is_note = len(self._text) <= _LONGEST_NOTE
        return Leaning.FUTURE if is_note and is_soon and leaning >= 0 else leaning

    def _read_date(self, expression: Expression, placer: Placer) -> _Reading:
        """Raises ValueError for a date that doesn't exist."""
        form = expression.form
        try:
            if not expression.understood:
                raise UnknownDateError
            return self._placed(expression, placer)
        except AmbiguousOrderError as error:
            value = UNKNOWN_DAY if form.cycle else f"{error.year.value}-XX-XX"
            return _Reading(value, extent(value), ambiguous=True)
        except UnknownDateError:
            if form.cycle:
                placer.check_exists(form)
            if form.grain == "day" and expression.sure:
                self._narrative.lose_the_day()
            return _Reading(_unplaced_value(form))

    def _placed(self, expression: Expression, placer: Placer) -> _Reading:
        form = expression.form
        if isinstance(form, Clock):
            day = self._day_in_view(expression)
            return _Reading(day.value, bounds_of(day))
        if isinstance(form, Shift) and form.up_to:
            first, last = sorted(map(placer.place, (form, replace(form, length=form.up_to))))
            return _Reading(shared_value(first.value, last.value), _spanning(first, last))
        quarter = compared_quarter(self._text, expression, self._narrative, self._today)
        interval = quarter or placer.place(form)
        if self._is_misplaced(expression, interval):
            raise UnknownDateError
        covers = _blurred(form, bounds_of(interval))
        if self._today and isinstance(form, Shift):
            covers = cut_at_today(self._text, expression, covers, self._today)
        reading = _Reading(interval.value, covers)
        if week_off := self._other_weekday(form, interval):
            covers = _spanning(*sorted((interval, week_off)))
            interval = max(interval, week_off)
            reading = _Reading(interval.value, covers, ambiguous=True)
        if not self._setting.contract:
            self._narrative.add(expression, interval)
        is_fiscal = any(part.fiscal for part in form.chain())
        return _Reading(interval.value) if is_fiscal else reading

    def _is_misplaced(self, expression: Expression, placed: Interval) -> bool:
        """Whether the words around a date speak against the year that it was given."""
        if expression.form.cycle != "year":
            return is_said_again_otherwise(self._text, expression, placed)
        if placed.unit != "day":
            return tells_of_a_habit(self._text, expression.start, expression.end)
        near = self._narrative.present
        return bool(near and names_an_old_event(self._text, expression, placed, near))

    def _other_weekday(self, form: Form, day: Interval) -> Interval | None:
        """On a Wednesday, "next Friday" may be this week's or the next one's. So with "last"."""
        if not (isinstance(form, Occurrence) and form.may_skip_a_week and self._today):
            return None
        is_this_week = around(self._today.first, "week").contains(day)
        return around(day.first + 7 * form.steps, "day") if is_this_week else None

    def _day_in_view(self, expression: Expression) -> Interval:
        """The day just mentioned, or the document's while the text is on it."""
        last = self._narrative.last
        day = last.interval if last else self._today
        is_near = last and self._narrative.is_in_view(last, expression)
        if not day or day.unit != "day" or not (is_near or day == self._today):
            raise UnknownDateError
        return day


def _spanning(first: Interval, last: Interval) -> Bounds:
    return Bounds(bounds_of(first).earliest, bounds_of(last).latest)


def _unplaced_value(form: Form) -> str:
    if isinstance(form, Shift) and isinstance(form.base, Today):
        is_vague = form.length.amounts[-1].number is None or is_shorter(form.unit, "day")
        if is_vague or not form.length.countable:
            return "PAST_REF" if form.sign < 0 else "FUTURE_REF"
    return partial_value(form)


def _blurred(form: Form, bounds: Bounds) -> Bounds:
    """Widens "about two years ago" by a year each way, and opens one end of "more than"."""
    first, last = bounds
    if not (first and last and isinstance(form, Shift)) or form.stays:
        return bounds
    if form.mod == "APPROX":
        margin = int(USUAL_DAYS[form.unit])
        days = first.first - margin, last.last + margin
        return Bounds(*(period_around(day, "day") for day in days))
    if form.mod in ("MORE_THAN", "LESS_THAN"):
        is_earlier = (form.mod == "MORE_THAN") == (form.sign < 0)
        return Bounds(None, last) if is_earlier else Bounds(first, None)
    return bounds
