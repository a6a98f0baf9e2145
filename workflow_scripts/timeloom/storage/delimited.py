"""The rows of a CSV or TSV text, whatever separates its columns."""

import csv
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage import limits

Row = tuple[int, list[str]]
# A workbook's cell without a value, in the style of a spreadsheet's own marks, such as #REF!.
UNSAVED_FORMULA = "#FORMULA!"

_DELIMITERS = "\t,;|"
_SAMPLE_ROWS = 200


def delimited_rows(
    path: Path, text: str, fewest_columns: int, longest_cell: int = limits.CELL_CHARACTERS
) -> Iterator[Row]:
    """Each with the number of the line on which it starts."""
    limits.check_rows(path, max(text.count("\n"), text.count("\r")), limits.TABLE_ROWS)
    usual_limit = csv.field_size_limit(longest_cell)
    number = 1
    try:
        delimiter = max(
            _DELIMITERS, key=lambda mark: _rows_of_equal_width(text, mark, fewest_columns)
        )
        # Strict, because an unclosed quote would otherwise swallow the rows after it.
        reader = csv.reader(_lines(text), delimiter=delimiter, strict=True, skipinitialspace=True)
        for cells in reader:
            # Names and dates recur, and one string for each takes a third of the memory.
            yield number, [*map(sys.intern, cells)]
            number = reader.line_num + 1
    except csv.Error as error:
        if "field limit" in str(error):
            raise InputError(
                f"{path}, row {number}: a cell is over the limit of {longest_cell:,}"
                " characters, or its opening quote is never closed."
            ) from error
        raise InputError(
            f"{path}, row {number}: a quoted value doesn't end where its cell does ({error})."
            ' Put the whole cell in quotes and double the quotes inside: "A ""B"" C".'
        ) from error
    finally:
        csv.field_size_limit(usual_limit)


def _lines(text: str) -> Iterator[str]:
    """With their endings. StringIO would first copy the text, at four bytes a character."""
    return (line[0] for line in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))


def _rows_of_equal_width(text: str, delimiter: str, fewest: int) -> int:
    lines = islice(_lines(text[:100_000]), _SAMPLE_ROWS)
    widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
    return max((count for width, count in widths.items() if width >= fewest), default=0)
