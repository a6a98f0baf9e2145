"""The dates that documents are given: by their files' metadata, or by a table of `file,date`."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from itertools import dropwhile
from pathlib import Path, PurePosixPath

from timeloom.config.base import DateOrder
from timeloom.errors import InputError
from timeloom.kg.grids import read_grid
from timeloom.time.grammar.values import date_of
from timeloom.time.period import Period
from timeloom.time.reading import AmbiguousDateError, date_reader, read_date

_NAME_COLUMNS = ("file", "filename", "path", "document")


def day_reader(declared: Iterable[str], order: DateOrder | None) -> Callable[[str], date]:
    """Returns a reader for the dates that one file's records declare. It raises ValueError.

    As in a table, one record's 25/03/2021 settles the order of day and month for the others.
    """
    try:
        read = date_reader({written: row for row, written in enumerate(declared, 1)}, order)
    except AmbiguousDateError:
        # The file mixes both orders, so only the dates that show their own can be read.
        read = read_date
    return functools.partial(_declared_day, read)


def _declared_day(read: Callable[[str], Period], written: str) -> date:
    if seconds := re.fullmatch(r"(\d{9,10})(?:\.\d+)?|(\d{9,10})\d{3}(?:\.0)?", written.strip()):
        return datetime.fromtimestamp(int(seconds[1] or seconds[2]), UTC).date()
    # Mail and feeds write their dates as in RFC 2822, with many variations.
    if re.search(r"[A-Za-z]{3} .*\d:\d\d", written) and re.search(r"\b\d{4}\b", written):
        with suppress(ValueError):
            return parsedate_to_datetime(written).date()
    return _whole_day(read, written)


def _whole_day(read: Callable[[str], Period], written: str) -> date:
    try:
        period = read(written)
    except AmbiguousDateError as error:
        raise ValueError(f"{error}; set date_order to day_first or month_first") from None
    if period.granularity != "day":
        raise ValueError("it has no day")
    try:
        return date_of(period.first)
    except OverflowError:
        raise ValueError("its year is before 1") from None


def read_date_table(
    path: Path, names: Collection[str], order: DateOrder | None, encoding: str | None = None
) -> dict[str, date]:
    """Reads a table of `file,date`, and returns its dates by the documents' `names`.

    A row that matches no document is returned under the name that it gives.
    """
    grid = read_grid(path, encoding=encoding, fewest_columns=2).rows
    from_header = list(dropwhile(lambda row: "date" not in _as_titles(row[1]), grid))
    titles = _as_titles(from_header[0][1]) if from_header else []
    name_column = next((titles.index(title) for title in _NAME_COLUMNS if title in titles), None)
    if name_column is None or "date" not in titles:
        raise InputError(f"{path} must have the columns file and date.")
    date_column = titles.index("date")
    cells = [
        (number, _cell(row, name_column), _cell(row, date_column))
        for number, row in from_header[1:]
    ]
    try:
        read = date_reader({written: number for number, _, written in cells}, order)
    except AmbiguousDateError as error:
        raise InputError(f"{path} {error}.") from None
    by_file_name = defaultdict(list)
    for name in names:
        by_file_name[_composed(PurePosixPath(name).name)].append(name)
    dates: dict[str, date] = {}
    for number, file, written in cells:
        try:
            name = _document_for(file.replace("\\", "/").removeprefix("./"), by_file_name)
            if not written:
                continue
            day = _whole_day(read, written)
            if dates.setdefault(name, day) != day:
                raise ValueError(f"an earlier row gives {file} another date")
        except ValueError as error:
            raise InputError(f"{path}, row {number} ({file}, {written}): {error}.") from None
    return dates


def _as_titles(row: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in row]


def _cell(row: list[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _composed(name: str) -> str:
    """Joins accents to their letters, which macOS stores apart in the names of files."""
    return unicodedata.normalize("NFC", name)


def _document_for(file: str, by_file_name: dict[str, list[str]]) -> str:
    """Returns the document that a row names. The row may give more of the path, or less of it."""
    file = _composed(file)
    candidates = by_file_name.get(PurePosixPath(file).name, [])
    if with_less_path := [
        name for name in candidates if f"/{file}".endswith(f"/{_composed(name)}")
    ]:
        return max(with_less_path, key=len)
    with_more_path = [name for name in candidates if _composed(name).endswith(f"/{file}")]
    if len(with_more_path) > 1:
        raise ValueError(
            f"it may be {with_more_path[0]} or {with_more_path[1]}; give its folder too"
        )
    return with_more_path[0] if with_more_path else file
