"""Finding the dates and date ranges that a question names."""

import re
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.time.grammar.questions import QuestionDate, stated_dates
from timeloom.time.period import Period

_DASH = re.compile(r" ?[-–—] ?")


class DateRange(NamedTuple):
    """The periods from `first` to `last`, written at the offsets `start` to `end` of a question."""

    start: int
    end: int
    first: Period
    last: Period


def find_date_ranges(text: str, order: DateOrder | None = None) -> list[DateRange]:
    """Find the dates of a question. Two with a dash between them are one range.

    A date that can't be read raises ValueError.
    """
    dates: list[QuestionDate] = []
    for date in stated_dates(text, order):
        if dates and _DASH.fullmatch(text, dates[-1].end, date.start):
            dates[-1] = dates[-1]._replace(end=date.end, last=date.last, grain=None)
        else:
            dates.append(date)
    return [DateRange(date.start, date.end, date.first, date.last) for date in dates]
