"""Finding which columns of a table hold the subject, relation, object and dates."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from timeloom.config.settings import Role
from timeloom.errors import InputError
from timeloom.kg.grids import FEWEST_COLUMNS
from timeloom.storage.delimited import Row

_WHEN = "(date|time|datetime|timestamp|dt|ts|day|at|on)"
_PREFIX = "(term|valid|event|period|effective|contract|tenure|office)?"
_START, _END = "(start|started|begin|began)", "(end|ended|finish|finished|stop)"
# Each role has headings that can mean nothing else, and headings that count only if those are
# missing. Beside a column "subject", for example, "source" says where the fact comes from.
_HEADING_PATTERNS: dict[Role, tuple[str, str]] = {
    "subject": ("subject|subj|head|headentity|sourcename", "source|s|actor|sidea"),
    "relation": (
        "relation|predicate|rel|eventtext",
        "event|action|verb|property|r|p|typeofviolence",
    ),
    "object": ("object|obj|tail|tailentity|targetname", "target|o|sideb"),
    "date": ("date|eventdate|timestamp|datetime", "time|when|day|year|t"),
    "start": (
        f"{_PREFIX}{_WHEN}?{_START}{_WHEN}?|(valid|effective|date)from|fromdate",
        f"from|since|({_START}|from)year|year({_START}|from)",
    ),
    "end": (
        f"{_PREFIX}{_WHEN}?{_END}{_WHEN}?|(valid|effective|date)(to|until|thru|through)|(to|until)date",
        f"to|until|till|through|({_END}|to)year|year({_END}|to)",
    ),
}
_TRIPLE: tuple[Role, ...] = ("subject", "relation", "object")
_FINER_THAN_A_YEAR = re.compile(r"\bdate\b")
_PRECISIONS = {"year", "month", "day", "9", "10", "11", "9.0", "10.0", "11.0"}
_MOST_TITLE_ROWS = 30


@dataclass(frozen=True)
class Layout:
    """Where a table keeps its facts.

    `names` has the headings, which are 1, 2, 3, ... for a table without a header. `positions` has
    each role's column, and `first_fact` is an index into the grid's rows.
    """

    names: list[str]
    positions: dict[Role, int]
    first_fact: int
    has_header: bool


def find_layout(path: Path, rows: Sequence[Row], requested: Mapping[Role, str]) -> Layout:
    """Find the header and each role's column. `requested` has the headings that a user named."""
    wide_rows = [
        (index, [cell.strip() for cell in cells])
        for index, (_, cells) in enumerate(rows[:_MOST_TITLE_ROWS])
        if sum(bool(cell.strip()) for cell in cells) >= FEWEST_COLUMNS - 1
    ]
    if not wide_rows:
        raise InputError(
            f"{path} holds no table of subject, relation, object and date. In a text file, columns"
            " are separated by tabs, commas, semicolons or bars."
        )
    for index, cells in wide_rows:
        if sum(bool(positions) for positions in _candidates(cells, requested).values()) >= 3:
            return Layout(cells, _positions(path, cells, requested), index + 1, has_header=True)
    index, cells = wide_rows[0]
    numbers = [str(number) for number in range(1, len(cells) + 1)]
    if requested and all(name.isdigit() for name in requested.values()):
        return Layout(numbers, _positions(path, numbers, requested), index, has_header=False)
    if not requested and len(cells) in (4, 5) and _looks_dated(cells[3]):
        dates: tuple[Role, ...] = ("date",) if len(cells) == 4 else ("start", "end")
        positions = {role: position for position, role in enumerate(_TRIPLE + dates)}
        return Layout(numbers, positions, index, has_header=False)
    return Layout(cells, _positions(path, cells, requested), index + 1, has_header=True)


def _looks_dated(cell: str) -> bool:
    return bool(re.search(r"\d{3}|\d[./-]\d|##", cell))


def _normalised(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _spaced_words(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).casefold()


def precision_column(layout: Layout, role: Role, rows: Sequence[Row]) -> int | None:
    """Return the column that gives the precision of a role's dates, if there is one.

    Wikidata's exports need one, because their 2011-01-01 may stand for the whole of 2011.
    """
    role_names = {role, _normalised(layout.names[layout.positions[role]])}
    for position, name in enumerate(layout.names):
        match = re.fullmatch("(.*?)(?:precision|prec|granularity)(.*)", _normalised(name))
        if not match or not re.fullmatch(f"({'|'.join(role_names)})?{_WHEN}?", match[1] + match[2]):
            continue
        values = {cells[position].strip().lower() for _, cells in rows if position < len(cells)}
        # UCDP and ACLED have precision columns too, but on other scales, which start at 1.
        if values & _PRECISIONS:
            return position
    return None


def _candidates(names: Sequence[str], requested: Mapping[Role, str]) -> dict[Role, list[int]]:
    """Return, for each role, the positions of the headings that could mean it."""
    headings = [_normalised(name) for name in names]
    candidates = {
        role: [position for position, name in enumerate(headings) if name == _normalised(wanted)]
        for role, wanted in requested.items()
    }
    free = set(range(len(names))) - {
        position for positions in candidates.values() for position in positions
    }
    settled = set(requested)
    if "date" in requested:
        settled |= {"start", "end"}
    if "start" in requested:
        settled.add("date")
    for role, (sure, possible) in _HEADING_PATTERNS.items():
        if role not in settled:
            unit_free = {
                position: _normalised(re.sub(r"\(.*\)", "", names[position]))
                for position in sorted(free)
            }
            candidates[role] = _matching(unit_free, sure) or _matching(unit_free, possible)
    return candidates


def _matching(headings: Mapping[int, str], pattern: str) -> list[int]:
    return [position for position, name in headings.items() if re.fullmatch(pattern, name)]


def _positions(path: Path, names: Sequence[str], requested: Mapping[Role, str]) -> dict[Role, int]:
    """Return each role's one column, or raise InputError if it has none or several."""
    candidates = _candidates(names, requested)
    column_list = f"Its columns: {', '.join(name for name in names if name)}."
    for role, name in requested.items():
        if not candidates[role]:
            raise InputError(f"{path} has no column {name!r} for the {role}. {column_list}")
    years = [
        position
        for position in candidates.get("date", [])
        if _normalised(names[position]) == "year"
    ]
    if years and "date" not in requested:
        # A column of years often stands beside the full dates, to sort and filter by.
        if candidates.get("start"):
            candidates["date"] = [
                position for position in candidates["date"] if position not in years
            ]
        else:
            taken = {position for positions in candidates.values() for position in positions}
            finer = (
                position
                for position, name in enumerate(names)
                if _FINER_THAN_A_YEAR.search(_spaced_words(name))
            )
            candidates["date"] += [position for position in finer if position not in taken]
    if candidates.get("date") and candidates.get("start"):
        candidates["date"] += candidates.pop("start")
    for role, positions in candidates.items():
        if len(positions) > 1:
            rivals = " and ".join(repr(names[position]) for position in positions)
            raise InputError(
                f"{path}: the columns {rivals} could each be the {role}. Choose one with"
                f" `columns`, such as {role}={names[positions[0]]}."
            )
    columns = {role: positions[0] for role, positions in candidates.items() if positions}
    if "date" in columns and "end" in columns:
        columns["start"] = columns.pop("date")
    needed: tuple[Role, ...] = (*_TRIPLE, "start" if "start" in columns else "date")
    if missing := [role for role in needed if role not in columns]:
        example = ",".join(f"{role}=COLUMN" for role in missing)
        raise InputError(
            f"{path}: no column is recognised as the {' or '.join(missing)}. {column_list}"
            f" Name them with `columns`: {example}."
        )
    return columns
