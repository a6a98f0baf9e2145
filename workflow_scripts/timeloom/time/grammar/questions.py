"""The dates that a question states. A question has no date of its own, and no narrative."""

import re
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.grammar.expressions import find_question_expressions
from timeloom.time.grammar.forms import Expression, Length, Unit, Year
from timeloom.time.grammar.resolution import resolve
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.timexes import Timex
from timeloom.time.period import GRANULARITIES, Period
from timeloom.time.reading import AmbiguousDateError


class QuestionDate(NamedTuple):
    """The words at `start` to `end` name the periods from `first` to `last`.

    `grain` is their unit, unless they are counted from a date, as "two days after 5 May 2015" is.
    They are `sure` to be a date, unless they could be part of a name such as "Expo 2010".
    """

    start: int
    end: int
    first: Period
    last: Period
    grain: Unit | None
    sure: bool


class DateMention(NamedTuple):
    start: int
    end: int
    period: Period


def stated_dates(question: str, order: DateOrder | None = None) -> list[QuestionDate]:
    """The dates, in order, that spell out their year and cover days that everyone agrees on.

    So a season, a fiscal year and "last week" are left out. An impossible or ambiguous date raises
    a ValueError that quotes it.
    """
    expressions = find_question_expressions(question)
    if not any(map(_states_year, expressions)):
        return []
    timexes = {timex.start: timex for timex in resolve(question, expressions, Setting(order=order))}
    dates: list[QuestionDate] = []
    length: Timex | None = None
    for expression in expressions:
        timex = timexes.get(expression.start)
        if _states_year(expression):
            timex = _checked(question, expression, timex)
            start, grain = timex.start, expression.form.grain
            # "Within ten days of" a date is left to the caller, as other words around a date are.
            if timex.is_trigger and length and length.covers.closed and _is_plain(question, length):
                start, grain, timex = length.start, None, length
            first, last = timex.covers
            if first and last and grain != "season":
                dates.append(
                    QuestionDate(start, expression.end, first, last, grain, expression.sure)
                )
        length = timex if isinstance(expression.form, Length) else None
    return dates


def _states_year(expression: Expression) -> bool:
    *_, root = expression.form.chain()
    return isinstance(root, Year) and not root.short


def _is_plain(question: str, length: Timex) -> bool:
    """Whether no word such as "within" or "for" leads up to a length."""
    return (length.offset or "").startswith(question[length.start : length.end].split()[0])


def _checked(question: str, expression: Expression, timex: Timex | None) -> Timex:
    problem = f"can't read the date {question[expression.start : expression.end]!r}"
    if not timex:
        raise ValueError(f"{problem}: there is no such date")
    if timex.ambiguous and "X" in timex.value:
        raise AmbiguousDateError(f"{problem}: its day and month can't be told apart")
    return timex


def find_date(question: str) -> DateMention | None:
    """The most specific day, month or year in a question, or None if one can't be read."""
    if not re.search(r"\d", question):
        return None
    try:
        dates = [
            date for date in stated_dates(question) if date.sure and date.grain in GRANULARITIES
        ]
    except ValueError:
        return None
    finest = min(dates, key=lambda date: GRANULARITIES.index(date.first.granularity), default=None)
    return finest and DateMention(finest.start, finest.end, finest.first)
