"""An xlsx workbook's table, with each cell as its spreadsheet shows it."""

import re
from contextlib import closing
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any

import openpyxl
from lxml import etree
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage import limits
from timeloom.storage.delimited import UNSAVED_FORMULA, Row

_SHEET_ROWS = 2**20
_LITERALS = re.compile(r""""[^"]*"|\\.|\[[^\]]*\]""")

CellRange = tuple[int, int, int, int]


def workbook_rows(path: Path, sheet: str | None, fewest_columns: int) -> list[Row]:
    """Return the rows of the named sheet, or else of the only visible sheet with a table."""
    try:
        limits.check_archive(path, path, limits.UNPACKED_WORKBOOK)
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as workbook:
            return _table_rows(path, workbook, sheet, fewest_columns)
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl have no common base
        if isinstance(error, InputError) or is_out_of_memory(error):
            raise
        raise InputError(f"{path} is damaged, encrypted or not an xlsx workbook.") from error


def _table_rows(path: Path, workbook: Any, sheet: str | None, fewest_columns: int) -> list[Row]:
    if sheet is not None:
        if sheet not in workbook.sheetnames:
            names = ", ".join(workbook.sheetnames)
            raise InputError(f"{path} has no sheet {sheet!r}. Its sheets: {names}.")
        return _sheet_rows(path, workbook[sheet])
    visible = (worksheet for worksheet in workbook.worksheets if worksheet.sheet_state == "visible")
    sheets = {worksheet.title: _sheet_rows(path, worksheet) for worksheet in visible}
    tables = [
        name
        for name, rows in sheets.items()
        if any(len(cells) >= fewest_columns for _, cells in rows)
    ] or [name for name, rows in sheets.items() if rows]
    if len(tables) > 1:
        raise InputError(f"{path} has tables in {', '.join(tables)}. Choose one with `sheet`.")
    return sheets[tables[0]] if tables else []


def _sheet_rows(path: Path, worksheet: Any) -> list[Row]:
    # Some writers state a wrong size, at which reading would stop.
    worksheet.reset_dimensions()
    rows: dict[int, list[str]] = {}
    packed, unpacked = path.stat().st_size, 0

    def check_size(cells: list[str]) -> None:
        """Count the cells' size, since one shared string or merged cell may have many copies."""
        nonlocal unpacked
        unpacked += 8 * len(cells) + sum(map(len, cells))
        limits.check_unpacked_size(path, packed, unpacked, limits.UNPACKED_WORKBOOK)

    numbered = enumerate(worksheet.iter_rows(), 1)
    for number, row in islice(numbered, _SHEET_ROWS):
        rows[number] = [_displayed_text(cell) for cell in row]
        check_size(rows[number])
    if next(numbered, None):
        raise InputError(f"{path} is over the limit of {_SHEET_ROWS:,} rows in a sheet.")
    merged, unsaved = _merges_and_unsaved_formulas(worksheet)
    for number, column in unsaved:
        rows[number][column - 1] = UNSAVED_FORMULA
    rows = {number: cells for number, cells in rows.items() if any(map(str.strip, cells))}
    for left, top, _, bottom in merged:
        # A merged value is copied only downwards, since a cell that spans columns is a title.
        value = rows.get(top, [])[left - 1 : left]
        if not value:
            continue
        for number in range(top + 1, min(bottom, _SHEET_ROWS) + 1):
            check_size(value)
            if cells := rows.get(number):
                cells += [""] * (left - len(cells))
                cells[left - 1] = value[0]
    return list(rows.items())


def _displayed_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, date):
        # A spreadsheet keeps "March 2011" as its first day, and hides the day by a format.
        date_format = _LITERALS.sub("", cell.number_format.lower())
        if "y" in date_format and not re.search(r"(?<!d)dd?(?!d)", date_format):
            return f"{value.year:04}-{value.month:02}" if "m" in date_format else f"{value.year:04}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)


def _merges_and_unsaved_formulas(worksheet: Any) -> tuple[list[CellRange], list[tuple[int, int]]]:
    """Return the merged ranges, and the cells whose formula has no saved value.

    They are read from the XML, because openpyxl reports neither when it streams a sheet.
    """
    merged, unsaved = [], []
    # XlsxWriter saves 0 for every formula, and asks the spreadsheet to compute them all.
    calculation = worksheet.parent.calculation
    placeholder = "0" if calculation and calculation.fullCalcOnLoad else None
    with worksheet._get_source() as source:
        for _, element in etree.iterparse(source, tag=("{*}row", "{*}mergeCell")):
            if element.tag.endswith("mergeCell"):
                merged.append(range_boundaries(element.get("ref")))
            for cell in (formula.getparent() for formula in element.iter("{*}f")):
                is_text = cell.get("t") in ("str", "inlineStr")
                if not is_text and (cell.findtext("{*}v") or None) in (None, placeholder):
                    unsaved.append(coordinate_to_tuple(cell.get("r")))
            element.clear()
    return merged, unsaved
