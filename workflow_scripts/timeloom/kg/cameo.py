"""CAMEO's event codes, which GDELT gives in place of a relation's label."""

import functools
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from timeloom.errors import InputError
from timeloom.kg.headings import heading_keys, matching, normalised
from timeloom.kg.layout import Layout, column_cells
from timeloom.locations import resource_path

CODE_HEADINGS = ("cameo(event)?(code)?|eventcode", "eventbasecode", "(event|cameo)rootcode")
_ROOT_DIGITS = 2
_LAST_ROOT = 20


@functools.cache
def cameo_labels() -> dict[str, str]:
    text = resource_path("cameo.yaml").read_bytes()
    # Without types, so that 010 stays text.
    table = yaml.load(text, yaml.BaseLoader)
    labels: dict[str, str] = table["labels"]
    for code, count in table["subcodes"].items():
        labels |= {f"{code}{digit}": labels[code] for digit in range(1, int(count) + 1)}
    return labels


def code_columns(names: Sequence[str]) -> list[int]:
    """Return the columns whose headings are those of CAMEO codes."""
    return matching(heading_keys(names), CODE_HEADINGS)


def with_cameo_labels(path: Path, layout: Layout) -> Layout:
    """If the relations are CAMEO codes, replace them by their labels and add their `category`."""
    relation = layout.parts["relation"]
    heading = normalised(relation.heading)
    if not matching({0: heading}, CODE_HEADINGS):
        return layout
    cells = column_cells(layout.rows, relation.positions[0])
    codes = _full_codes(path, cells, relation.heading)
    labels = cameo_labels()
    unknown = sorted(cell for cell in cells if codes[cell] not in labels)
    if 2 * len(unknown) > len(cells):
        return layout

    def code(row: list[str]) -> str:
        return codes.get(relation.read(row).strip(), "")

    def label(row: list[str]) -> str:
        return labels.get(code(row), code(row))

    notes = [f"The CAMEO codes in {relation.heading!r} are read as their labels."]
    if unknown:
        notes.append(f"These codes have no label, and stay as they are: {', '.join(unknown)}.")
    added = {
        relation.heading: code,
        "category": lambda row: labels.get(code(row)[:_ROOT_DIGITS], ""),
    }
    return replace(
        layout,
        parts=layout.parts | {"relation": relation._replace(read=label)},
        added=added | layout.added,
        notes=layout.notes + notes,
    )


def _full_codes(path: Path, cells: Collection[str], heading: str) -> dict[str, str]:
    """Give back the leading zero that a spreadsheet or pandas drops from a code such as 042."""
    digits = {cell: cell.removesuffix(".0") for cell in cells}
    if "root" in normalised(heading):
        return {cell: code.zfill(_ROOT_DIGITS) for cell, code in digits.items()}
    if any(code.startswith("0") for code in digits.values()):
        return digits
    is_root = [code.isdecimal() and int(code) <= _LAST_ROOT for code in digits.values()]
    # GDELT's own columns never hold a root code.
    if cells and all(is_root) and "cameo" in normalised(heading):
        raise InputError(
            f"{path}: the codes in {heading!r} may be CAMEO's root codes, or longer ones without"
            " their leading zero. Write the zeros, or head the column EventRootCode."
        )
    labels = cameo_labels()
    return {cell: f"0{code}" if f"0{code}" in labels else code for cell, code in digits.items()}
