"""Wordings that have a second meaning, which only their sentence or their document shows."""

import re
from collections.abc import Callable
from dataclasses import replace

from timeloom.time.grammar.forms import Expression, Form, Length, Shift, Then, Today
from timeloom.time.grammar.intervals import Interval, around, moved
from timeloom.time.grammar.narrative import Narrative
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.units import counted_from, is_shorter
from timeloom.time.grammar.values import Bounds, bounds_of

_REACH = 60
_AFTER_IN = compiled(r"\bin $")
# "The worst storm in ten years" and "hasn't rained in weeks" look back, whatever the tense.
_RECORD = compiled(
    r"(?:\b(?:\w{2,}est|first|only|most|least|worst|not|never|once|twice|record|many|might)|n['’]t)\b[^.,;]*$"
)
_STARTS_WITH_COUNT = compiled(r"(?!the\b|past\b|last\b|next\b|first\b|recent\b|coming\b)")
_THROUGHOUT = compiled(r"\b(?:over|for|within|during|throughout) $")
_ENDED = compiled(r" (?:ended|ending)\b")
_NAMED_FOR_ITS_DATE = compiled(
    r" (?:(?:terror(?:ist)?|(?-i:[A-Z])\w+) )?(?:attacks?|bombings|hijack\w+|massacre|riots?|coup"
    r"|insurrection|uprising|revolution|putsch|plot|incident)\b"
)
# In days. Most events lose the name of their date after that, and these never have.
_STILL_NEWS = 183
_FAMOUS_DAYS = {"09-11": 2001, "07-07": 2005, "01-06": 2021, "10-07": 2023}
_REST_OF = compiled(r"(?:the )?(?:rest|remainder) of\b")
_TO_DATE = compiled(r"\b(?:to[-\s]+date|[ymq]td)$")
_SAID_AGAIN = compiled(r"(?:, (?:in|on) | \()(?:\w+,? ){0,3}?(?P<year>\d{4}|\d{3}(?= BC))\b")
_YEAR_AGO = compiled(r"year[-\s]+(?:(?P<ago>ago)|earlier)")


def names_an_old_event(text: str, expression: Expression, day: Interval, near: Interval) -> bool:
    """As in "the September 11 attacks", which kept their name long after the year was out.

    `day` is the occurrence that was found for the date, and `near` the time that the text is on.
    """
    if not _NAMED_FOR_ITS_DATE.match(text, expression.end):
        return False
    is_famous = _FAMOUS_DAYS.get(day.value[-5:], day.year) < day.year
    return is_famous or abs(day.days_from(near)) > _STILL_NEWS


def _is_led_by(lead: re.Pattern[str], text: str, expression: Expression) -> bool:
    return bool(lead.search(text, max(0, expression.start - _REACH), expression.start))


def length_or_date(text: str, expression: Expression, leaning: Callable[[], Leaning]) -> Form:
    """Reads "will rule in three days" as a date, and "over the next year" as a length."""
    form = expression.form
    match form:
        case Shift(base=Then()) if is_shorter(form.unit, "day"):
            # The narrative keeps no time of day, so "an hour later" tells only its length.
            return replace(form.length, mod=form.mod)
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


def is_said_again_otherwise(text: str, expression: Expression, placed: Interval) -> bool:
    """As in "two years later, in 1997", where the count from the narrative gave another year."""
    form = expression.form
    if not (isinstance(form, Shift) and isinstance(form.base, Then)):
        return False
    again = _SAID_AGAIN.match(text, expression.end)
    return bool(again and int(again["year"]) not in (placed.year, 1 - placed.year))


def cut_at_today(text: str, expression: Expression, covers: Bounds, today: Interval) -> Bounds:
    """The rest of the month begins today, and the year to date ends today."""
    words, now = text[expression.start : expression.end], bounds_of(today)
    if _REST_OF.match(words):
        return covers.within(Bounds(now.earliest, None)) or covers
    if _TO_DATE.search(words):
        return covers.within(Bounds(None, now.latest)) or covers
    return covers


def compared_quarter(
    text: str, expression: Expression, narrative: Narrative, today: Interval | None
) -> Interval | None:
    """In a company's results, "the quarter" and "a year earlier" go by the quarter in view."""
    form, quarter = expression.form, narrative.quarter
    if not isinstance(form, Shift):
        return None
    if form.unit == "quarter" and form.stays and isinstance(form.base, Then):
        just_ended = today and around(moved(today.first, Length.of(-1, "quarter")), "quarter")
        if _ENDED.match(text, expression.end):
            return just_ended
        return quarter or (None if form.base.or_today else just_ended)
    compares = _YEAR_AGO.search(text, expression.start, expression.end)
    if not (quarter and compares and form.unit == "year" and form.length == Length.of(1, "year")):
        return None
    is_recent = today and today.year - 1 <= quarter.year <= today.year + 1
    is_last = narrative.last and narrative.last.interval == quarter
    if is_recent or (is_last and not compares["ago"]):
        return around(moved(quarter.first, form.length, -1), "quarter")
    return None
