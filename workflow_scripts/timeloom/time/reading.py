"""The strict reader of a table's cells, each of which is one date. `grammar` reads running text."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import cast, get_args

from timeloom.config.base import DateOrder
from timeloom.time.period import Granularity, Period, period_around
from timeloom.time.spelling import MONTHS


class AmbiguousDateError(ValueError):
    """Both of the first two numbers could be the month."""


_MONTH_NUMBERS = {
    name.lower(): number for number, month in enumerate(MONTHS, 1) for name in (month, month[:3])
} | {"sept": 9}
_YEAR = r"(?P<year>AD \d{1,3}|\d{1,4} BCE?|\d{4})"
_THE_YEAR = rf"(?:the year (?:of )?)?{_YEAR}"
_MONTH = rf"(?P<month>{'|'.join(_MONTH_NUMBERS)})\b\.?"
_DAY = r"(?:the )?(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_GAP = r"(?: ?, ?| of |[ /-])"
_TWO_NUMBERS = r"(?P<one>\d{1,2})(?P<mark>[./-]) ?(?P<two>\d{1,2})(?P=mark) ?(?P<year>\d{4})"

_CELL_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        # Wikidata writes 00 for a part that is unknown.
        r"(?P<year>-?\d{4})-(?:00|(?P<month>\d\d))-00",
        r"(?P<year>\d{4})[./-](?P<month>\d{1,2})[./-](?P<day>\d{1,2})",
        _TWO_NUMBERS,
        rf"{_DAY}(?: day)?{_GAP}{_MONTH}{_GAP}{_THE_YEAR}",
        rf"{_MONTH}[ -]{_DAY}{_GAP}{_THE_YEAR}",
        rf"{_YEAR}{_GAP}{_MONTH}[ -]{_DAY}",
        rf"{_MONTH}{_GAP}{_THE_YEAR}",
        r"(?P<year>\d{4})[/-](?P<month>\d{1,2})",
        r"(?P<month>\d{1,2})[./-](?P<year>\d{4})",
        _THE_YEAR,
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<year>-\d{1,4}|\d{3,4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d))?)?",
        r"(?P<year>-?\d{1,4})-(?:(?P<month>\d\d)|##)-##",
        # As PostgreSQL writes the years before 1, and pandas a column of years that has gaps.
        r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d) (?P<era>BC)",
        r"(?P<year>-?\d{3,4})\.0+",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:\.0|T?\d{6}Z?)",
    )
]
_ZONE = r"(?:Z|(?-i:[A-Z]{1,3}T|UTC)?(?:[+-]\d\d?(?::?\d\d)?)?)(?: \(?(?-i:[A-Z]{3,4})\)?)?"
_AROUND_THE_DATE = re.compile(
    # A weekday; Wikidata's sign; RDF's quotes and type; a time of day.
    r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? |^\"?\+0*(?=\d{4}-)|^\"|\"?\^\^\S+$"
    rf"|(?:T|,? (?:at )?)\d{{1,2}}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AP]\.?M\.?)? ?{_ZONE}"
    r"(?=(?: BC)?$|\"?\^\^|/\d)",
    re.IGNORECASE,
)
_WIKIDATA_PRECISIONS: dict[str, Granularity] = {"9": "year", "10": "month"}
_WIKIDATA_PRECISIONS |= dict.fromkeys(("11", "12", "13", "14"), "day")


def read_date(text: str, order: DateOrder | None = None) -> Period:
    """Read a text that is exactly one date, or raise ValueError. A time of day is dropped."""
    cleaned = _cleaned(text)
    if precise := re.fullmatch(r"(-?\d{4}-\d\d-\d\d)/(\d\d?)", cleaned):
        return with_precision(read_date(precise[1]), precise[2])
    for form in _CELL_FORMS:
        if match := form.fullmatch(cleaned):
            return _period(match, order)
    if re.match(r"-?\d*#+(-|$)", cleaned):
        raise ValueError("its year is masked")
    if re.fullmatch(r"\d{5}(\.\d+)?", cleaned):
        raise ValueError("it looks like a spreadsheet's day number; format the column as dates")
    if re.fullmatch(r"(\d{1,2}[./ -])?\w+[./ -]\d\d", cleaned):
        raise ValueError("write the year with four digits")
    raise ValueError("write it like 2011-03-04, 2011-03 or 2011")


def with_precision(period: Period, precision: str) -> Period:
    """Widen a period to a day, month or year, given by name or by Wikidata's number."""
    unit = _WIKIDATA_PRECISIONS.get(precision, precision)
    if unit not in get_args(Granularity):
        raise ValueError(f"its precision is {precision}, and not a day, a month or a year")
    coarser = period_around(period.first, cast(Granularity, unit))
    return coarser if coarser.last >= period.last else period


def date_reader(cells: Mapping[str, int], requested: DateOrder | None) -> Callable[[str], Period]:
    """Return a function that reads one file's dates. `cells` maps each date to its row.

    One date such as 25/03/2011 settles the order of day and month for the others. Dates with dots
    are settled separately, since they put the day first even beside American ones.
    """
    evidence_by_dotted: dict[bool, dict[DateOrder, str]] = {}
    for text, row in cells.items():
        if clue := _order_clue(text):
            dotted, order = clue
            evidence = evidence_by_dotted.setdefault(dotted, {})
            if order:
                evidence[order] = f"row {row} has {text}"
    orders: dict[bool, DateOrder | None] = {}
    for dotted, evidence in evidence_by_dotted.items():
        if requested and not (dotted and len(evidence_by_dotted) > 1):
            orders[dotted] = requested
        elif len(evidence) > 1:
            raise AmbiguousDateError(
                f"mixes day-first and month-first dates: {' and '.join(evidence.values())}. Correct"
                " them, or set `date_order` to list the rows that break it"
            )
        else:
            orders[dotted] = next(iter(evidence), None)
    return lambda text: read_date(text, orders.get("." in _cleaned(text)))


def order_clues(dates: Iterable[str]) -> tuple[str, ...]:
    """Return the few of a file's dates from which `date_reader` concludes what it does from all."""
    first_with_clue: dict[object, str] = {}
    for text in dates:
        if clue := _order_clue(text):
            first_with_clue.setdefault(clue, text)
    return tuple(first_with_clue.values())


def _order_clue(text: str) -> tuple[bool, DateOrder | None] | None:
    """For a date in numbers alone, return whether it has dots, and the order that it shows."""
    match = re.fullmatch(_TWO_NUMBERS, _cleaned(text))
    return (match["mark"] == ".", shown_order(text)) if match else None


def shown_order(text: str) -> DateOrder | None:
    """Return the order of day and month that a date such as 25/03/2011 reveals, if it does."""
    if match := re.fullmatch(_TWO_NUMBERS, _cleaned(text)):
        one, two = int(match["one"]), int(match["two"])
        if min(one, two) <= 12 < max(one, two) <= 31:
            return "day_first" if one > two else "month_first"
    return None


def _cleaned(text: str) -> str:
    return _AROUND_THE_DATE.sub("", " ".join(text.split()))


def _period(match: re.Match[str], order: DateOrder | None) -> Period:
    parts = match.groupdict()
    written_year = parts["year"].upper()
    year = int(written_year.strip("ADBCE "))
    if "BC" in written_year or parts.get("era"):
        year = 1 - year
    month, day = parts.get("month"), parts.get("day")
    if "one" in parts:
        # Dates with dots put the day first wherever they are in use.
        order = order or ("day_first" if parts["mark"] == "." else shown_order(match[0]))
        day, month = parts["one"], parts["two"]
        if order is None and int(day) != int(month) and max(int(day), int(month)) <= 12:
            raise AmbiguousDateError("its day and month can't be told apart")
        if order == "month_first":
            day, month = month, day
    month_number = None if month is None else int(_MONTH_NUMBERS.get(month.lower(), month))
    try:
        return Period.of(year, month_number, None if day is None else int(day))
    except ValueError:
        raise ValueError("there is no such date") from None
