"""A CSV, TSV, xlsx or Parquet file as numbered rows of text."""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import read_user_text
from timeloom.storage.tables import read_parquet

Row = tuple[int, list[str]]
FEWEST_COLUMNS = 4

_DELIMITERS = "\t,;|"
_SAMPLE_ROWS = 200
_SHEET_ROWS = 2**20
_OTHER_FORMATS = {".xls", ".ods", ".numbers", ".json", ".jsonl", ".zip", ".gz", ".pdf"}


def read_grid(
    path: Path, sheet: str | None = None, fewest_columns: int = FEWEST_COLUMNS
) -> list[Row]:
    """The rows that aren't blank, numbered as an editor or a spreadsheet shows them."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise InputError(f"{path}: {suffix} is not read. Save it as CSV, TSV, xlsx or Parquet.")
    limits.check_size(path, limits.TABLE_FILE)
    if suffix in (".xlsx", ".xlsm"):
        return _workbook_rows(path, sheet, fewest_columns)
    return _filled(
        _parquet_rows(path) if suffix == ".parquet" else _delimited_rows(path, fewest_columns)
    )


def _filled(rows: Iterable[Row]) -> list[Row]:
    return [(number, cells) for number, cells in rows if any(map(str.strip, cells))]


def _lines(text: str) -> Iterator[str]:
    """With their endings. StringIO would first copy the text, at four bytes a character."""
    return (line[0] for line in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))


def _delimited_rows(path: Path, fewest: int) -> Iterator[Row]:
    text = read_user_text(path)
    limits.check_rows(path, max(text.count("\n"), text.count("\r")), limits.TABLE_ROWS)
    delimiter = max(
        _DELIMITERS, key=lambda candidate: _rows_of_equal_width(text, candidate, fewest)
    )
    # Strict, because an unclosed quote would otherwise swallow the rows after it.
    reader = csv.reader(_lines(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            # Names and dates recur, and one string for each takes a third of the memory.
            yield number, [*map(sys.intern, cells)]
            number = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise InputError(
                f"{path}, row {number}: a cell is over the limit of {csv.field_size_limit():,}"
                " characters, or its opening quote is never closed."
            ) from error
        raise InputError(
            f"{path}, row {number}: a quoted value doesn't end where its cell does ({error})."
            ' Put the whole cell in quotes and double the quotes inside: "A ""B"" C".'
        ) from error


def _rows_of_equal_width(text: str, delimiter: str, fewest: int) -> int:
    lines = islice(_lines(text[:100_000]), _SAMPLE_ROWS)
    widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
    return max((count for width, count in widths.items() if width >= fewest), default=0)


def _sheets(path: Path) -> Iterator[tuple[str, list[Row]]]:
    import openpyxl

    limits.check_unpacked(path, limits.UNPACKED_WORKBOOK)
    with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as workbook:
        for worksheet in workbook.worksheets:
            # Some writers state a wrong size, at which reading would stop.
            worksheet.reset_dimensions()
            rows = enumerate(([_as_text(value) for value in row] for row in worksheet.values), 1)
            yield worksheet.title, _filled(islice(rows, _SHEET_ROWS))
            if next(rows, None):
                raise InputError(f"{path} is over the limit of {_SHEET_ROWS:,} rows in a sheet.")


def _workbook_rows(path: Path, sheet: str | None, fewest: int) -> list[Row]:
    try:
        sheets = dict(_sheets(path))
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl have no common base
        raise InputError(f"{path} is damaged, encrypted or not an xlsx workbook.") from error
    if sheet is not None:
        if sheet not in sheets:
            raise InputError(f"{path} has no sheet {sheet!r}. Its sheets: {', '.join(sheets)}.")
        return sheets[sheet]
    tables = [n for n, rows in sheets.items() if any(len(c) >= fewest for _, c in rows)]
    if len(tables) > 1:
        raise InputError(f"{path} has tables in {', '.join(tables)}. Choose one with `sheet`.")
    return sheets[tables[0]] if tables else []


def _parquet_rows(path: Path) -> Iterator[Row]:
    table = read_parquet(path, limits.TABLE_ROWS)
    yield 0, table.column_names
    # Python's dates can't hold the years before 1.
    columns = [c.cast(pa.string()) if pa.types.is_date(c.type) else c for c in table.columns]
    try:
        lists = [column.to_pylist() for column in columns]
    except (ValueError, OverflowError) as error:
        raise InputError(f"{path} has a value that can't be read: {error}") from error
    for number, values in enumerate(zip(*lists, strict=True), 1):
        yield number, [_as_text(value) for value in values]


def _as_text(value: Any) -> str:
    if value is None or value != value:  # NaN
        return ""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
