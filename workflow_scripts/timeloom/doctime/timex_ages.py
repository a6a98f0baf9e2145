"""How long before the document's date each time expression lies, as a cue for the parser."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from enum import IntEnum

from timeloom.corpora.tdg import EVENT
from timeloom.nlp.annotations import Node
from timeloom.time.grammar.resolution import find_timexes
from timeloom.time.grammar.setting import Setting
from timeloom.time.grammar.tense import Leaning
from timeloom.time.grammar.values import Bounds, day_period, exact_day

# The most days ago of SAME_DAY, DAY_BEFORE, WEEK_BEFORE, MONTH_BEFORE and YEAR_BEFORE.
_MOST_DAYS = (0, 1, 7, 31, 365)
# "Yesterday" has its age whatever the document's date, so any two days far apart will show it.
_ANY_DAYS = date(1901, 6, 12), date(2901, 6, 15)


class Age(IntEnum):
    """Trained parsers depend on these numbers. AROUND is a period that holds the document's day."""

    UNKNOWN = 0
    SAME_DAY = 1
    DAY_BEFORE = 2
    WEEK_BEFORE = 3
    MONTH_BEFORE = 4
    YEAR_BEFORE = 5
    EARLIER = 6
    AROUND = 7
    LATER = 8


def age_of(bounds: Bounds, written: date) -> Age:
    """A period that is over is as old as its middle."""
    (first, last), today = bounds.days, day_period(written).first
    if first is None or last is None:
        return Age.UNKNOWN
    if first > today:
        return Age.LATER
    if first < last and today <= last:
        return Age.AROUND
    return Age(Age.SAME_DAY + bisect_left(_MOST_DAYS, today - (first + last) // 2))


def stated_day(words: Sequence[str]) -> date | None:
    """Return the day that some words name in full, as a document's first line does."""
    timexes = find_timexes(_as_text(words), Setting())
    return exact_day(timexes[0].value) if timexes else None


def timex_ages(words: Sequence[str], nodes: Sequence[Node]) -> list[Age]:
    """Return each node's age. The first node is the document's date."""
    written = stated_day(words[nodes[0].start : nodes[0].end])
    ages = [Age.UNKNOWN]
    for start, end, kind in nodes[1:]:
        days = () if kind == EVENT else (written,) if written else _ANY_DAYS
        readings = {_age_in_words(words[start:end], day) for day in days}
        ages.append(readings.pop() if len(readings) == 1 else Age.UNKNOWN)
    return ages


def _age_in_words(words: Sequence[str], written: date) -> Age:
    setting = Setting(written, leaning=lambda _: Leaning.NEITHER)
    for timex in find_timexes(f"on {_as_text(words)}", setting):
        return Age.AROUND if timex.value == "PRESENT_REF" else age_of(timex.bounds, written)
    return Age.UNKNOWN


def _as_text(words: Sequence[str]) -> str:
    return " ".join(words).replace(" ,", ",")
