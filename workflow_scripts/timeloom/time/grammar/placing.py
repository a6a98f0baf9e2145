"""Placing one form on the calendar, by the document's date, the tense and the narrative."""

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
    Season,
    Shift,
    Then,
    Today,
    Weekday,
    Year,
)
from timeloom.time.grammar.intervals import Interval, UnknownDateError, around, moved, weekday_of
from timeloom.time.grammar.narrative import Narrative
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.units import is_shorter
from timeloom.time.period import Period

# How much further a date on the side that the tense suggests may lie, and still be chosen.
_AGAINST_TENSE = {0: 1, 1: 3, 2: 10_000}
# The same for a story, which goes forward more often than back.
_AGAINST_THE_STORY = 2
# And for a bare "the 27th", which goes back by a day or two at most.
_AGAINST_THE_DAYS = 10
# In days. A writer who goes back into another year says so.
_INTO_ANOTHER_YEAR = 240
# How many cycles each way are searched for a day that not all have: 29 February, Friday the 13th.
_WIDE_SEARCH = {"year": 4, "month": 7}
# "The 20s" is as often this century's as the last one's.
_LAST_AMBIGUOUS_DECADE = 20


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
        leaning = self.leaning()
        if frame := self.narrative.frame_for(self.expression, form.cycle, leaning):
            return self._in_home(form, frame)
        scene = self.narrative.scene_for(self.expression, leaning)
        if scene and (form.cycle == "year" or self.narrative.is_history):
            return self._near_the_scene(form, scene)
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
                return self._shift(form, self._base(form, home))
            case Occurrence():
                return self._occurrence(form, self._base(form, home))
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
        raise UnknownDateError

    def _year(self, year: Year) -> Interval:
        number, scene = year.number, self.narrative.scene
        if year.short and scene and self.narrative.is_history:
            near = scene.interval.year
            number = near + (number - near + 50) % 100 - 50
        elif year.short and year.unit == "decade":
            if number <= _LAST_AMBIGUOUS_DECADE:
                raise UnknownDateError
            number += 1900
        elif year.short:
            number = self.digits.full_year(year, self.leaning())
        elif 0 < number < 1000 and not year.has_era and scene and scene.interval.year <= 0:
            # A story of the years BC says so only now and then.
            number = 1 - number
        return around(Period.of(number).first, year.unit)

    def _base(self, form: Shift | Occurrence, home: Interval | None) -> Interval:
        """What a form is counted from."""
        assert form.base
        if not isinstance(form.base, Then):
            return self._in_home(form.base, home) if home else self.place(form.base)
        narrative = self.narrative
        mention = narrative.antecedent(self.expression)
        if form.base.or_today and self.today and not narrative.is_history:
            stays = isinstance(form, Shift) and form.stays
            if not mention or (stays and not narrative.scene_for(self.expression, Leaning.PAST)):
                return self.today
        if not mention:
            raise UnknownDateError
        return mention.interval

    def _shift(self, shift: Shift, base: Interval) -> Interval:
        unit = shift.unit
        if unit == "weekend" and shift.stays and base.unit == "day":
            return self._weekend_near(base)
        if shift.is_exact and base.unit == "day":
            unit = "day"
        days = (base.last,) if base.unit == "season" and unit == "year" else (base.first, base.last)
        [interval, *others] = {around(moved(day, shift.length, shift.sign), unit) for day in days}
        # "The next day" has no value after "in March", and "5,000 years ago" is no exact year.
        if others or (isinstance(shift.base, Today) and interval.year < 1):
            raise UnknownDateError
        return interval

    def _weekend_near(self, day: Interval) -> Interval:
        """The tense says which weekend "this" one is. Labor Day's is the one just before it."""
        weekday = weekday_of(day.first)
        if day == self.today:
            is_over = self.leaning() < 0 and weekday < intervals.SATURDAY
        else:
            is_over = weekday <= intervals.TUESDAY
        return around(day.first - (7 if is_over else 0), "weekend")

    def _occurrence(self, form: Occurrence, base: Interval) -> Interval:
        steps = form.steps
        if not steps:
            return self._current(form, base)
        if form.of.cycle == "week" and is_shorter("month", base.unit):
            raise UnknownDateError
        least = 0 if form.inclusive else 1
        candidates = self._occurrences(form.of, base, abs(steps) + 1)
        on_that_side = [one for one in candidates if one.days_from(base) * steps >= least]
        if len(on_that_side) < abs(steps):
            raise UnknownDateError
        return on_that_side[steps - 1 if steps > 0 else steps]

    def _current(self, form: Occurrence, base: Interval) -> Interval:
        """As in "this Friday", "this March" and "that summer"."""
        floating = form.of
        leaning = self.leaning() if isinstance(form.base, Today) else Leaning.NEITHER
        if floating.cycle == "week":
            return self._nearest(floating, base, leaning or Leaning.RATHER_FUTURE)
        is_winter = isinstance(floating, Season) and floating.code == "WI"
        if leaning.is_firm or is_winter or floating.grain == "day":
            return self._nearest(floating, base, leaning)
        return self._in_home(floating, around(base.last, "year"))

    def _occurrences(self, form: Form, near: Interval, reach: int = 1) -> list[Interval]:
        """A floating form's times in the cycles around `near`, in order."""
        cycle = form.cycle
        assert cycle
        found = []
        for step in range(-reach, reach + 1):
            with suppress(ValueError):
                home = around(moved(near.last, Length.of(step, cycle)), cycle)
                found.append(self._in_home(form, home))
        if len(found) <= 2 * reach and reach < _WIDE_SEARCH.get(cycle, 0):
            return self._occurrences(form, near, _WIDE_SEARCH[cycle])
        if not found:
            raise ValueError("there is no such date")
        return found

    def _candidates(self, form: Form, near: Interval) -> list[Interval]:
        """The occurrences that fall on the weekday that the form names, if it names one."""
        if not isinstance(form, Part) or form.weekday is None:
            return self._occurrences(form, near)
        reach = _WIDE_SEARCH["month"] if form.cycle == "month" else 1
        days = self._occurrences(form, near, reach)
        if not (fitting := [day for day in days if weekday_of(day.first) == form.weekday]):
            raise UnknownDateError
        return fitting

    def _nearest(self, form: Form, near: Interval, leaning: Leaning) -> Interval:
        def cost(candidate: Interval) -> int:
            days = candidate.days_from(near)
            return abs(days) * (_AGAINST_TENSE[abs(leaning)] if days * leaning < 0 else 1)

        return min(self._candidates(form, near), key=cost)

    def _near_the_scene(self, form: Form, scene: Interval) -> Interval:
        if is_shorter(form.cycle, scene.unit):
            raise UnknownDateError
        if scene.unit == form.cycle:
            return self._in_home(form, scene)
        way = -1 if self.narrative.looks_back(self.expression) else 1

        def cost(candidate: Interval) -> int:
            days = candidate.days_from(scene)
            if days * way >= 0:
                return abs(days)
            if form.cycle == "month":
                return abs(days) * _AGAINST_THE_DAYS
            changes_year = candidate.year != scene.year
            return abs(days) * _AGAINST_THE_STORY + (_INTO_ANOTHER_YEAR if changes_year else 0)

        return min(self._candidates(form, scene), key=cost)
