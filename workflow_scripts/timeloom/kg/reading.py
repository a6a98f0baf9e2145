"""Reading a user's table of facts into the FACTS format."""

import functools
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from timeloom.arguments import PathLike, as_path
from timeloom.config.base import DateOrder
from timeloom.config.settings import FactReading, Role
from timeloom.errors import InputError
from timeloom.kg.columns import Layout, find_layout, precision_column
from timeloom.kg.facts import FACTS, Fact, fact_table
from timeloom.kg.grids import read_grid, table_grid
from timeloom.storage import limits
from timeloom.storage.delimited import UNSAVED_FORMULA, Row
from timeloom.storage.tables import read_parquet
from timeloom.time.period import Period
from timeloom.time.reading import AmbiguousDateError, date_reader, with_precision

# "NA" is left out, because it is a name as often as it is a missing value.
_NO_OBJECT = {"", "unspecified actor"}
# How Wikidata and RDF write "some value, but we don't know which", and how databases dump a null.
_NO_VALUE = r"<?https?://\S+/\.well-known/genid/\S+|_:\w+|somevalue|unknown value|\\N"
_BLANK_END = re.compile(r"[–—-]*|#?n/?a|<na>|null|none|nan|nat|0000-00-00.*|\\N", re.IGNORECASE)
_UNKNOWN_END = re.compile(
    rf"{_BLANK_END.pattern}|[#?–—-]+|\d+#[#-]*|unknown|t\d+|{_NO_VALUE}", re.IGNORECASE
)
_ONGOING = re.compile(
    r"present|ongoing|now|current|today|incumbent|infinity|9999(-12-31.*)?", re.IGNORECASE
)
_CELL_ERROR = re.compile(r"#(?:(?:REF|VALUE|DIV/0|NUM|NULL|SPILL)!|NAME\?|N/A)")
_BRACKETED = re.compile(r"\s*<(?!\w+://)([^\s<>]+)>\s*")
_DATE_ROLES: tuple[Role, ...] = ("date", "start", "end")
_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\ufeff"))
_LISTED_ROWS = 20


class BadRow(NamedTuple):
    row: int
    problem: str
    content: str

    def __str__(self) -> str:
        return f"row {self.row}: {self.problem}: {self.content!r}"


@dataclass(frozen=True)
class FactFile:
    """A file's facts, the heading that was taken for each role, and the rows that were skipped.

    `encoding` is set only for a text file that isn't UTF-8.
    """

    table: pa.Table
    columns: dict[Role, str]
    skipped: list[BadRow]
    encoding: str | None = None


def read_fact_file(path: PathLike, settings: FactReading | None = None) -> FactFile:
    """Read a table of facts, keeping repeated rows.

    Bad rows raise InputError, unless the settings say to skip them.
    """
    path, settings = as_path(path, "path"), settings or FactReading()
    if path.suffix.lower() == ".parquet" and path.is_file():
        limits.check_size(path, limits.TABLE_FILE)
        stored = read_parquet(path, within_limits=True)
        if set(FACTS.columns) <= set(stored.column_names):
            roles: tuple[Role, ...] = ("subject", "relation", "object", "start", "end", "kind")
            return FactFile(FACTS.conformed(stored, path), {role: role for role in roles}, [])
        grid, encoding = table_grid(path, stored)
    else:
        grid, encoding = read_grid(path, settings.sheet, settings.encoding)
    layout = find_layout(path, grid, settings.columns)
    header = grid[layout.first_fact - 1][1] if layout.has_header else None
    # Files joined end to end repeat their header.
    rows = [row for row in grid[layout.first_fact :] if row[1] != header]
    if rows and _are_hxl_tags(rows[0][1]):
        rows = rows[1:]
    read_date = _date_reader_for(path, rows, layout, settings.date_order)
    read_row = _row_reader(rows, layout, read_date, settings.blank_end)
    facts, good_rows, bad_rows = [], [], []
    for row in rows:
        number, cells = row
        try:
            facts.append(read_row(cells))
            good_rows.append(row)
        except AmbiguousDateError as error:
            raise InputError(
                f"{path}, row {number}: {error}, here or in any other row. Set `date_order`"
                " (--date-order) to day_first or month_first."
            ) from None
        except ValueError as error:
            bad_rows.append(BadRow(number, str(error), " | ".join(cells)))
    if bad_rows and (settings.bad_rows == "stop" or not facts):
        raise InputError(_bad_rows_message(path, bad_rows))
    if not facts:
        raise InputError(f"{path} has a header but no facts.")
    table = fact_table(facts, (f"{path.name}:{number}" for number, _ in good_rows))
    headings = {role: layout.names[position] for role, position in layout.positions.items()}
    return FactFile(_with_other_columns(table, good_rows, layout), headings, bad_rows, encoding)


def _are_hxl_tags(cells: list[str]) -> bool:
    """Humanitarian data has a second header, of tags such as #date+start."""
    return all(re.fullmatch(r"(#[a-z]\w*(\s*\+\w+)*)?", cell.strip()) for cell in cells)


def _date_reader_for(
    path: Path, rows: Sequence[Row], layout: Layout, order: DateOrder | None
) -> Callable[[str], Period]:
    positions = [layout.positions[role] for role in _DATE_ROLES if role in layout.positions]
    dates = {
        cells[position]: number
        for number, cells in rows
        for position in positions
        if position < len(cells)
    }
    try:
        return date_reader(dates, order)
    except AmbiguousDateError as error:
        raise InputError(f"{path} {error}.") from None


def _row_reader(
    rows: Sequence[Row], layout: Layout, read_date: Callable[[str], Period], blank_end: str
) -> Callable[[list[str]], Fact]:
    """Return a function that turns a row's cells into a fact, or raises ValueError."""
    columns, width = layout.positions, len(layout.names)
    subject_at, relation_at, object_at = columns["subject"], columns["relation"], columns["object"]
    start_at = columns["start"] if "start" in columns else columns["date"]
    fewest_cells = max(subject_at, relation_at, object_at, start_at) + 1
    # MultiTQ's layout: no header, and underscores in place of all spaces.
    underscored = not layout.has_header and not any(
        " " in cell.strip() for _, cells in rows for cell in cells[:3]
    )

    # YAGO's layout: <Getafe_CF>.
    bracketed = all(
        _BRACKETED.fullmatch(cells[subject_at]) for _, cells in rows if len(cells) >= fewest_cells
    )

    precisions = {
        columns[role]: column
        for role in _DATE_ROLES
        if role in columns and (column := precision_column(layout, role, rows)) is not None
    }

    @functools.cache
    def name(cell: str) -> str:
        _check_has_value(cell)
        text = unicodedata.normalize("NFC", cell).translate(_INVISIBLE)
        if re.fullmatch(_NO_VALUE, text.strip()):
            return ""
        if bracketed and (inside := _BRACKETED.fullmatch(text)):
            text = inside[1].replace("_", " ")
        return " ".join((text.replace("_", " ") if underscored else text).split())

    @functools.cache
    def period(cell: str, precision: str) -> Period:
        _check_has_value(cell)
        if not cell.strip():
            raise ValueError("the date is blank")
        try:
            precision = precision.strip().lower().removesuffix(".0")
            return with_precision(read_date(cell), precision) if precision else read_date(cell)
        except ValueError as error:
            raise type(error)(f"can't read the date {cell.strip()!r}: {error}") from None

    def date(cells: list[str], position: int) -> Period:
        return period(
            cells[position], cells[precisions[position]] if position in precisions else ""
        )

    def read_row(cells: list[str]) -> Fact:
        if len(cells) < fewest_cells or any(map(str.strip, cells[width:])):
            raise ValueError(f"it has {len(cells)} cells, and the table has {width} columns")
        if len(cells) < width:
            cells = cells + [""] * (width - len(cells))
        subject, relation, target = (
            name(cells[position]) for position in (subject_at, relation_at, object_at)
        )
        if not subject or not relation:
            raise ValueError(f"the {'relation' if subject else 'subject'} is blank")
        start = date(cells, start_at)
        object_name = None if target.lower() in _NO_OBJECT else target
        if "end" not in columns and "kind" not in columns:
            return Fact(subject, relation, object_name, start, start)
        kind = cells[columns["kind"]].strip().lower() if "kind" in columns else "state"
        if kind not in ("event", "state"):
            raise ValueError(f"the kind is {kind!r}, not event or state")
        end_at = columns.get("end", start_at)
        end_text = cells[end_at].strip()
        ongoing = bool(_ONGOING.fullmatch(end_text))
        end = None if ongoing or _UNKNOWN_END.fullmatch(end_text) else date(cells, end_at)
        if end and end.last < start.first:
            raise ValueError(f"it ends ({end.iso()}) before it starts ({start.iso()})")
        if kind == "state":
            ongoing |= blank_end == "ongoing" and bool(_BLANK_END.fullmatch(end_text))
            return Fact(subject, relation, object_name, start, end, "state", ongoing)
        if ongoing:
            raise ValueError("only a state can be ongoing")
        return Fact(subject, relation, object_name, start, end or start)

    return read_row


def _check_has_value(cell: str) -> None:
    if cell == UNSAVED_FORMULA:
        raise ValueError("a formula has no saved value; open the workbook and save it again")
    if re.fullmatch(r'\[".*"\]|\{".*\}', cell):
        raise ValueError("a cell holds a list or an object; give each name a row of its own")
    if _CELL_ERROR.fullmatch(cell):
        raise ValueError(f"a cell has the error {cell}")


def _with_other_columns(table: pa.Table, rows: Sequence[Row], layout: Layout) -> pa.Table:
    """Append the user's remaining columns as text, so that they show in an answer's evidence."""
    for position, heading in enumerate(layout.names):
        if position in layout.positions.values():
            continue
        values = [cells[position] if position < len(cells) else "" for _, cells in rows]
        if heading or any(values):
            name = heading or f"column {position + 1}"
            while name in table.column_names:
                name = f"user_{name}"
            table = table.append_column(name, pa.array(values, pa.string()))
    return table


def _bad_rows_message(path: Path, bad_rows: Sequence[BadRow]) -> str:
    noun = "row" if len(bad_rows) == 1 else "rows"
    lines = [f"{path} has {len(bad_rows)} bad {noun}:"]
    lines += [f"  row {row.row}: {row.problem}" for row in bad_rows[:_LISTED_ROWS]]
    if len(bad_rows) > _LISTED_ROWS:
        lines.append(f"  and {len(bad_rows) - _LISTED_ROWS} more")
    lines.append("Correct them, or set `bad_rows` (--bad-rows) to skip, which lists them all.")
    return "\n".join(lines)
