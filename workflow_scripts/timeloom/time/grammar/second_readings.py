"""Wordings that have a second meaning, which only their sentence or their document shows."""

import re
from collections.abc import Callable

from timeloom.time.grammar.forms import Expression, Form, Length, Shift, Then, Today
from timeloom.time.grammar.intervals import Interval, around, moved
from timeloom.time.grammar.narrative import Narrative
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.units import counted_from, is_shorter

_REACH = 60
_AFTER_IN = compiled(r"\bin $")
# "The worst storm in ten years" and "hasn't rained in weeks" look back, whatever the tense.
_RECORD = compiled(
    r"(?:\b(?:\w{2,}est|first|only|most|least|worst|not|never|once|twice)|n['’]t)\b[^.,;]*$"
)
_STARTS_WITH_COUNT = compiled(r"(?!the\b|past\b|last\b|next\b|first\b|recent\b|coming\b)")
_THROUGHOUT = compiled(r"\b(?:over|for|within|during|throughout) $")
_ENDED = compiled(r" (?:ended|ending)\b")
_YEAR_AGO = compiled(r"year[-\s]+(?:(?P<ago>ago)|earlier)")


def _is_led_by(lead: re.Pattern[str], text: str, expression: Expression) -> bool:
    return bool(lead.search(text, max(0, expression.start - _REACH), expression.start))


def length_or_date(text: str, expression: Expression, leaning: Callable[[], Leaning]) -> Form:
    """Reads "will rule in three days" as a date, and "over the next year" as a length."""
    form = expression.form
    match form:
        case Length() if _is_led_by(_AFTER_IN, text, expression):
            is_exact = (
                form.countable and form.amounts[0].number and not is_shorter(form.unit, "day")
            )
            is_count = is_exact and _STARTS_WITH_COUNT.match(text, expression.start)
            if is_count and leaning() > 0 and not _is_led_by(_RECORD, text, expression):
                return counted_from(Today(), form, 1)
        case Shift(sign=1, base=Then()) if form.length == Length.of(1, form.unit):
            is_throughout = _is_led_by(_THROUGHOUT, text, expression)
            if is_throughout and text.startswith("the next", expression.start):
                return form.length
        case Shift(unit=unit) if not expression.understood and _ENDED.match(text, expression.end):
            return Length.of(1, unit)
    return form


def compared_quarter(
    text: str, expression: Expression, narrative: Narrative, today: Interval | None
) -> Interval | None:
    """In a company's results, "the quarter" and "a year earlier" go by the quarter in view."""
    form, quarter = expression.form, narrative.quarter
    if not isinstance(form, Shift):
        return None
    if form.unit == "quarter" and form.stays and isinstance(form.base, Then):
        just_ended = today and around(moved(today.first, Length.of(-1, "quarter")), "quarter")
        return quarter or (None if form.base.or_today else just_ended)
    compares = _YEAR_AGO.search(text, expression.start, expression.end)
    if not (quarter and compares and form.unit == "year" and form.length == Length.of(1, "year")):
        return None
    is_recent = today and today.year - 1 <= quarter.year <= today.year + 1
    is_last = narrative.last and narrative.last.interval == quarter
    if is_recent or (is_last and not compares["ago"]):
        return around(moved(quarter.first, form.length, -1), "quarter")
    return None
