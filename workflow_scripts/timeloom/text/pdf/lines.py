"""From the runs of letters on a PDF's page to its lines, with a form's values in their places."""

import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

# In ems. A wider gap parts two cells of a row, or two columns.
CELL_GAP = 1.2
BLANK = re.compile(r"_{2,}|\.{4,}|…[….]+")
_FEWEST_LINE_NUMBERS = 20
_FARTHEST_FROM_A_LABEL = 15


class Run(NamedTuple):
    """Letters that stand together. Positions are in points, from the lower left of the page.

    `angle` is in tens of degrees. `is_filled_in` marks a value that was entered in a form.
    """

    text: str
    left: float
    right: float
    baseline: float
    size: float
    angle: int
    is_filled_in: bool = False

    @property
    def is_blank(self) -> bool:
        return bool(BLANK.match(self.text))

    def is_level_with(self, other: "Run") -> bool:
        is_near = abs(self.baseline - other.baseline) < 0.6 * max(self.size, other.size)
        return is_near and self.angle == other.angle


Line = list[Run]


def lines_of(runs: list[Run]) -> list[Line]:
    """Joins runs into lines, in the order in which the lines were begun."""
    return _join_into_lines(_with_values_last(_without_line_numbers(runs)))


def _without_line_numbers(runs: list[Run]) -> list[Run]:
    """Drops the numbers with which pleadings and drafts count their lines in the margin."""
    columns = defaultdict(list)
    for run in runs:
        if run.text.strip().isdecimal() and len(run.text) < 4:
            columns[round(run.left / 40)].append(run)
    numbers: set[Run] = set()
    for column in columns.values():
        counts_up = all(int(below.text) - int(above.text) == 1 for above, below in pairwise(column))
        if counts_up and len(column) >= _FEWEST_LINE_NUMBERS:
            numbers.update(column)
    return [run for run in runs if run not in numbers] or runs


def _with_values_last(runs: list[Run]) -> list[Run]:
    """Moves what is written over a blank to the end, and onto that blank's baseline."""
    blanks = [run for run in runs if run.is_blank]
    form, values = [], []
    for run in runs:
        under = (
            blank
            for blank in blanks
            if _overlap(blank, run) and -0.4 < (run.baseline - blank.baseline) / run.size < 0.8
        )
        if not run.is_blank and (blank := next(under, None)):
            values.append(run._replace(baseline=blank.baseline, is_filled_in=True))
        else:
            form.append(run)
    return form + values


def _join_into_lines(runs: list[Run]) -> list[Line]:
    lines: list[Line] = []
    for run in runs:
        last = lines[-1][-1] if lines else None
        if (
            last
            and run.is_level_with(last)
            and run.left >= last.right - run.size
            and not run.is_filled_in
        ):
            lines[-1].append(run)
        elif (line := _line_filled_by(run, lines)) is not None:
            remaining = [other for other in line if not (other.is_blank and _overlap(other, run))]
            line[:] = sorted([*remaining, run._replace(is_filled_in=True)], key=_middle)
        else:
            lines.append([run])
    return lines


def _line_filled_by(run: Run, lines: list[Line]) -> Line | None:
    """Returns the line of a form into which this run is a value, if it is one.

    A value is drawn after the form: in a line's gap or blank, or beside its label.
    """

    def distance(line: Line) -> float:
        return max(line[0].left - run.right, run.left - line[-1].right, 0) / run.size

    level = (line for line in lines if run.is_level_with(line[0]))
    line = min(level, key=distance, default=None)
    if line is None or distance(line) > _FARTHEST_FROM_A_LABEL:
        return None
    if run.is_filled_in:
        return line
    # The lines of a second column also stand beside others, but each lies under the one before.
    is_within = line[0].left < _middle(run) < line[-1].right
    is_short = len(run.text.split()) <= 5 and run.left >= line[-1].right
    return line if is_within or (is_short and line[-1].text.rstrip().endswith(":")) else None


def _middle(run: Run) -> float:
    return (run.left + run.right) / 2


def _overlap(one: Run, other: Run) -> bool:
    return min(one.right, other.right) - max(one.left, other.left) > one.size / 2


def cells_of(line: Line) -> list[Line]:
    """Splits a line at its wide gaps."""
    cells = [[line[0]]]
    for left, right in pairwise(line):
        is_filled = left.is_filled_in or right.is_filled_in
        if right.left - left.right >= CELL_GAP * right.size and not is_filled:
            cells.append([])
        cells[-1].append(right)
    return cells


def text_of(line: Line) -> str:
    cells = (" ".join(run.text for run in cell) for cell in cells_of(line))
    text = "\t".join(" ".join(cell.split()) for cell in cells)
    # No space stands before a comma, nor in a year that was written into "20__".
    is_form = any(run.is_filled_in or run.is_blank for run in line)
    return re.sub(r" (?=[.,;](?:\s|$))|(?<=\b(?:19|20)) (?=\d\d\b)", "", text) if is_form else text
