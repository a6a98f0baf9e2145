"""From the lines on a PDF's page to its text, in the order in which a person reads it.

Programs mostly draw text in that order, so it is kept except where the page contradicts it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

from timeloom.text.footnote_marks import FOOTNOTE_MARK, superscript_text
from timeloom.text.pdf.lines import Line, Run, cells_of, lines_of, text_of

_WORDS_IN_A_LABEL = 5
_FEWEST_WORDS_IN_A_COLUMN = 3
_SENTENCE_END = re.compile(r"[.!?:][\"'”’)\]⁰¹²³⁴-⁹]*$")


@dataclass(eq=False)
class _Block:
    """Lines that stand one under another, such as a paragraph or a table's cell."""

    lines: list[Line]

    def __post_init__(self) -> None:
        runs = [run for line in self.lines for run in line]
        self.left, self.right = min(run.left for run in runs), max(run.right for run in runs)
        self.top, self.bottom = runs[0].baseline + runs[0].size / 2, runs[-1].baseline
        self.size = median(run.size for run in runs)
        self.text = "\n".join(map(text_of, self.lines))

    def shares_a_column(self, other: "_Block") -> bool:
        return self.left < other.right and other.left < self.right

    def is_beside(self, other: "_Block") -> bool:
        is_level = self.bottom < other.top and other.bottom < self.top
        return is_level and not self.shares_a_column(other)

    def comes_before(self, other: "_Block") -> bool:
        if self.shares_a_column(other):
            return self.bottom > other.top
        return self.is_beside(other) and self.right <= other.left


def lay_out(runs: list[Run]) -> tuple[str, list[str]]:
    """Returns the page's text, and its footnotes and any other text that stands apart."""
    runs = [run for run in runs if run.text.strip()]
    if not runs:
        return "", []
    angles = Counter[int]()
    for run in runs:
        angles[run.angle] += len(run.text)
    [(angle, _)] = angles.most_common(1)
    lines = lines_of([run for run in runs if run.angle == angle])
    blocks = _in_reading_order(_with_whole_rows(_blocks(list(_column_by_column(lines)))))
    footnotes = _take_footnotes(blocks)
    # Watermarks, stamps in the margin, and a turned table on an upright page.
    turned = "\n".join(map(text_of, lines_of([run for run in runs if run.angle != angle])))
    pieces = [blocks[0].text]
    for above, block in pairwise(blocks):
        pieces += [_gap_between(above, block), block.text]
    if turned:
        footnotes.append(turned)
    return "".join(pieces), footnotes


def _column_by_column(lines: list[Line]) -> Iterator[Line]:
    """Reorders the lines of a program that draws one line of each column in turn.

    Columns are told from a table by their sentences, which run on from line to line.
    """
    groups = [list(same) for _, same in groupby(lines, lambda line: len(cells_of(line)))]
    for rows, following in pairwise([*groups, []]):
        if not rows:
            continue
        count = len(cells_of(rows[0]))
        columns = [[cells_of(row)[column] for row in rows] for column in range(count)]
        texts = [[text_of(cell) for cell in column] for column in columns]
        is_prose = count > 1 and all(
            median(len(text.split()) for text in column) >= _FEWEST_WORDS_IN_A_COLUMN
            and (
                any(text[0].islower() for text in column) or any(map(_SENTENCE_END.search, column))
            )
            for column in texts
        )
        runs_on = is_prose and not all(map(_SENTENCE_END.search, texts[-1]))
        if not runs_on:
            yield from rows
            continue
        for column in columns:
            # A column that is longer than the others goes on alone.
            while following and _is_next_line(column[-1], following[0]):
                column.append(following.pop(0))
            yield from column


def _is_next_line(above: Line, line: Line) -> bool:
    is_aligned = abs(line[0].left - above[0].left) < 2 * line[0].size and len(cells_of(line)) == 1
    return is_aligned and 0 < above[0].baseline - line[0].baseline < 2 * line[0].size


def _blocks(lines: list[Line]) -> list[_Block]:
    """Groups lines by their spacing, their alignment and the size of their type."""
    # The distance from each line down to the next, in ems.
    drops = [
        (above[0].baseline - line[0].baseline) / line[0].size for above, line in pairwise(lines)
    ]
    # Double spacing is usual in legal papers, but a page of single lines shows no spacing.
    wraps = [drop for drop, pair in zip(drops, pairwise(lines), strict=True) if _wraps(*pair)]
    spacing = min(median([drop for drop in wraps if drop > 0] or [1.3]), 2.5)
    groups = [[lines[0]]]
    for drop, (above, line) in zip(drops, pairwise(lines), strict=True):
        is_under = line[0].left < above[-1].right and above[0].left < line[-1].right
        is_alike = (
            0.82 < line[0].size / above[0].size < 1.22
            or line[0].is_filled_in
            or above[0].is_filled_in
        )
        has_fewer_cells = len(cells_of(line)) < len(cells_of(above))
        ends_a_header = has_fewer_cells and not _has_digits(text_of(above))
        is_new = ends_a_header and line[0].text[0].isupper()
        if is_new or not (0 < abs(drop) < 1.3 * spacing and is_under and is_alike):
            groups.append([])
        groups[-1].append(line)
    return [_Block(sorted(group, key=lambda line: -line[0].baseline)) for group in groups]


def _wraps(above: Line, line: Line) -> bool:
    words = text_of(above)
    return line[0].text[0].islower() or (
        len(words.split()) > 10 and not _SENTENCE_END.search(words)
    )


def _has_digits(text: str) -> bool:
    return bool(re.search(r"\d\d", text))


def _with_whole_rows(blocks: list[_Block]) -> list[_Block]:
    """Puts the cells beside a date on one line, since a cell that wraps is a block by itself."""
    labels = [
        block
        for block in blocks
        if len(block.text.split()) <= _WORDS_IN_A_LABEL
        and _has_digits(block.text)
        and not _SENTENCE_END.search(block.text)
        and any(block.is_beside(other) for other in blocks)
    ]
    for label in labels:
        row = [block for block in blocks if block is label or block.is_beside(label)]
        # A heading in one of two columns of prose is no cell: prose follows it.
        below = (
            block for block in blocks if block.shares_a_column(label) and block.top < label.bottom
        )
        following = max(below, key=lambda block: block.top, default=None)
        heads_prose = (
            following
            and following not in labels
            and any(following.is_beside(other) for other in row)
        )
        if heads_prose or len(labels) < 2 or label not in row:
            continue
        lines = [line for block in row for line in block.lines]
        whole = _Block(sorted(lines, key=lambda line: -line[0].baseline))
        cells = sorted(row, key=lambda block: block.left)
        # The line break after a hyphen stays, so that the word is joined.
        whole.text = "\t".join(re.sub(r"(?<!-)\n", " ", cell.text) for cell in cells)
        position = blocks.index(row[0])
        blocks = [block for block in blocks if block not in row]
        blocks.insert(position, whole)
    return blocks


def _in_reading_order(blocks: list[_Block]) -> list[_Block]:
    """Puts each block after those above it and to its left, and otherwise keeps their order."""

    def margin(block: _Block) -> int:
        """-1 for a page's header and 1 for its footer, which programs often draw together."""
        others = [other for other in blocks if other is not block]
        is_far_below = all(other.bottom > block.top + 3 * block.size for other in others)
        if len(block.lines) == 1 and is_far_below:
            return 1
        return -1 if all(block.bottom > other.top for other in others) else 0

    waiting, ordered = sorted(blocks, key=margin), []
    while waiting:
        free = (
            index
            for index, block in enumerate(waiting)
            if not any(other.comes_before(block) for other in waiting)
        )
        ordered.append(waiting.pop(next(free, 0)))
    return ordered


def _take_footnotes(blocks: list[_Block]) -> list[str]:
    """Removes and returns the blocks in smaller type that open with a mark from the text above."""
    size_by_mark: dict[str, float] = {}
    footnotes = []

    def as_mark(number: re.Match[str]) -> str:
        return (
            superscript_text(number[1])
            if superscript_text(number[1]) in size_by_mark
            else number[0]
        )

    for block in list(blocks):
        opening = re.match(r"\d{1,3}\b|[⁰¹²³⁴-⁹]+", block.text)
        if opening and block.size < 0.95 * size_by_mark.get(superscript_text(opening[0]), 0):
            blocks.remove(block)
            footnotes.append(re.sub(r"(?m)^(\d{1,3})\b\.?", as_mark, block.text))
        else:
            size_by_mark |= dict.fromkeys(FOOTNOTE_MARK.findall(block.text), block.size)
    return footnotes


def _gap_between(above: _Block, block: _Block) -> str:
    """Returns a paragraph break, unless a sentence runs on from one column to the next."""
    last = above.text.rpartition("\n")[2]
    is_next_column = block.left >= above.right and block.top > above.bottom
    is_unfinished = not _SENTENCE_END.search(last) and re.search(r"\b[a-z]{2}", above.text[-80:])
    if not (is_next_column and is_unfinished and 0.9 < block.size / above.size < 1.1):
        return "\n\n"
    return "\n" if last.endswith("-") else " "
