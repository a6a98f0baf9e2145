"""Finding a table's header, and which kind of table it is."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from timeloom.config.settings import Role
from timeloom.errors import InputError
from timeloom.kg.cameo import code_columns, with_cameo_labels
from timeloom.kg.exports import export_layout, gdelt_header, is_export
from timeloom.kg.facts import TRIPLE
from timeloom.kg.grids import FEWEST_COLUMNS
from timeloom.kg.headings import (
    FACT_HEADINGS,
    WHEN,
    Candidates,
    column_list,
    find_candidates,
    heading_keys,
    normalised,
    one_column_each,
)
from timeloom.kg.layout import Layout, Part, column_cells, column_parts
from timeloom.kg.parties import with_parties
from timeloom.kg.terms import term_candidates, terms_layout
from timeloom.storage.delimited import Row

_PRECISIONS = {"year", "month", "day", "9", "10", "11"}
_MOST_TITLE_ROWS = 30
_FEWEST_KNOWN_HEADINGS = 3
_WIKIDATA_ID = re.compile(r"(?:<?https?://www\.wikidata\.org/entity/|wd:)?(Q\d+)>?")
_TAGGED_TEXT = re.compile(r'"?(.*?)"?@[a-z]{2,3}(?:-[a-z]+)*')


def find_layout(path: Path, grid: Sequence[Row], requested: Mapping[Role, str]) -> Layout:
    """Find the header and each part of a fact. `requested` has the headings that a user named."""
    wide_rows = [
        (index, [cell.strip() for cell in cells])
        for index, (_, cells) in enumerate(grid[:_MOST_TITLE_ROWS])
        if sum(bool(cell.strip()) for cell in cells) >= FEWEST_COLUMNS
    ]
    if not wide_rows:
        raise InputError(
            f"{path} holds no table of subject, relation, object and date. In a text file, columns"
            " are separated by tabs, commas, semicolons or bars."
        )
    by_number = bool(requested) and all(name.isdigit() for name in requested.values())
    for index, cells in wide_rows:
        if not by_number and (names := gdelt_header(cells)):
            return _named_layout(path, names, list(grid[index:]), requested)
        if _is_header(cells, requested):
            if not (rows := _rows_under(grid, index)):
                raise InputError(f"{path} has a header but no facts.")
            return _named_layout(path, cells, rows, requested)
    index, cells = wide_rows[0]
    numbers = [str(number) for number in range(1, len(cells) + 1)]
    if not requested and _is_bare_fact(cells):
        dates: tuple[Role, ...] = ("date",) if len(cells) == 4 else ("start", "end")
        requested, by_number = dict(zip((*TRIPLE, *dates), numbers, strict=True)), True
    if by_number:
        return replace(_named_layout(path, numbers, list(grid[index:]), requested), numbered=True)
    return _named_layout(path, cells, _rows_under(grid, index), requested)


def _is_header(cells: list[str], requested: Mapping[Role, str]) -> bool:
    if is_export(cells):
        return True
    of_facts = find_candidates(cells, requested, FACT_HEADINGS)
    if _has_enough(of_facts):
        return True
    # "Director" and "Club" may be a fact's cells as well, but a header has no date.
    return not any(re.match(r"\W?\d", cell) for cell in cells[:5]) and (
        _has_enough(term_candidates(cells, requested)) or _has_enough(with_parties(cells, of_facts))
    )


def _has_enough(candidates: Candidates) -> bool:
    return sum(map(bool, candidates.values())) >= _FEWEST_KNOWN_HEADINGS


def _is_bare_fact(cells: list[str]) -> bool:
    """Tell whether a row is a subject, a relation, an object and one or two dates."""
    if len(cells) not in (4, 5) or not re.search(r"\d{3}|\d[./-]\d|##", cells[3]):
        return False
    # In `Ilse Marren,CEO,2000,2014`, the third cell is no object.
    return not all(re.fullmatch(r"\d{4}(-\d\d){0,2}", cell) for cell in cells[2:]) or len(cells) > 4


def _rows_under(grid: Sequence[Row], header_index: int) -> list[Row]:
    # Files joined end to end repeat their header, and humanitarian data has a second one of tags.
    header = grid[header_index][1]
    rows = [row for row in grid[header_index + 1 :] if row[1] != header]
    if rows and _are_hxl_tags(tags := rows[0][1]):
        rows = [row for row in rows if row[1] != tags]
    return rows


def _are_hxl_tags(cells: list[str]) -> bool:
    return all(re.fullmatch(r"(#[a-z]\w*(\s*\+\w+)*)?", cell.strip()) for cell in cells)


def _named_layout(
    path: Path, names: list[str], rows: list[Row], requested: Mapping[Role, str]
) -> Layout:
    if is_export(names):
        return export_layout(path, names, rows, requested)
    candidates = find_candidates(names, requested, FACT_HEADINGS)
    if not candidates["relation"] and candidates["subject"] and candidates["object"]:
        candidates["relation"] = code_columns(names)
    layout = terms_layout(path, names, rows, requested) if _missing(candidates) else None
    if layout is None:
        candidates = with_parties(names, candidates)
        columns = one_column_each(path, names, candidates, requested)
        if missing := _missing(candidates):
            example = ",".join(f"{role}=COLUMN" for role in missing)
            raise InputError(
                f"{path}: no column is recognised as the {' or '.join(missing)}."
                f" {column_list(names)} Name them with `columns`: {example}."
            )
        layout = with_cameo_labels(path, Layout("facts", names, rows, column_parts(names, columns)))
    return _with_wikidata_names(layout)


def _missing(candidates: Candidates) -> list[Role]:
    needed: tuple[Role, ...] = (*TRIPLE, "start" if candidates.get("start") else "date")
    return [role for role in needed if not candidates.get(role)]


def _with_wikidata_names(layout: Layout) -> Layout:
    """Read the label columns of a query's export. Namesakes are told apart by their ids."""
    headings = [normalised(name) for name in layout.names]
    parts, notes = dict(layout.parts), list(layout.notes)
    for role in TRIPLE:
        part, key = parts[role], normalised(parts[role].heading)
        if not key.endswith("label") or not part.positions:
            continue
        id_key = key.removesuffix("label")
        id_at = headings.index(id_key) if id_key in headings and role != "relation" else None
        namesakes = set() if id_at is None else _namesakes(layout, part, id_at)
        parts[role] = _label_part(part, id_at, namesakes)
        if namesakes:
            notes.append(f"Namesakes are told apart by their ids: {', '.join(sorted(namesakes))}.")
    return replace(layout, parts=parts, notes=notes)


def _namesakes(layout: Layout, part: Part, id_at: int) -> set[str]:
    ids = defaultdict(set)
    for _, cells in layout.rows:
        if len(cells) > max(id_at, *part.positions) and (found := _wikidata_id(cells[id_at])):
            ids[_untagged(part.read(cells))].add(found)
    return {label for label in ids if label and len(ids[label]) > 1}


def _label_part(part: Part, id_at: int | None, namesakes: set[str]) -> Part:
    def read(cells: list[str]) -> str:
        label = _untagged(part.read(cells))
        if id_at is not None and label in namesakes:
            return f"{label} ({_wikidata_id(cells[id_at])})"
        return label

    return part._replace(read=read)


def _wikidata_id(cell: str) -> str | None:
    match = _WIKIDATA_ID.fullmatch(cell.strip())
    return match[1] if match else None


def _untagged(cell: str) -> str:
    """SPARQL's TSV gives a label with its language: "Oslo"@en."""
    match = _TAGGED_TEXT.fullmatch(cell.strip())
    return match[1] if match else cell.strip()


def precision_column(layout: Layout, role: Role) -> int | None:
    """Return the column that gives the precision of a role's dates, if there is one.

    Wikidata's exports need one, because their 2011-01-01 may stand for the whole of 2011.
    """
    role_names = {role, re.escape(normalised(layout.parts[role].heading))}
    for position, key in heading_keys(layout.names).items():
        match = re.fullmatch("(.*?)(?:precision|prec|granularity)(.*)", key)
        if not match or not re.fullmatch(f"({'|'.join(role_names)})?{WHEN}?", match[1] + match[2]):
            continue
        # UCDP and ACLED have precision columns too, but on other scales, which start at 1.
        if {precision_of(cell) for cell in column_cells(layout.rows, position)} & _PRECISIONS:
            return position
    return None


def precision_of(cell: str) -> str:
    """Return a precision without the type that SPARQL's TSV adds, or the decimals of pandas."""
    return cell.partition("^^")[0].strip(' "').lower().removesuffix(".0")
