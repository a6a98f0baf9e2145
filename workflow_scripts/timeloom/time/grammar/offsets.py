"""Lengths that are counted from something.

As in "thirty (30) days after the Effective Date" and "the last three months of 2017". TimeML has
two expressions for these, the length and its trigger.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from timeloom.time.grammar.forms import Form, Length
from timeloom.time.grammar.intervals import UnknownDateError, day_number, edge_of, moved
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.units import MONTHS_IN, is_shorter
from timeloom.time.grammar.values import Bounds, date_of, day_period, exact_day
from timeloom.time.period import Granularity, period_around

_REACH = 40
_LEAD = compiled(
    r"\b(?:(?P<within>within(?: a period of)?)"
    r"|(?P<throughout>(?:for|during)(?: (?:an?|the))?(?: \w+)?(?: (?:period|term) of)?"
    r"|(?:period|term) of)"
    r"|(?P<least>at least|not? (?:less|fewer) than|a minimum of)"
    r"|(?P<most>at most|not? more than|up to)"
    r"|(?P<by>not? later than|by|on or before)|(?P<not_before>not? (?:earlier|sooner) than)) $"
)
_DIRECTION = compiled(
    r"(?:['’]s?)?(?: period)?(?:~\([^()]{1,60}\))?"
    r"(?: (?:prior |advance |written )*notice)?(?: immediately)?"
    r" (?:(?P<after>after|following|from(?: and after)?)|(?P<of>of)"
    r"|(?P<before>before|prior to|preceding|in advance of|ahead of)) "
)
_TRIGGER = re.compile(
    r"(?:(?!(?:and|or|to|unless|provided|if|shall|will|which|by|in|for|with)\b)[\w'’\"“”&/-]+\s*){1,10}"
)
# "The effective date of such termination" is not the contract's.
_OF_SOMETHING_ELSE = compiled(r" of (?!this\b|the agreement\b)")
_SEASON = re.compile("-(?:SP|SU|FA|WI)")
_LIMIT_OF_MOD: dict[str | None, str] = {"MORE_THAN": "least", "LESS_THAN": "most"}


def with_offsets(text: str, timexes: Sequence[Timex], forms: Sequence[Form]) -> list[Timex]:
    """A length that is counted from a known day gets its dates. Any other keeps its trigger."""
    timexes = list(timexes)
    # From the right, since a trigger may itself be counted from something.
    for index in reversed(range(len(timexes))):
        timex, length = timexes[index], forms[index]
        if not isinstance(length, Length) or not (direction := _DIRECTION.match(text, timex.end)):
            continue
        lead = _LEAD.search(text, max(0, timex.start - _REACH), timex.start)
        limit = lead.lastgroup if lead else None
        words = text[timex.start : timex.end].lower()
        anchor = next(
            (t for t in timexes[index + 1 : index + 2] if t.start == direction.end()), None
        )
        is_edge = bool(direction["of"] and length.edge and anchor)
        is_anniversary = words.endswith("anniversary")
        if direction["of"] and not (limit == "within" or is_anniversary or is_edge):
            continue
        offset = text[lead.start() if lead else timex.start : direction.end()]
        if anchor:
            timexes[index + 1] = replace(anchor, is_trigger=True)
            timex = _triggered(timex, offset, text[anchor.start : anchor.end])
            day = None if _OF_SOMETHING_ELSE.match(text, anchor.end) else exact_day(anchor.value)
            if is_edge:
                timex = _at_edge(timex, length, anchor)
            # A bare "day" or "year" is the end of some longer wording.
            elif day and not words.isalpha():
                timex = _counted(timex, length, day, -1 if direction["before"] else 1, limit)
            elif limit == "throughout" and direction["after"] and not exact_day(anchor.value):
                timex = _lasting(timex, length, anchor)
        elif trigger := _TRIGGER.match(text, direction.end()):
            timex = _triggered(timex, offset, trigger[0])
        timexes[index] = timex
    return timexes


def _at_edge(timex: Timex, length: Length, whole: Timex) -> Timex:
    """As in "the last ten days of April". It stays a length in TimeML, but its days are known."""
    first, last = whole.covers.days
    if first is None or last is None or _SEASON.search(whole.value):
        return replace(timex, covers=whole.covers)
    try:
        days = edge_of(first, last, length)
    except UnknownDateError:
        return replace(timex, covers=whole.covers)
    granularity: Granularity = "month" if length.unit in MONTHS_IN else "day"
    return replace(timex, covers=Bounds(*(period_around(day, granularity) for day in days)))


def _lasting(timex: Timex, length: Length, start: Timex) -> Timex:
    """As in "for six years from 2001". Its end is known only as finely as its start."""
    first, last = start.bounds
    if not first or not last or timex.mod:
        return timex
    end = days_from(date_of(last.last), length)
    # Three months from some day of 2001 would not fill 2001 and 2002.
    if not end or is_shorter(length.unit, last.granularity):
        return timex
    return replace(timex, covers=Bounds(first, period_around(day_number(end), last.granularity)))


def days_from(day: date, length: Length, sign: int = 1) -> date | None:
    """The day that is `length` later or earlier. None if the calendar alone can't count it."""
    try:
        return date_of(moved(day_number(day), length, sign))
    except (UnknownDateError, OverflowError):
        return None


def _triggered(timex: Timex, offset: str, trigger: str) -> Timex:
    return replace(timex, offset=" ".join(offset.split()), trigger=" ".join(trigger.split()))


def _counted(timex: Timex, length: Length, day: date, sign: int, limit: str | None) -> Timex:
    if timex.mod == "APPROX" or not (other := days_from(day, length, sign)):
        return timex
    far = day_period(other)
    between = Bounds(*map(day_period, sorted((day, other))))
    if limit == "throughout":
        return replace(timex, covers=between)
    limit = _LIMIT_OF_MOD.get(timex.mod, limit)
    if limit == "least":
        limit = "not_before" if sign > 0 else "by"
    covers, mod = {
        None: (Bounds(far, far), None),
        "by": (Bounds(None, far), "ON_OR_BEFORE"),
        "not_before": (Bounds(far, None), "ON_OR_AFTER"),
    }.get(limit, (between, "ON_OR_BEFORE" if sign > 0 else "ON_OR_AFTER"))
    return replace(timex, type="DATE", value=other.isoformat(), covers=covers, mod=mod)
