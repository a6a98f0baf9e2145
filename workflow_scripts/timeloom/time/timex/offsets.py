"""Times that are counted from something: "thirty (30) days after the Effective Date"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from timeloom.time.timex.forms import Form, Length
from timeloom.time.timex.numbers import CARDINAL
from timeloom.time.timex.patterns import compiled
from timeloom.time.timex.timexes import Timex
from timeloom.time.timex.values import Bounds, day_period, exact_day, moved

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
# "Two to three days" and "a year and six months" are not the last length alone.
_PART_OF_A_LENGTH = compiled(
    rf"(?:(?:\d\)?|\b{CARDINAL})(?:~[-–]~| (?:to|or|and) )|\b(?:year|month|week)s?,? (?:and )?)$"
)
# "The effective date of such termination" is not the contract's.
OF_SOMETHING_ELSE = compiled(r" of (?!this\b|the agreement\b)")


def with_offsets(text: str, timexes: Sequence[Timex], forms: Sequence[Form]) -> list[Timex]:
    """A length that is counted from a known day gets its dates. Any other keeps its trigger."""
    timexes = list(timexes)
    # From the right, since a trigger may itself be counted from something.
    for index in reversed(range(len(timexes))):
        own, form = timexes[index], forms[index]
        if not isinstance(form, Length) or not (direction := _DIRECTION.match(text, own.end)):
            continue
        lead = _LEAD.search(text, max(0, own.start - _REACH), own.start)
        limit = lead.lastgroup if lead else None
        anniversary = text[own.start : own.end].lower().endswith("anniversary")
        if direction["of"] and limit != "within" and not anniversary:
            continue
        anchor = next(
            (t for t in timexes[index + 1 : index + 2] if t.start == direction.end()), None
        )
        words = _TRIGGER.match(text, direction.end())
        if not (anchor or words):
            continue
        own = replace(
            own,
            offset=" ".join(text[lead.start() if lead else own.start : direction.end()].split()),
            trigger=" ".join(
                (text[anchor.start : anchor.end] if anchor else words[0] if words else "").split()
            ),
        )
        if anchor:
            timexes[index + 1] = replace(anchor, is_trigger=True)
            day = None if OF_SOMETHING_ELSE.match(text, anchor.end) else exact_day(anchor.value)
            uncounted = text[own.start : own.end].isalpha()
            if uncounted or _PART_OF_A_LENGTH.search(text, max(0, own.start - _REACH), own.start):
                day = None
            with suppress(ValueError, OverflowError):
                own = _counted(own, form, day, -1 if direction["before"] else 1, limit)
        timexes[index] = own
    return timexes


def days_from(day: date, length: Length, sign: int = 1) -> date | None:
    """None for a length that the calendar alone can't count."""
    count, unit = length.count, length.unit
    if count and count % 1 and unit == "year":
        count, unit = 12 * count, "month"
    if not count or count % 1 or not length.on_calendar or unit in ("second", "minute", "hour"):
        return None
    return moved(day, unit, sign * int(count))


def _counted(own: Timex, length: Length, day: date | None, sign: int, limit: str | None) -> Timex:
    if not day or own.mod == "APPROX" or not (other := days_from(day, length, sign)):
        return own
    far = day_period(other)
    between = Bounds(*map(day_period, sorted((day, other))))
    if limit == "throughout":
        return replace(own, bounds=between)
    limit = {"MORE_THAN": "least", "LESS_THAN": "most"}.get(own.mod or "", limit)
    if limit == "least":
        limit = "not_before" if sign > 0 else "by"
    bounds, mod = {
        None: (Bounds(far, far), None),
        "by": (Bounds(None, far), "ON_OR_BEFORE"),
        "not_before": (Bounds(far, None), "ON_OR_AFTER"),
    }.get(limit, (between, "ON_OR_BEFORE" if sign > 0 else "ON_OR_AFTER"))
    return replace(own, type="DATE", value=other.isoformat(), bounds=bounds, mod=mod)
