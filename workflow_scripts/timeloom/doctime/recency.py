"""Roughly where a time expression lies from the document's date, as a feature for the parser."""

import re
from datetime import date
from enum import IntEnum

from timeloom.time.spelling import MONTHS

_MONTHS = [name.lower() for name in MONTHS]
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_YEAR = re.compile(r"\b(1\d|20)\d\d\b")
_DAY = re.compile(r"\b([12]?\d|3[01])(?:st|nd|rd|th)?\b")


class Recency(IntEnum):
    UNKNOWN = 0
    SAME_DAY = 1
    DAY_BEFORE = 2
    WEEK_BEFORE = 3
    MONTH_BEFORE = 4
    YEAR_BEFORE = 5
    EARLIER = 6
    AROUND = 7
    LATER = 8


_PHRASES = {
    r"\b(today|tonight|this (morning|afternoon|evening))\b": Recency.SAME_DAY,
    r"\b(yesterday|last night)\b": Recency.DAY_BEFORE,
    r"\b(tomorrow|next)\b": Recency.LATER,
    r"\b(last week(end)?|(days?|weeks?) ago)\b": Recency.MONTH_BEFORE,
    r"\b(last month|months? ago)\b": Recency.YEAR_BEFORE,
    r"\b(last year|years? ago)\b": Recency.EARLIER,
    r"\b(this|now|currently)\b": Recency.AROUND,
}


def _parts(text: str) -> tuple[int | None, int | None, int | None]:
    year, day, words = _YEAR.search(text), _DAY.search(text), text.split()
    month = next((_MONTHS.index(word) + 1 for word in words if word in _MONTHS), None)
    return int(year[0]) if year else None, month, int(day[1]) if day and month else None


def recency(expression: str, creation_time: str) -> Recency:
    text = expression.lower()
    for pattern, found in _PHRASES.items():
        if re.search(pattern, text):
            return found
    try:
        written = date(*(part or 0 for part in _parts(creation_time.lower())))
    except ValueError:
        return Recency.UNKNOWN
    year, month, day = _parts(text)
    weekday = next((_WEEKDAYS.index(word) for word in text.split() if word in _WEEKDAYS), None)
    if month:
        months = 12 * (written.year - (year or written.year)) + written.month - month
        if not months and not day:
            return Recency.AROUND
        days = round(30.4 * months) + written.day - (day or 15)
    elif year:
        if year == written.year:
            return Recency.AROUND
        days = 366 * (written.year - year)
    elif weekday is not None:
        days = (written.weekday() - weekday) % 7
    else:
        return Recency.UNKNOWN
    return Recency.LATER if days < 0 else Recency(1 + sum(days > d for d in (0, 1, 7, 31, 365)))
