"""Giving each time expression its value, from the document's date and the dates around it."""

import functools
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from timeloom.time.grammar.digit_order import DigitConventions
from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.forms import (
    Clock,
    Expression,
    Form,
    Length,
    Named,
    Occurrence,
    Portion,
    Repeat,
    Shift,
    Then,
    Today,
    Vague,
)
from timeloom.time.grammar.intervals import Interval, UnknownDateError, around, day_number
from timeloom.time.grammar.narrative import Narrative, is_history
from timeloom.time.grammar.offsets import with_offsets
from timeloom.time.grammar.placing import AmbiguousOrderError, Placer
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.setting import Passage, Setting
from timeloom.time.grammar.tense import Leaning, leaning_of_sentence
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.units import USUAL_DAYS, finest_unit, is_shorter
from timeloom.time.grammar.values import (
    UNKNOWN_DAY,
    Bounds,
    bounds_of,
    clock_in_part_of_day,
    extent,
    length_value,
    partial_value,
    shared_value,
)
from timeloom.time.period import period_around

_REACH = 40
_SAME_PASSAGE = 400
_CLOSE_TO_CLOCK = compiled(r"[\s,]*(?:\(.{0,30}\)[\s,]*)?(?:[\w\x20]{1,20} time,? )?(?:on|at|of|from|between)?~")
_NO_MERIDIEM = compiled(r"o.?clock(?!~(?:[ap]\.?m|in the|at night))")
_AFTER_IN = compiled(r"(?<!time\s)\bin $")
_ENDED = compiled(r" (?:ended|ending)\b")
_THROUGHOUT = compiled(r"\b(?:over|for|within|during|throughout) $")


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
    for index, form in enumerate(forms):
        if isinstance(form, Clock):
            timexes[index] = _on_its_day(text, timexes[index], timexes[max(0, index - 1) : index + 2])
    return with_offsets(text, timexes, forms)


def _on_its_day(text: str, clock: Timex, neighbours: Sequence[Timex]) -> Timex:
    """In "at 5 p.m. on Friday" the day may come after the time."""
    time = clock.value[clock.value.index("T") :]
    for other in reversed(neighbours):
        gap = min(clock.end, other.end), max(clock.start, other.start)
        day = re.fullmatch(r"(\w+-\w+-[\dX]+)(T[A-Z]+)?", other.value)
        if other is not clock and day and _CLOSE_TO_CLOCK.fullmatch(text, *gap):
            if ":" in time:
                time = clock_in_part_of_day(time, day[2] or "")
            return replace(clock, value=day[1] + time, covers=other.covers, ambiguous=other.ambiguous)
    return clock


def _day_interval(day: date | None) -> Interval | None:
    return around(day_number(day), "day") if day else None


class _Resolver:
    """Reads a text's expressions in order, remembering the dates that it has passed."""

    def __init__(self, text: str, expressions: Sequence[Expression], setting: Setting) -> None:
        self._text, self._setting, self._expressions = text, setting, expressions
        forms = [expression.form for expression in expressions]
        self._digits = DigitConventions(forms, setting)
        self._history = not setting.contract and is_history(forms, _day_interval(setting.written))
        self._enter(None)

    def _enter(self, passage: Passage | None) -> None:
        """No date is carried from one passage to another."""
        written = passage.written if passage else self._setting.written
        self._passage = passage
        self._today = None if self._setting.contract else _day_interval(written)
        self._narrative = Narrative(self._text, self._today, self._history and not passage, self._expressions if self._history and not passage else ())

    def resolve(self, expression: Expression) -> Timex | None:
        if (passage := self._setting.passage_at(expression.start)) != self._passage:
            self._enter(passage)
        form = self._in_context(expression)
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
                return day and timex("DATE", day.value, bounds_of(day))
        try:
            value, covers, ambiguous = self._date(replace(expression, form=form))
        except ValueError:
            return None
        if isinstance(form, Portion):
            return timex("DURATION", length_value(form.length), covers)
        ambiguous |= bool(_NO_MERIDIEM.search(self._text, expression.start, expression.end))
        return timex("TIME" if form.clock else "DATE", value + form.clock, covers, ambiguous)

    def _leaning(self, expression: Expression) -> Leaning:
        parsed = self._setting.leaning(expression) if self._setting.leaning else Leaning.NEITHER
        return parsed or leaning_of_sentence(self._text, expression.start, expression.end)

    def _is_led_by(self, lead: re.Pattern[str], expression: Expression) -> bool:
        return bool(lead.search(self._text, max(0, expression.start - _REACH), expression.start))

    def _in_context(self, expression: Expression) -> Form:
        """ "Will rule in three days" names a date, and "over the next year" a length."""
        form = expression.form
        words = self._text[expression.start : expression.end].lower()
        match form:
            case Length(amounts=[*_, (float() | int(), unit)]) if self._today:
                is_ahead = self._is_led_by(_AFTER_IN, expression) and self._leaning(expression) > 0
                if is_ahead and form.countable and not is_shorter(unit, "day") and not re.match("the|past|last|next|first", words):
                    return Shift(replace(form, mod=None), 1, finest_unit(form), base=Today(), mod=form.mod)
            case Shift(base=Then()) if words.startswith("the next") and self._is_led_by(_THROUGHOUT, expression):
                return form.length
            case Shift(unit=unit) if not expression.understood and _ENDED.match(self._text, expression.end):
                return Length.of(1, unit) if unit != "quarter" else form
        return form

    def _date(self, expression: Expression) -> tuple[str, Bounds, bool]:
        """The value without its time of day, the days covered, and whether it is ambiguous."""
        form = expression.form
        leaning = functools.cache(lambda: self._leaning(expression))
        placer = Placer(expression, self._today, self._narrative, self._digits, leaning)
        try:
            if not expression.understood:
                raise UnknownDateError
            interval = self._day_in_view(expression) if isinstance(form, Clock) else placer.place(form)
            if isinstance(form, Shift) and form.up_to:
                other = placer.place(replace(form, length=form.up_to))
                first, last = sorted((interval, other))
                covers = Bounds(bounds_of(first).earliest, bounds_of(last).latest)
                return shared_value(first.value, last.value), covers, False
        except AmbiguousOrderError as error:
            value = UNKNOWN_DAY if form.cycle else f"{error.year.value}-XX-XX"
            return value, extent(value), True
        except UnknownDateError:
            if form.cycle:
                placer.check_exists(form)
            self._narrative.lose(expression)
            return _unplaced_value(form), Bounds(), False
        if not (self._setting.contract or isinstance(form, Clock)):
            self._narrative.add(expression, interval)
        if any(part.fiscal for part in form.chain()):
            return interval.value, Bounds(), False
        return interval.value, _blurred(form, bounds_of(interval)), False

    def _day_in_view(self, expression: Expression) -> Interval:
        """The day just mentioned, or the document's while the text is on it."""
        last = self._narrative.last
        day = last.interval if last else self._today
        is_near = last and expression.start - last.expression.end < _SAME_PASSAGE
        if not day or day.unit != "day" or not (is_near or day == self._today):
            raise UnknownDateError
        return day


def _unplaced_value(form: Form) -> str:
    if isinstance(form, Shift) and isinstance(form.base, Today):
        is_vague = form.length.amounts[-1].count is None or is_shorter(form.unit, "day")
        if is_vague or not form.length.countable:
            return "PAST_REF" if form.sign < 0 else "FUTURE_REF"
    return partial_value(form)


def _blurred(form: Form, bounds: Bounds) -> Bounds:
    """ "About two years ago" reaches a year further each way, and "more than" has no beginning."""
    first, last = bounds
    if not (first and last and isinstance(form, Shift) and form.length.amounts[0].count):
        return bounds
    if form.mod == "APPROX":
        margin = int(USUAL_DAYS[form.unit])
        return Bounds(period_around(first.first - margin, "day"), period_around(last.last + margin, "day"))
    if form.mod in ("MORE_THAN", "LESS_THAN"):
        is_earlier = (form.mod == "MORE_THAN") == (form.sign < 0)
        return Bounds(None, last) if is_earlier else Bounds(first, None)
    return bounds
