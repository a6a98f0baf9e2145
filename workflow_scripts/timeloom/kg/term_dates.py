"""A term's start and end: in one cell, or in columns whose headings aren't known."""

import re
from collections.abc import Sequence

from timeloom.config.settings import Role
from timeloom.kg.headings import Candidates, free_columns
from timeloom.kg.layout import Part, column_cells
from timeloom.storage.delimited import Row
from timeloom.time.reading import AmbiguousDateError, read_date

_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
# These dates are about a life or a record, whatever their order.
_OTHER_DATES = re.compile(
    r"birth|born|dob|death|died|dod|updat|modif|creat|check|verif|review|retriev|publish|filed"
    r"|asof|found|announc|promot|^(date|year)$"
)
# A bare hyphen parts two dates only after a year and before a year, a word or nothing.
_SPAN_DASH = re.compile(
    r"\s*[–—]\s*|\s+(?:--?|to|until)(?:\s+|$)|(?<=\d{4})-(?=\d{4}|[A-Za-z?]|$)", re.IGNORECASE
)


def dates_by_content(names: Sequence[str], rows: Sequence[Row], found: Candidates) -> Candidates:
    """Return the start or the end that the headings left open, if the cells show it.

    Of two columns of dates, the start is the one whose year is never the later.
    """
    starts, ends = found.get("start", []), found.get("end", [])
    if (starts and ends) or found.get("date"):
        return {}
    free = [
        position
        for position, key in free_columns(names, found).items()
        # A year in place of a heading means that the table has no header.
        if not (_OTHER_DATES.search(key) or _YEAR.search(key)) and _holds_dates(rows, position)
    ]
    if starts:
        return {"end": [end for end in free if _precedes(rows, starts[0], end)]}
    if ends:
        return {"start": [start for start in free if _precedes(rows, start, ends[0])]}
    if len(free) == 2:
        for start, end in (free, free[::-1]):
            if _precedes(rows, start, end):
                return {"start": [start], "end": [end]}
    return {}


def _holds_dates(rows: Sequence[Row], position: int) -> bool:
    """Words such as "present" may stand among the dates, but other numbers may not."""
    cells = [cell for cell in column_cells(rows, position) if re.search(r"\d", cell)]
    return bool(cells) and all(_YEAR.search(cell) and _is_date(cell) for cell in cells)


def _is_date(cell: str) -> bool:
    try:
        read_date(cell)
    except ValueError as error:
        return isinstance(error, AmbiguousDateError)
    return True


def _precedes(rows: Sequence[Row], start_at: int, end_at: int) -> bool:
    years = (
        (_YEAR.search(cells[start_at]), _YEAR.search(cells[end_at]))
        for _, cells in rows
        if len(cells) > max(start_at, end_at)
    )
    return all(start[0] <= end[0] for start, end in years if start and end)


def holds_spans(rows: Sequence[Row], position: int) -> bool:
    return any(
        len(_SPAN_DASH.split(cell)) > 1 for cell in column_cells(rows, position) - {"–", "—"}
    )


def span_parts(span: Part) -> dict[Role, Part]:
    """Read both dates from one cell, such as "2000–2014", "1998–03" or "2011–present"."""

    def dates(cells: list[str]) -> tuple[str, str]:
        text = span.read(cells).strip()
        if since := re.fullmatch(r"since\s+(.*)", text, re.IGNORECASE):
            return since[1], "present"
        # "2001-04" might be April, or the years to 2004, and is left for the reader to refuse.
        if re.fullmatch(r"\d{4}[-/]\d\d", text):
            return f"{text} (write both years in full)", ""
        start, *rest = _SPAN_DASH.split(text, maxsplit=1)
        end = rest[0] if rest else start
        if re.fullmatch(r"\d{4}", start) and re.fullmatch(r"\d\d", end):
            end = str(int(start) + (int(end) - int(start)) % 100)
        return start, end

    return {
        "start": span._replace(read=lambda cells: dates(cells)[0]),
        "end": span._replace(read=lambda cells: dates(cells)[1]),
    }
