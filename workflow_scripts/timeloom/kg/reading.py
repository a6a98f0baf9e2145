"""Reading a user's table of facts into the FACTS format."""

import functools
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, get_args

import pyarrow as pa
import pyarrow.compute as pc

from timeloom.arguments import PathLike, as_path
from timeloom.config.base import DateOrder
from timeloom.config.settings import FactReading, Role
from timeloom.errors import InputError
from timeloom.kg.columns import find_layout, precision_column, precision_of
from timeloom.kg.facts import EXTRACTION_COLUMNS, FACTS, TRIPLE, UNKNOWN_START, Fact, fact_table
from timeloom.kg.grids import read_grid, table_grid
from timeloom.kg.layout import Layout
from timeloom.kg.other_columns import typed_column
from timeloom.storage import limits
from timeloom.storage.delimited import UNSAVED_FORMULA, Row
from timeloom.storage.tables import read_parquet
from timeloom.time.period import Period
from timeloom.time.reading import AmbiguousDateError, date_reader, with_precision

# "NA" is left out, because it is a name as often as it is a missing value.
_NO_OBJECT = {"", "unspecified actor"}
# How Wikidata and RDF write "some value, but we don't know which", and how databases dump a null.
_NO_VALUE = r"<?https?://\S+/\.well-known/genid/\S+|_:\w+|somevalue|unknown value|\\N"
_BLANK = re.compile(r"[–—-]*|#?n/?a|<na>|null|none|nan|nat|0000-00-00.*|\\N", re.IGNORECASE)
_UNKNOWN_END = re.compile(
    rf"{_BLANK.pattern}|[#?–—-]+|\d+#[#-]*|unknown|t\d+|{_NO_VALUE}", re.IGNORECASE
)
_UNKNOWN_START = re.compile(rf"{_BLANK.pattern}|\?+|unknown|t\d+|{_NO_VALUE}", re.IGNORECASE)
_ONGOING = re.compile(
    r"(to )?(present|date|now)|present day|ongoing|current(ly)?|today|incumbent|active|infinity"
    r"|(still |currently )?(serving|employed|in (office|post))|9999(-12-31.*)?|(31.12|12.31).9999",
    re.IGNORECASE,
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

    A part that the table implies, such as the relation "works at", is in `columns` in quotes.
    `layout` is the kind of table, and `notes` say what was assumed. `encoding` is set only for a
    text file that isn't UTF-8.
    """

    table: pa.Table
    columns: dict[Role, str]
    skipped: list[BadRow]
    encoding: str | None = None
    layout: str = "facts"
    notes: Sequence[str] = ()

    @property
    def headers(self) -> dict[Role, str]:
        """The headings of the parts that have a column."""
        return {role: name for role, name in self.columns.items() if not name.startswith('"')}


def read_fact_file(
    path: PathLike, settings: FactReading | None = None, *, needs_starts: bool = False
) -> FactFile:
    """Read a table of facts, keeping repeated rows.

    Bad rows raise InputError, unless the settings say to skip them. A term of office without a
    start is a bad row only for a caller that `needs_starts`.
    """
    path, settings = as_path(path, "path"), settings or FactReading()
    if path.suffix.lower() == ".parquet" and path.is_file():
        limits.check_size(path, limits.TABLE_FILE)
        stored = read_parquet(path, within_limits=True)
        if set(FACTS.columns) <= set(stored.column_names):
            return _stored_facts(FACTS.conformed(stored, path), settings)
        grid = table_grid(path, stored)
    else:
        grid = read_grid(path, settings.sheet, settings.encoding)
    layout = find_layout(path, grid.rows, settings.columns)
    if needs_starts:
        layout = replace(layout, start_may_be_unknown=False)
    facts, good_rows, bad_rows = _read_rows(path, layout, settings)
    table = fact_table(facts, (f"{path.name}:{number}" for number, _ in good_rows))
    notes = [*layout.notes, *_notes_on_open_terms(facts)]
    for name, cells in _other_cells(layout, good_rows):
        while name in table.column_names:
            name = f"user_{name}"
        values, note = typed_column(name, cells, None if grid.has_semicolons else ".")
        table = table.append_column(name, values)
        notes += [note] if note else []
    headings = {role: part.heading for role, part in layout.parts.items()}
    ordered = {role: headings[role] for role in get_args(Role) if role in headings}
    return FactFile(table, ordered, bad_rows, grid.encoding, layout.name, notes)


def _stored_facts(table: pa.Table, settings: FactReading) -> FactFile:
    """Take a table that is in the FACTS format. The first release stored numbers as text."""
    if not EXTRACTION_COLUMNS.issubset(table.column_names):
        for position, field in enumerate(table.schema):
            if field.name not in FACTS.columns and field.type == pa.string():
                column = typed_column(field.name, table[position].fill_null("").to_pylist(), None)
                if column.values.type != pa.string():
                    table = table.set_column(position, field.name, column.values)
        if settings.blank_end == "ongoing":
            is_open = pc.and_(pc.equal(table["kind"], "state"), table["end"].is_null())
            table = table.set_column(table.column_names.index("ongoing"), "ongoing", is_open)
    roles: tuple[Role, ...] = (*TRIPLE, "start", "end", "kind")
    return FactFile(table, {role: role for role in roles}, [])


def _read_rows(
    path: Path, layout: Layout, settings: FactReading
) -> tuple[list[Fact], list[Row], list[BadRow]]:
    """Return the facts, the rows that they come from, and the rows that were skipped."""
    width = len(layout.names)
    # An export may leave off a row's last cells if they are blank, but not a fact's own.
    needed = (part for role, part in layout.parts.items() if role in (*TRIPLE, "date", "start"))
    fewest_cells = max(position for part in needed for position in part.positions) + 1
    rows, bad_rows = [], []
    for row in layout.rows:
        number, cells = row
        if len(cells) < fewest_cells or any(map(str.strip, cells[width:])):
            problem = f"it has {len(cells)} cells, and the table has {width} columns"
            bad_rows.append(BadRow(number, problem, " | ".join(cells)))
        else:
            rows.append(
                (number, cells + [""] * (width - len(cells))) if len(cells) < width else row
            )
    read_row = _row_reader(path, replace(layout, rows=rows), settings)
    facts, good_rows = [], []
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
    bad_rows.sort()
    if bad_rows and (settings.bad_rows == "stop" or not facts):
        raise InputError(_bad_rows_message(path, bad_rows))
    if not facts:
        raise InputError(f"{path} has a header but no facts.")
    if all(fact.start == UNKNOWN_START for fact in facts):
        raise InputError(f"{path}: the column {layout.parts['start'].heading!r} has no date.")
    return facts, good_rows, bad_rows


def _row_reader(path: Path, layout: Layout, settings: FactReading) -> Callable[[list[str]], Fact]:
    """Return a function that turns a row's cells into a fact, or raises ValueError."""
    parts, name = layout.parts, _name_reader(layout)
    date = _date_reader(path, layout, settings.date_order)
    subject_of, relation_of, object_of = (parts[role].read for role in TRIPLE)
    start_role: Role = "start" if "start" in parts else "date"
    end_role: Role = "end" if "end" in parts else start_role

    def read_row(cells: list[str]) -> Fact:
        subject, relation = name(subject_of(cells)), name(relation_of(cells))
        target = name(object_of(cells))
        if not subject or not relation:
            raise ValueError(f"the {'relation' if subject else 'subject'} is blank")
        object_name = None if target.lower() in _NO_OBJECT else target
        if "end" not in parts and "kind" not in parts:
            day = date(cells, start_role)
            return Fact(subject, relation, object_name, day, day)
        kind = parts["kind"].read(cells).strip().lower() if "kind" in parts else "state"
        if kind not in ("event", "state"):
            raise ValueError(f"the kind is {kind!r}, not event or state")
        is_unknown = layout.start_may_be_unknown and _UNKNOWN_START.fullmatch(
            parts[start_role].read(cells).strip()
        )
        start = UNKNOWN_START if is_unknown else date(cells, start_role)
        end_text = parts[end_role].read(cells).strip()
        ongoing = bool(_ONGOING.fullmatch(end_text))
        end = None if ongoing or _UNKNOWN_END.fullmatch(end_text) else date(cells, end_role)
        # A row with a name and nothing else is a total or a subheading.
        if is_unknown and not end and not object_name:
            raise ValueError("the date is blank")
        if end and end.last < start.first:
            raise ValueError(f"it ends ({end.iso()}) before it starts ({start.iso()})")
        if kind == "state":
            ongoing |= settings.blank_end == "ongoing" and bool(_BLANK.fullmatch(end_text))
            return Fact(subject, relation, object_name, start, end, "state", ongoing)
        if ongoing:
            raise ValueError("only a state can be ongoing")
        return Fact(subject, relation, object_name, start, end or start)

    return read_row


def _name_reader(layout: Layout) -> Callable[[str], str]:
    # MultiTQ's layout: no header, and underscores in place of all spaces.
    underscored = layout.numbered and not any(
        " " in cell.strip() for _, cells in layout.rows for cell in cells[:3]
    )
    # YAGO's layout: <Getafe_CF>.
    subject_of = layout.parts["subject"].read
    bracketed = all(_BRACKETED.fullmatch(subject_of(cells)) for _, cells in layout.rows)

    @functools.cache
    def name(cell: str) -> str:
        _check_has_value(cell)
        text = unicodedata.normalize("NFC", cell).translate(_INVISIBLE)
        if re.fullmatch(_NO_VALUE, text.strip()):
            return ""
        if bracketed and (inside := _BRACKETED.fullmatch(text)):
            text = inside[1].replace("_", " ")
        return " ".join((text.replace("_", " ") if underscored else text).split())

    return name


def _date_reader(
    path: Path, layout: Layout, order: DateOrder | None
) -> Callable[[list[str], Role], Period]:
    """Return a function that reads a row's date, start or end, at the precision that it has."""
    readers = {role: layout.parts[role].read for role in _DATE_ROLES if role in layout.parts}
    precisions = {role: precision_column(layout, role) for role in readers}
    dates = {read(cells): number for number, cells in layout.rows for read in readers.values()}
    try:
        read_date = date_reader(dates, order)
    except AmbiguousDateError as error:
        raise InputError(f"{path} {error}.") from None

    @functools.cache
    def period(cell: str, precision: str) -> Period:
        _check_has_value(cell)
        if not cell.strip():
            raise ValueError("the date is blank")
        try:
            precision = precision_of(precision)
            return with_precision(read_date(cell), precision) if precision else read_date(cell)
        except ValueError as error:
            raise type(error)(f"can't read the date {cell.strip()!r}: {error}") from None

    def date(cells: list[str], role: Role) -> Period:
        position = precisions[role]
        return period(readers[role](cells), "" if position is None else cells[position])

    return date


def _check_has_value(cell: str) -> None:
    if cell == UNSAVED_FORMULA:
        raise ValueError("a formula has no saved value; open the workbook and save it again")
    if re.fullmatch(r'\[".*"\]|\{".*\}', cell):
        raise ValueError("a cell holds a list or an object; give each name a row of its own")
    if _CELL_ERROR.fullmatch(cell):
        raise ValueError(f"a cell has the error {cell}")


def _other_cells(layout: Layout, rows: Sequence[Row]) -> Iterator[tuple[str, list[str]]]:
    """Yield the heading and the cells of each column that is not a part of the fact."""
    used = {position for part in layout.parts.values() for position in part.positions}
    for heading, read in layout.added.items():
        yield heading, [read(cells) for _, cells in rows]
    for position, heading in enumerate(layout.names):
        if position not in used:
            values = [cells[position] for _, cells in rows]
            if heading or any(values):
                yield heading or f"column {position + 1}", values


def _notes_on_open_terms(facts: Sequence[Fact]) -> Iterator[str]:
    if count := sum(fact.start == UNKNOWN_START for fact in facts):
        yield f"Rows with an unknown start: {count:,}."
    if count := sum(fact.end is None and not fact.ongoing for fact in facts):
        yield (
            f"Rows with an unknown end: {count:,}. If a blank end means that the fact still holds,"
            " set `blank_end` (--blank-end) to ongoing."
        )


def _bad_rows_message(path: Path, bad_rows: Sequence[BadRow]) -> str:
    noun = "row" if len(bad_rows) == 1 else "rows"
    lines = [f"{path} has {len(bad_rows)} bad {noun}:"]
    lines += [f"  row {row.row}: {row.problem}" for row in bad_rows[:_LISTED_ROWS]]
    if len(bad_rows) > _LISTED_ROWS:
        lines.append(f"  and {len(bad_rows) - _LISTED_ROWS} more")
    lines.append("Correct them, or set `bad_rows` (--bad-rows) to skip, which lists them all.")
    return "\n".join(lines)
