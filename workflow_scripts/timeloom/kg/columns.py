"""Finding which columns of a table hold the subject, relation, object and dates."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from timeloom.config.settings import Role
from timeloom.errors import InputError
from timeloom.kg.grids import FEWEST_COLUMNS, Row

# For each role, names that can mean nothing else, then names that count only without those:
# beside "subject", a column "source" says where the fact comes from.
_NAMES: dict[Role, tuple[str, str]] = {
    "subject": ("subject subj head headentity sourcename", "source s actor"),
    "relation": ("relation predicate rel eventtext", "event action verb property r p"),
    "object": ("object obj tail tailentity targetname", "target o"),
    "date": ("date eventdate timestamp datetime", "time when day year t"),
    "start": ("start startdate starttime begin begindate validfrom", "from since startyear"),
    "end": ("end enddate endtime validto validuntil", "to until endyear"),
}
_TRIPLE: tuple[Role, ...] = ("subject", "relation", "object")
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
                [i for i, name in unit_free.items() if name in tier.split()]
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
