"""A table in any of the formats that are read, as numbered rows of text."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import (
    GZIP_SUFFIXES,
    UTF_8,
    content_suffix,
    numbered_json_values,
    read_decoded,
    storable,
)
from timeloom.storage.delimited import Row, delimited_rows, find_delimiter
from timeloom.storage.tables import read_parquet
from timeloom.time.period import period_around

# A fact has four parts, but three columns can do: `Mayor,From,To`.
USUAL_COLUMNS, FEWEST_COLUMNS = 4, 3

_WORKBOOKS, _JSON = (".xlsx", ".xlsm"), (".json", ".jsonl", ".ndjson")
_OTHER_FORMATS = {".xls", ".ods", ".numbers", ".zip", ".bz2", ".xz", ".zst", ".tar", ".pdf"}


class Grid(NamedTuple):
    """The rows that aren't blank, numbered as an editor or a spreadsheet shows them.

    `encoding` is that of a text file that isn't UTF-8. A file that `has_semicolons` between its
    cells often has decimal commas.
    """

    rows: list[Row]
    encoding: str | None = None
    has_semicolons: bool = False


def read_grid(
    path: Path,
    sheet: str | None = None,
    encoding: str | None = None,
    fewest_columns: int = USUAL_COLUMNS,
) -> Grid:
    """Read a table in the format that its suffix names."""
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    suffix = content_suffix(path)
    if suffix in _OTHER_FORMATS:
        raise InputError(
            f"{path}: {suffix} is not read. Save it as CSV, TSV, JSON Lines, xlsx or Parquet."
        )
    if suffix in (*_WORKBOOKS, ".parquet") and path.suffix.lower() in GZIP_SUFFIXES:
        raise InputError(f"{path}: only text is read gzipped. Unpack it.")
    limits.check_size(path, limits.TABLE_FILE)
    if suffix in _WORKBOOKS:
        from timeloom.kg.workbooks import workbook_rows  # openpyxl is slow to import

        return Grid(workbook_rows(path, sheet, fewest_columns))
    if suffix == ".parquet":
        return table_grid(path, read_parquet(path, within_limits=True))
    text, used_encoding = read_decoded(path, limits.TABLE_FILE, encoding)
    rows = _json_rows(path, text) if suffix in _JSON else delimited_rows(path, text, fewest_columns)
    return Grid(
        _without_blank_rows(rows),
        None if used_encoding == UTF_8 else used_encoding,
        suffix not in _JSON and find_delimiter(text, fewest_columns) == ";",
    )


def table_grid(path: Path, table: pa.Table) -> Grid:
    """Turn an Arrow table into rows of text, with its column names as row 0."""
    try:
        columns = [_column_text(*named) for named in zip(table.schema, table.columns, strict=True)]
    except (ValueError, OverflowError) as error:
        raise InputError(f"{path} has a value that can't be read: {error}") from error
    rows = enumerate(map(list, zip(*columns, strict=True)), 1)
    return Grid(_without_blank_rows([(0, table.column_names), *rows]))


def _without_blank_rows(rows: Iterable[Row]) -> list[Row]:
    return [(number, cells) for number, cells in rows if any(map(str.strip, cells))]


def _column_text(field: pa.Field, column: pa.ChunkedArray) -> list[str]:
    if frequency := _period_frequency(field):
        counts = column.cast(pa.int64()).to_pylist()
        return ["" if count is None else _period_text(frequency, count) for count in counts]
    # Python's dates can't hold the years before 1.
    values = column.cast(pa.string()) if pa.types.is_date(column.type) else column
    return [_as_text(value) for value in values.to_pylist()]


def _period_frequency(field: pa.Field) -> str | None:
    """Return the frequency of a column of pandas periods, or None for any other column.

    It is in the field's metadata, unless pandas has been imported and has put it on the type.
    """
    metadata = field.metadata or {}
    if metadata.get(b"ARROW:extension:name") == b"pandas.period":
        return str(json.loads(metadata[b"ARROW:extension:metadata"])["freq"])
    return getattr(field.type, "freq", None)


def _period_text(frequency: str, count: int) -> str:
    """Write a pandas period, which is stored as a count of periods since 1970, as a date."""
    if frequency == "D":
        return period_around(count, "day").iso()
    if frequency == "M":
        return f"{1970 + count // 12:04}-{count % 12 + 1:02}"
    if frequency in ("Y-DEC", "A-DEC"):
        return f"{1970 + count:04}"
    # Quarters and weeks aren't read as dates, so this text ends up in the row's error message.
    return f"period {count} of {frequency}"


def _json_rows(path: Path, text: str) -> Iterator[Row]:
    """Yield the keys as a header, then each record, numbered by its line or its position."""
    limits.check_rows(path, text.count("\n"), limits.TABLE_ROWS)
    positions: dict[str, int] = {}
    rows, cell_count = [], 0
    for unit, number, record in numbered_json_values(path, text, "Facts"):
        if isinstance(record, dict):
            by_position = {
                positions.setdefault(key, len(positions)): value for key, value in record.items()
            }
            record = [by_position.get(position) for position in range(len(positions))]
        elif not isinstance(record, list):
            raise InputError(f"{path}, {unit} {number}: write a fact as an object.")
        rows.append((number, [_as_text(value) for value in record]))
        # If every object had different keys, the table would grow with the square of their number.
        cell_count += len(record)
        limits.check_unpacked_size(path, len(text), 8 * cell_count, limits.TABLE_FILE)
    yield 0, list(positions)
    for number, cells in rows:
        yield number, cells + [""] * (len(positions) - len(cells))


def _as_text(value: Any) -> str:
    if value is None or value != value:  # NaN
        return ""
    if isinstance(value, bytes):
        # Spark and Impala may store text as bytes. Other bytes, such as hashes, are escaped.
        text = value.decode(errors="backslashreplace")
    elif isinstance(value, dict | list):
        text = json.dumps(value, ensure_ascii=False, default=str)
    else:
        text = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return sys.intern(storable(text))
