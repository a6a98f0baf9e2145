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
_OF = "(term|valid|event|period|effective|contract|tenure|office)?"
_START, _END = "(start|started|begin|began)", "(end|ended|finish|finished|stop)"
# For each role, names that can mean nothing else, then names that count only without those:
# beside "subject", a column "source" says where the fact comes from.
_NAMES: dict[Role, tuple[str, str]] = {
    "subject": ("subject|subj|head|headentity|sourcename", "source|s|actor|sidea"),
    "relation": (
        "relation|predicate|rel|eventtext",
        "event|action|verb|property|r|p|typeofviolence",
    ),
    "object": ("object|obj|tail|tailentity|targetname", "target|o|sideb"),
    "date": ("date|eventdate|timestamp|datetime", "time|when|day|year|t"),
    "start": (
        f"{_OF}{_WHEN}?{_START}{_WHEN}?|(valid|effective|date)from|fromdate",
        f"from|since|({_START}|from)year|year({_START}|from)",
    ),
    "end": (
        f"{_OF}{_WHEN}?{_END}{_WHEN}?|(valid|effective|date)(to|until|thru|through)|(to|until)date",
        f"to|until|till|through|({_END}|to)year|year({_END}|to)",
    ),
}
_TRIPLE: tuple[Role, ...] = ("subject", "relation", "object")
_FINER_THAN_A_YEAR = re.compile(r"\bdate\b")
_PRECISIONS = {"year", "month", "day", "9", "10", "11", "9.0", "10.0", "11.0"}
_TITLE_ROWS = 30


@dataclass(frozen=True)
class Layout:
    """`first_fact` indexes the grid's rows. Without a header, columns are named 1, 2, 3, ..."""

    names: list[str]
    positions: dict[Role, int]
    first_fact: int
    has_header: bool


def find_layout(path: Path, rows: Sequence[Row], given: Mapping[Role, str]) -> Layout:
    wide = [
        (index, [cell.strip() for cell in cells])
        for index, (_, cells) in enumerate(rows[:_TITLE_ROWS])
        if sum(bool(cell.strip()) for cell in cells) >= FEWEST_COLUMNS - 1
    ]
    if not wide:
        raise InputError(
            f"{path} holds no table of subject, relation, object and date. In a text file, columns"
            " are separated by tabs, commas, semicolons or bars."
        )
    for index, cells in wide:
        if sum(bool(found) for found in _candidates(cells, given).values()) >= 3:
            return Layout(cells, _positions(path, cells, given), index + 1, has_header=True)
    index, cells = wide[0]
    numbers = [str(number) for number in range(1, len(cells) + 1)]
    if given and all(name.isdigit() for name in given.values()):
        return Layout(numbers, _positions(path, numbers, given), index, has_header=False)
    if not given and len(cells) in (4, 5) and _looks_dated(cells[3]):
        dates: tuple[Role, ...] = ("date",) if len(cells) == 4 else ("start", "end")
        positions = {role: position for position, role in enumerate(_TRIPLE + dates)}
        return Layout(numbers, positions, index, has_header=False)
    return Layout(cells, _positions(path, cells, given), index + 1, has_header=True)


def _looks_dated(cell: str) -> bool:
    return bool(re.search(r"\d{3}|\d[./-]\d|##", cell))


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _words(name: str) -> str:
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).casefold()


def precision_column(layout: Layout, role: Role, rows: Sequence[Row]) -> int | None:
    """As Wikidata's exports have one, in which 2011-01-01 may stand for all of 2011."""
    own = {role, _plain(layout.names[layout.positions[role]])}
    for position, name in enumerate(layout.names):
        named = re.fullmatch("(.*?)(?:precision|prec|granularity)(.*)", _plain(name))
        if not named or not re.fullmatch(f"({'|'.join(own)})?{_WHEN}?", named[1] + named[2]):
            continue
        values = {cells[position].strip().lower() for _, cells in rows if position < len(cells)}
        # UCDP and ACLED count precision from 1, on scales of their own.
        if values & _PRECISIONS:
            return position
    return None


def _candidates(names: Sequence[str], given: Mapping[Role, str]) -> dict[Role, list[int]]:
    plain = [_plain(name) for name in names]
    found = {
        role: [i for i, name in enumerate(plain) if name == _plain(wanted)]
        for role, wanted in given.items()
    }
    free = set(range(len(names))) - {i for positions in found.values() for i in positions}
    settled = set(given)
    if "date" in given:
        settled |= {"start", "end"}
    if "start" in given:
        settled.add("date")
    for role, (sure, possible) in _NAMES.items():
        if role not in settled:
            unit_free = {i: _plain(re.sub(r"\(.*\)", "", names[i])) for i in sorted(free)}
            tiers = (
                [i for i, name in unit_free.items() if re.fullmatch(tier, name)]
                for tier in (sure, possible)
            )
            found[role] = next(filter(None, tiers), [])
    return found


def _positions(path: Path, names: Sequence[str], given: Mapping[Role, str]) -> dict[Role, int]:
    found = _candidates(names, given)
    present = f"Its columns: {', '.join(filter(None, names))}."
    for role, name in given.items():
        if not found[role]:
            raise InputError(f"{path} has no column {name!r} for the {role}. {present}")
    years = [position for position in found.get("date", []) if _plain(names[position]) == "year"]
    if years and "date" not in given:
        # A column of years often stands beside the full dates, to sort and filter by.
        if found.get("start"):
            found["date"] = [position for position in found["date"] if position not in years]
        else:
            taken = {position for positions in found.values() for position in positions}
            finer = (i for i, name in enumerate(names) if _FINER_THAN_A_YEAR.search(_words(name)))
            found["date"] += [position for position in finer if position not in taken]
    if found.get("date") and found.get("start"):
        found["date"] += found.pop("start")
    for role, positions in found.items():
        if len(positions) > 1:
            rivals = " and ".join(repr(names[position]) for position in positions)
            raise InputError(
                f"{path}: the columns {rivals} could each be the {role}. Choose one with"
                f" `columns`, such as {role}={names[positions[0]]}."
            )
    chosen = {role: positions[0] for role, positions in found.items() if positions}
    if "date" in chosen and "end" in chosen:
        chosen["start"] = chosen.pop("date")
    needed: tuple[Role, ...] = (*_TRIPLE, "start" if "start" in chosen else "date")
    if missing := [role for role in needed if role not in chosen]:
        example = ",".join(f"{role}=COLUMN" for role in missing)
        raise InputError(
            f"{path}: no column is recognised as the {' or '.join(missing)}. {present}"
            f" Name them with `columns`: {example}."
        )
    return chosen
