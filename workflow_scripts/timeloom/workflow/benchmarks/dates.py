"""The speed and accuracy of date finders on the same text."""

import re
import time
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

import datefinder
from dateparser.search import search_dates

from timeloom.api.dates import find_dates
from timeloom.corpora.tdg import TIMEX
from timeloom.corpora.timeml import Tag, TimeML
from timeloom.time.grammar.values import exact_day

_CALENDAR_DATE = re.compile(r"(?:BC)?\d{4}(?:-\d\d){0,2}")
_WARM_UP = "The board met on 3 May 2019, and again two days ago."


class FoundDate(NamedTuple):
    """`value` is in ISO 8601. One that `is_padded` is a day even where the text names a year."""

    start: int
    end: int
    value: str
    is_padded: bool


Finder = Callable[[str, datetime | None], list[FoundDate]]


def by_timeloom(text: str, written: datetime | None) -> list[FoundDate]:
    rows = find_dates(text, written)[["start_char", "end_char", "value"]].itertuples(index=False)
    return [FoundDate(start, end, value.partition("T")[0], False) for start, end, value in rows]


def by_dateparser(text: str, written: datetime | None) -> list[FoundDate]:
    """It is told the language and that news is of the past. It gives words, but no offsets."""
    settings = {"PREFER_DATES_FROM": "past"} | ({"RELATIVE_BASE": written} if written else {})
    dates, position = [], 0
    for words, moment in search_dates(text, languages=["en"], settings=settings) or []:
        if match := re.compile(r"\s+".join(map(re.escape, words.split()))).search(text, position):
            dates.append(FoundDate(*match.span(), moment.date().isoformat(), True))
            position = match.end()
    return dates


def by_datefinder(text: str, written: datetime | None) -> list[FoundDate]:
    dates = datefinder.find_dates(text, index=True, base_date=written)
    return [
        FoundDate(start, end, moment.date().isoformat(), True) for moment, (start, end) in dates
    ]


FINDERS: dict[str, Finder] = {
    "timeloom": by_timeloom,
    "dateparser": by_dateparser,
    "datefinder": by_datefinder,
}


def measure(finder: Finder, documents: Sequence[TimeML]) -> dict[str, float]:
    """Words a second of processor time, and the shares of gold calendar dates right and wrong.

    `spurious` counts the dates that were found where the gold data has no time expression at all.
    """
    finder(_WARM_UP, None)
    seconds, outcomes, spurious = 0.0, Counter[str](), 0
    for document in documents:
        day = exact_day(document.creation_time or "")
        written = datetime(day.year, day.month, day.day) if day else None
        started = time.process_time()
        found = finder(document.text, written)
        seconds += time.process_time() - started
        dates = [date for date in found if _CALENDAR_DATE.fullmatch(date.value)]
        gold = [tag for tag in document.tags if tag.kind == TIMEX]
        outcomes.update(outcome(tag, dates) for tag in gold if _CALENDAR_DATE.fullmatch(tag.value))
        spurious += sum(not any(_overlap(tag, date) for tag in gold) for date in dates)
    words = sum(len(document.text.split()) for document in documents)
    return {
        "words": words,
        "words_per_second": words / seconds,
        "dates": outcomes.total(),
        "right": outcomes["right"] / outcomes.total(),
        "wrong": outcomes["wrong"] / outcomes.total(),
        "spurious": spurious,
    }


def outcome(gold: Tag, dates: Sequence[FoundDate]) -> str:
    """Whether the dates found at a gold one are "right" or "wrong", or it is "missed".

    A padded date is right if it lies in the gold year or month.
    """
    values = {
        date.value[: len(gold.value)] if date.is_padded else date.value
        for date in dates
        if _overlap(gold, date)
    }
    if not values:
        return "missed"
    return "right" if gold.value in values else "wrong"


def _overlap(tag: Tag, date: FoundDate) -> bool:
    return date.start < tag.end and tag.start < date.end
