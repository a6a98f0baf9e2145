"""Lengths of time, in days and in ISO 8601."""

import calendar
from collections.abc import Iterable

from timeloom.time.period import GRANULARITIES, Granularity, Period, period_around

_DAYS_IN_A_MONTH = 30

Term = tuple[Period, Period]


def merged(terms: Iterable[Term]) -> list[Term]:
    """Join the terms that overlap, so that no day counts twice."""
    joined: list[Term] = []
    for start, end in sorted(terms):
        if joined and start.first <= joined[-1][1].first:
            joined[-1] = joined[-1][0], max(joined[-1][1], end)
        else:
            joined.append((start, end))
    return joined


def days_in(terms: Iterable[Term]) -> int:
    return sum(max(0, end.first - start.first) for start, end in merged(terms))


def iso_length(terms: Iterable[Term], unit: Granularity | None = None) -> str:
    """Return the terms' total length, no finer than their dates. A `unit` rounds it down."""
    terms = merged(terms)
    coarsest = max(
        (GRANULARITIES.index(date.granularity) for term in terms for date in term), default=0
    )
    if unit == "day" and not coarsest:
        return f"P{days_in(terms)}D"
    differences = [_difference(*term) for term in terms]
    months, days = sum(pair[0] for pair in differences), sum(pair[1] for pair in differences)
    if len(terms) > 1:
        months, days = months + days // _DAYS_IN_A_MONTH, days % _DAYS_IN_A_MONTH
    if unit == "year":
        return f"P{months // 12}Y"
    if unit == "month" and coarsest < 2:
        return f"P{months}M"
    amounts = zip((months // 12, months % 12, days), "YMD", strict=True)
    text = "".join(f"{amount}{letter}" for amount, letter in amounts if amount)
    return f"P{text or '0' + 'DMY'[coarsest]}"


def _difference(start: Period, end: Period) -> tuple[int, int]:
    """Return the whole months and the further days from one date to another."""
    unit = max(start.granularity, end.granularity, key=GRANULARITIES.index)
    first, last = period_around(start.first, unit), period_around(max(start, end).first, unit)
    (year, month, day), (end_year, end_month, end_day) = (
        period_around(date.first, "day").parts for date in (first, last)
    )
    months = 12 * (end_year - year) + end_month - month - (end_day < day)
    year, month = divmod(12 * year + month - 1 + months, 12)
    longest = calendar.monthrange(2000 + year % 400, month + 1)[1]
    return months, last.first - Period.of(year, month + 1, min(day, longest)).first
