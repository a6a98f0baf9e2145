"""Giving a time of day the day that stands beside it, as in "from 9 a.m. to 5 p.m. on Friday"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from timeloom.time.grammar.forms import Clock, Form
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.values import clock_in_part_of_day

_DAY = re.compile(r"(?P<day>\w+-\w+-[\dX]+)(?:(?P<part>T[A-Z]+)|(?P<time>T\d.*))?")
_TO_ITS_DAY = compiled(
    r"[\s,]*(?:\(.{0,30}\)[\s,]*)?(?:[\w\x20]{1,20} time,? )?(?:on|at|of|from|between)?~"
)
_TO_A_LATER_TIME = compiled(r"~(?:[-–—]|to|until|till|and|or)~")
_LONGEST_GAP = 80


def with_days_of_clocks(text: str, timexes: Sequence[Timex], forms: Sequence[Form]) -> list[Timex]:
    """`forms` are those of the timexes. A day that follows a time outranks one before it."""
    timexes = list(timexes)
    for index in reversed(range(len(timexes))):
        if isinstance(forms[index], Clock):
            neighbours = timexes[index + 1 : index + 2] + timexes[max(0, index - 1) : index]
            on_days = (_on_day_of(text, timexes[index], other) for other in neighbours)
            timexes[index] = next(filter(None, on_days), timexes[index])
    return timexes


def _on_day_of(text: str, clock: Timex, other: Timex) -> Timex | None:
    start, end = min(clock.end, other.end), max(clock.start, other.start)
    if end - start > _LONGEST_GAP or not (day := _DAY.fullmatch(other.value)):
        return None
    if day["time"]:
        is_close = other.start > clock.start and _TO_A_LATER_TIME.fullmatch(text, start, end)
    else:
        is_close = _TO_ITS_DAY.fullmatch(text, start, end)
    if not is_close:
        return None
    time = clock.value[clock.value.index("T") :]
    if ":" in time and not re.search(r"(?i)[ap]\.?m", text[clock.start : clock.end]):
        time = clock_in_part_of_day(time, day["part"] or "")
    return replace(clock, value=day["day"] + time, covers=other.covers, ambiguous=other.ambiguous)
