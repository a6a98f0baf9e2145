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
# This marks a workbook's formula that has no saved value, in the style of #REF!.
UNSAVED_FORMULA = "#FORMULA!"

_DELIMITERS = "\t,;|"
_SAMPLE_ROWS = 200
_OPENING_QUOTE = re.compile(r'(?<![^\t\r\n]) *(?P<cell>"[^\t\r\n]*)')
_QUOTED_CELL = re.compile(r'"(?:[^"]++|"")*+"(?![^\t\r\n])')
_REST_OF_LINE = re.compile(r"[^\r\n]*")
# In a narrower table, the lines of one long quoted text could pass for rows.
_FEWEST_TABS_IN_A_ROW = 2


def delimited_rows(
    path: Path, text: str, fewest_columns: int, longest_cell: int = limits.CELL_CHARACTERS
) -> Iterator[Row]:
    """Yield each row's cells, with the number of the line on which the row starts."""
    limits.check_rows(path, max(text.count("\n"), text.count("\r")), limits.TABLE_ROWS)
    usual_limit = csv.field_size_limit(longest_cell)
    number = 1
    try:
        delimiter = find_delimiter(text, fewest_columns)
        if delimiter == "\t":
            text = _with_literal_quotes_escaped(text)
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


def find_delimiter(text: str, fewest_columns: int) -> str:
    """Return the mark that gives the most rows of one width. Narrower rows only break a tie."""
    return max(_DELIMITERS, key=lambda mark: _rows_of_equal_width(text, mark, fewest_columns))


def _lines(text: str) -> Iterator[str]:
    """Yield the lines with their endings. StringIO would copy the text, at 4 bytes a character."""
    return (line[0] for line in re.finditer(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text))


def _with_literal_quotes_escaped(text: str) -> str:
    """Quote properly each tab-separated cell whose first character is a literal double quote.

    TSV has no quoting, but spreadsheets and pandas quote its cells as they do in CSV. So a cell
    counts as quoted if it is well formed, and otherwise its quotes are part of its text.
    """
    if '"' not in text or "\t" not in text:
        return text
    # The header, or else the first row, shows how wide a row is. A title may come before it.
    tab_counts = (line.count("\t") for line in _lines(text))
    tabs_per_row = next((count for count in tab_counts if count >= _FEWEST_TABS_IN_A_ROW), None)
    pieces, copied, position = [], 0, 0
    while opening := _OPENING_QUOTE.search(text, position):
        start, position = opening.span("cell")
        quoted = _QUOTED_CELL.match(text, start)
        if quoted and not _spans_whole_rows(quoted, tabs_per_row):
            position = quoted.end()
        else:
            pieces += [text[copied:start], '"', opening["cell"].replace('"', '""'), '"']
            copied = position
    return "".join([*pieces, text[copied:]])


def _spans_whole_rows(quoted: re.Match[str], tabs_per_row: int | None) -> bool:
    """Tell whether a cell only looks quoted, because a later row has a literal quote too."""
    if "\t" not in quoted[0] or not re.search(r"[\r\n]", quoted[0]):
        return False
    text, line_start = quoted.string, quoted.start()
    while line_start and text[line_start - 1] not in "\r\n":
        line_start -= 1
    line_end = _REST_OF_LINE.match(text, quoted.end()).end()  # type: ignore[union-attr]
    lines = re.split(r"[\r\n]+", text[line_start:line_end])
    return all(line.count("\t") == tabs_per_row for line in lines)


def _rows_of_equal_width(text: str, delimiter: str, fewest: int) -> list[int]:
    sample = text[:100_000]
    if delimiter == "\t":
        sample = _with_literal_quotes_escaped(sample)
    lines = islice(_lines(sample), _SAMPLE_ROWS)
    widths = Counter(map(len, csv.reader(lines, delimiter=delimiter, skipinitialspace=True)))
    return [
        max((count for width, count in widths.items() if width >= least), default=0)
        for least in (fewest, max(2, fewest - 1))
    ]
