"""Placing one form on the calendar."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from timeloom.time.grammar import intervals
from timeloom.time.grammar.digit_order import DigitConventions
from timeloom.time.grammar.forms import (
    Expression,
    Form,
    Holiday,
    Length,
    Numeric,
    Occurrence,
    Part,
    Portion,
    Season,
    Shift,
    Then,
    Today,
    Weekday,
    Year,
)
from timeloom.time.grammar.intervals import Interval, UnknownDateError, around, moved
from timeloom.time.grammar.narrative import Narrative
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.units import MONTHS_IN, is_shorter
from timeloom.time.period import Period

# How much further a date on the side that the tense suggests may lie, and still be chosen.
_AGAINST_TENSE = {0: 1, 1: 3, 2: 10_000}
# The same for a story, which goes forward more often than back.
_AGAINST_THE_STORY = 2.5
_YEARS_BETWEEN_LEAP_DAYS = 4


class AmbiguousOrderError(UnknownDateError):
    """Either of a date's first two numbers may be its month."""

    def __init__(self, year: Interval) -> None:
        self.year = year


@dataclass
class Placer:
    """The context of one expression. `leaning` is called only when the tense matters."""

    expression: Expression
    today: Interval | None
    narrative: Narrative
    digits: DigitConventions
    leaning: Callable[[], Leaning]

    def place(self, form: Form) -> Interval:
        """Raises UnknownDateError, or ValueError for a date that doesn't exist."""
        if not form.cycle:
            return self._in_home(form, None)
        if frame := self.narrative.frame_for(self.expression, form.cycle, self.leaning()):
            return self._in_home(form, frame)
        scene = self.narrative.scene_for(self.expression, self.leaning())
        if scene and (form.cycle == "year" or self.narrative.history):
            return self._near_the_scene(form, scene)
        leaning = self.leaning()
        if form.cycle == "week":
            # With no sign either way, news is more often of the past.
            leaning = leaning or Leaning.RATHER_PAST
        return self._nearest(form, self._today(), leaning)

    def check_exists(self, form: Form) -> None:
        """Raises ValueError for a floating form that no year has, such as 30 February."""
        with suppress(UnknownDateError):
            self._occurrences(form, around(0, "day"))

    def _today(self) -> Interval:
        if not self.today:
            raise UnknownDateError
        return self.today

    def _in_home(self, form: Form, home: Interval | None) -> Interval:
        """`home` is the period in which a floating form is taken to lie."""
        match form:
            case Today():
                return self._today()
            case Year():
                return self._year(form)
            case Shift():
                return self._shift(form, home)
            case Occurrence():
                return self._occurrence(form, home)
        whole = self._in_home(form.base, home) if form.base else home
        if not whole or (form.base and form.base.fiscal and is_shorter(form.grain, "quarter")):
            raise UnknownDateError
        match form:
            case Part(unit, nth):
                return intervals.nth_part(whole, unit, nth)
            case Weekday(number, nth):
                return intervals.nth_weekday(whole, number, nth)
            case Season(code):
                return intervals.season_of(whole.year, code)
            case Holiday(day_in) if whole.year > 0 and (day := day_in(whole.year)):
                return around(intervals.day_number(day), "day")
            case Numeric():
                if not (month_and_day := self.digits.month_and_day(form)):
                    raise AmbiguousOrderError(whole)
                return around(Period.of(whole.year, *month_and_day).first, "day")
            case Portion(length, at_end) if whole.unit != "season":
                return _portion(whole, length, at_end)
        raise UnknownDateError

    def _year(self, year: Year) -> Interval:
        number, scene = year.number, self.narrative.scene
        if year.short and year.unit == "decade":
            # "The 20s" is as often this century's as the last one's.
            if number <= 20:
                raise UnknownDateError
            number += 1900
        elif year.short:
            number = self.digits.full_year(year, self.leaning() == Leaning.FUTURE)
            if scene and self.narrative.history:
                number = min(range(number % 100, 2200, 100), key=lambda one: abs(one - scene.interval.year))
        elif number < 1000 and not year.has_era and scene and scene.interval.year <= 0:
            number = 1 - number
        return around(Period.of(number).first, year.unit)

    def _base(self, form: Shift | Occurrence, home: Interval | None) -> Interval:
        """What a form is counted from."""
        assert form.base
        if not isinstance(form.base, Then):
            return self._in_home(form.base, home) if home else self.place(form.base)
        narrative = self.narrative
        mention = narrative.scene if narrative.history else narrative.last
        if form.base.or_today and self.today and not narrative.history:
            stays = isinstance(form, Shift) and not form.length.amounts[0].count
            is_long_ago = narrative.scene_for(self.expression, Leaning.PAST)
            if not mention or (stays and not is_long_ago):
                return self.today
        if not mention:
            raise UnknownDateError
        return mention.interval

    def _shift(self, shift: Shift, home: Interval | None) -> Interval:
        if quarter := self._compared_quarter(shift):
            return quarter
        base, unit, count = self._base(shift, home), shift.unit, shift.length.amounts[0].count
        if unit == "weekend" and not count and base == self.today:
            return self._nearest_weekend(base)
        words = self.expression.form is shift and isinstance(shift.base, Then) and not shift.base.or_today
        if unit == "week" and base.unit == "day" and count and words:
            unit = "day"
        ends = {around(moved(day, shift.length, shift.sign), unit) for day in (base.first, base.last)}
        if base.unit == "season" and unit == "year":
            ends = {around(moved(base.last, shift.length, shift.sign), unit)}
        # "The next day" has no value after "in March".
        if len(ends) > 1:
            raise UnknownDateError
        [interval] = ends
        if isinstance(shift.base, Today) and interval.year < 1:
            raise UnknownDateError
        return interval

    def _nearest_weekend(self, today: Interval) -> Interval:
        is_over = self.leaning() < 0 and intervals.weekday_of(today.first) < intervals.SATURDAY
        return around(today.first - (7 if is_over else 0), "weekend")

    def _compared_quarter(self, shift: Shift) -> Interval | None:
        """In a company's results, "the quarter" and "a year earlier" go by the quarter in view."""
        quarter, last = self.narrative.quarter, self.narrative.last
        if not quarter and self.today and shift == Shift.by(0, "quarter", Then()):
            return around(moved(self.today.first, Length.of(1, "quarter"), -1), "quarter")
        if not quarter or shift is not self.expression.form:
            return None
        is_from_then = isinstance(shift.base, Then)
        if shift.length == Length.of(0, "quarter") and is_from_then:
            return quarter
        words = self.narrative.words_of(self.expression)
        compares = shift.length == Length.of(1, "year") and shift.sign < 0 and shift.unit == "year"
        if not compares or not ("ago" in words or "earlier" in words):
            return None
        is_recent = self.today and quarter.year >= self.today.year - 1
        if is_recent or (is_from_then and last and last.interval == quarter):
            return around(moved(quarter.first, shift.length, -1), "quarter")
        return None

    def _occurrence(self, form: Occurrence, home: Interval | None) -> Interval:
        base, steps = self._base(form, home), form.steps
        if not steps:
            return self._current(form, base)
        if form.of.cycle == "week" and is_shorter("month", base.unit):
            raise UnknownDateError
        candidates = self._occurrences(form.of, base, abs(steps) + 1)
        if form.inclusive:
            ahead = [one for one in candidates if one.days_from(base) * steps >= 0]
        else:
            ahead = [one for one in candidates if one.days_from(base) * steps > 0]
        if len(ahead) < abs(steps):
            raise UnknownDateError
        return ahead[steps - 1 if steps > 0 else steps]

    def _current(self, form: Occurrence, base: Interval) -> Interval:
        """As in "this Friday", "this March" and "that summer"."""
        floating = form.of
        if not isinstance(form.base, Today):
            if isinstance(form.base, Then) and floating.grain != "season":
                return self._in_home(floating, around(base.last, "year"))
            return self._nearest(floating, base, Leaning.NEITHER)
        leaning = self.leaning()
        if floating.cycle == "week":
            return self._nearest(floating, base, leaning or Leaning.RATHER_FUTURE)
        is_winter = isinstance(floating, Season) and floating.code == "WI"
        if abs(leaning) < Leaning.FUTURE and not is_winter:
            return self._in_home(floating, around(base.first, "year"))
        return self._nearest(floating, base, leaning)

    def _occurrences(self, form: Form, near: Interval, reach: int = 1) -> list[Interval]:
        """A floating form's times in the cycles around `near`, in order."""
        cycle = form.cycle
        assert cycle
        found = []
        for step in range(-reach, reach + 1):
            home = around(moved(near.last, Length.of(abs(step), cycle), -1 if step < 0 else 1), cycle)
            with suppress(ValueError):
                found.append(self._in_home(form, home))
        if len(found) <= 2 * reach and reach < _YEARS_BETWEEN_LEAP_DAYS:
            return self._occurrences(form, near, _YEARS_BETWEEN_LEAP_DAYS)
        if not found:
            raise ValueError("there is no such date")
        weekday = form.weekday if isinstance(form, Part) else None
        return [one for one in found if intervals.weekday_of(one.first) == weekday] or found

    def _nearest(self, form: Form, near: Interval, leaning: Leaning) -> Interval:
        def cost(candidate: Interval) -> int:
            days = candidate.days_from(near)
            return abs(days) * (_AGAINST_TENSE[abs(leaning)] if days * leaning < 0 else 1)

        return min(self._occurrences(form, near), key=cost)

    def _near_the_scene(self, form: Form, scene: Interval) -> Interval:
        if is_shorter(form.cycle, scene.unit) or (form.cycle == "week" and scene.unit != "day"):
            raise UnknownDateError
        if scene.unit == form.cycle:
            return self._in_home(form, scene)
        from timeloom.time.grammar.narrative import P
        looks_back = self.narrative.looks_back(self.expression)
        ahead = self.narrative.stated_after(self.expression)
        far = self.narrative._is_far(self.narrative.scene, self.expression)

        def cost(candidate: Interval) -> float:
            days = candidate.days_from(scene)
            total = abs(days) * (P['para' if far else 'back'] if (days > 0) == looks_back else 1)
            total += 0 if candidate.year == scene.year else P['ypen'] if (days < 0) != looks_back else P['fpen']
            if ahead:
                d = ahead.days_from(candidate)
                total += P['ahead'] * min(P['cap'], abs(d) * (P['aback'] if d < 0 else 1))
            return total

        best, *others = sorted(self._occurrences(form, scene), key=cost)
        if others and cost(others[0]) - cost(best) < P['margin']:
            raise UnknownDateError
        return best


def _portion(whole: Interval, length: Length, at_end: bool) -> Interval:
    if at_end:
        first, last = max(whole.first, moved(whole.last + 1, length, -1)), whole.last
    else:
        first, last = whole.first, min(whole.last, moved(whole.first, length) - 1)
    return Interval(first, last, "month" if length.unit in MONTHS_IN else "day", whole.value)
