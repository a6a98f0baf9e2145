"""The ways in which a question may write a date."""

import functools

from timeloom.time.period import Granularity, Period

MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

_IN_WORDS: dict[Granularity, tuple[str, ...]] = {
    "day": (
        "{day} {month} {year}",
        "{day} {short} {year}",
        "{month} {day}, {year}",
        "{short} {day}, {year}",
        "{month} {ordinal}, {year}",
        "{short} {ordinal}, {year}",
        "{ordinal} {month} {year}",
        "the {ordinal} of {month} {year}",
    ),
    "month": (
        "{month} {year}",
        "{short} {year}",
        "{dotted} {year}",
        "{month}, {year}",
        "{short}, {year}",
        "{month} of {year}",
    ),
    "year": ("{year}", "the year {year}"),
}
# Forms like 03/04/2011 are left out, because their day and month are ambiguous.
_IN_DIGITS: dict[Granularity, tuple[str, ...]] = {
    "day": ("{year}-{number:02}-{day:02}", "{day:02}.{number:02}.{year}"),
    "month": ("{year}-{number:02}",),
    "year": (),
}


@functools.cache
def spellings(period: Period) -> list[str]:
    """Return the unambiguous ways to write a period."""
    year, number, day = (*period.parts, 1, 1)[:3]
    month = MONTHS[number - 1]
    suffix = "th" if 11 <= day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day % 10, "th")
    values = {
        "year": _spelled_year(year),
        "month": month,
        "short": month[:3],
        "dotted": month if len(month) == 3 else f"{month[:3]}.",
        "number": number,
        "day": day,
        "ordinal": f"{day}{suffix}",
    }
    patterns = _IN_WORDS[period.granularity]
    if year >= 1000:
        patterns += _IN_DIGITS[period.granularity]
    return [pattern.format_map(values) for pattern in patterns]


def _spelled_year(year: int) -> str:
    if year >= 1000:
        return str(year)
    return f"AD {year}" if year > 0 else f"{1 - year} BC"
