"""The dates that documents are given: by their files' metadata, or by a table of `file,date`."""

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, date, datetime
from email.utils import parsedate_to_datetime
from itertools import dropwhile
from pathlib import Path, PurePosixPath

from timeloom.config.base import DateOrder
from timeloom.errors import InputError
from timeloom.kg.grids import read_grid
from timeloom.time.period import Period
from timeloom.time.reading import AmbiguousDateError, date_reader, read_date
from timeloom.time.timex.values import date_of

_NAME_COLUMNS = ("file", "filename", "path", "document")


def read_day(written: str, order: DateOrder | None = None) -> date:
    """The day of a date or a timestamp that a file declares. Raises ValueError with the cause."""
    if seconds := re.fullmatch(r"(\d{9,10})(?:\.\d+)?|(\d{9,10})\d{3}(?:\.0)?", written.strip()):
        return datetime.fromtimestamp(int(seconds[1] or seconds[2]), UTC).date()
    # The dates of mail and feeds, in their many forms.
    if re.search(r"[A-Za-z]{3} .*\d:\d\d", written) and re.search(r"\b\d{4}\b", written):
        with suppress(ValueError):
            return parsedate_to_datetime(written).date()
    return _whole_day(functools.partial(read_date, order=order), written)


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
    """By the documents' `names`. A row that fits none of them keeps its own name."""
    grid = read_grid(path, encoding=encoding, fewest_columns=2).rows
    below_title = dropwhile(lambda row: "date" not in (c.strip().lower() for c in row[1]), grid)
    (_, header), *rows = list(below_title) or [(0, [])]
    titles = [title.strip().lower() for title in header]
    name_column = next((titles.index(title) for title in _NAME_COLUMNS if title in titles), None)
    if name_column is None or "date" not in titles:
        raise InputError(f"{path} must have the columns file and date.")
    cells = [(n, _cell(row, name_column), _cell(row, titles.index("date"))) for n, row in rows]
    try:
        read = date_reader({written: number for number, _, written in cells}, order)
    except AmbiguousDateError as error:
        raise InputError(f"{path} {error}.") from None
    endings = defaultdict(list)
    for name in names:
        endings[_composed(PurePosixPath(name).name)].append(name)
    dates: dict[str, date] = {}
    for number, file, written in cells:
        try:
            name = _named(file.replace("\\", "/").removeprefix("./"), endings)
            if written and dates.setdefault(name, day := _whole_day(read, written)) != day:
                raise ValueError(f"an earlier row gives {file} another date")
        except ValueError as error:
            raise InputError(f"{path}, row {number} ({file}, {written}): {error}.") from None
    return dates


def _cell(row: list[str], column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def _composed(name: str) -> str:
    """macOS keeps an accent apart from its letter in the names of files."""
    return unicodedata.normalize("NFC", name)


def _named(file: str, endings: dict[str, list[str]]) -> str:
    """A row may have more of the path than the document's name has, or less."""
    file = _composed(file)
    alike = endings.get(PurePosixPath(file).name, [])
    if longer := [name for name in alike if f"/{file}".endswith(f"/{_composed(name)}")]:
        return max(longer, key=len)
    shorter = [name for name in alike if _composed(name).endswith(f"/{file}")]
    if len(shorter) > 1:
        raise ValueError(f"it may be {shorter[0]} or {shorter[1]}; give its folder too")
    return shorter[0] if shorter else file
