"""Finding the entries of a chronology, a diary or a table.

An entry is one or more lines that take their date from a label. The label may be a heading, a
prefix ("1998: ..."), a table's cell, or a bare date before a sentence ("1998 Ardo opened ...").
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise
from typing import Literal, NamedTuple

from timeloom.nlp.prose import GOES_ON
from timeloom.time.grammar.expressions import find_expressions
from timeloom.time.grammar.forms import (
    Clock,
    Expression,
    Form,
    Year,
    is_relative,
    stated_month,
    stated_year,
)
from timeloom.timeline.datelines import DATELINE_REACH

Span = tuple[int, int]
_Placement = Literal["heading", "prefix", "cell", "bare"]

_LINE = re.compile(r"[^\s][^\n\f]*")
_BULLET = re.compile(r"(?:[-–—*•·▪◦#=]+\s*|\d{1,2}[.)]\s+)?[(\[*]*(?:c\.|ca\.|circa)?\s*")
_BETWEEN_DATES = re.compile(r"[\s,]*(?:[-–—/]|to|and|at)?[\s,]*")
_SEPARATOR = re.compile(r"[)\]*]*(?:\s*[:|\t]|\s+-+\s|-\s|\s*[–—]+| {2,})\s*")
_AFTER_A_HEADING = re.compile(r"[\s)\]*#=:]*")
_BEFORE_A_SENTENCE = re.compile(r"[.)\]]?\s(?=[A-Z])")
_SENTENCE_END = re.compile(r"[.!?][\"'”’)\]]*\s*$")
# A label such as "0930:" or "4100:". Beside one, "1930:" is a time of day or a code too.
_NUMBER_THAT_IS_NO_YEAR = re.compile(
    r"(?m)^(?:[ \t]*[-–*•·▪] )?(?:0\d|2[1-9]|[3-9]\d)\d\d(?:[:\t]| [-–—] )"
)
_HEADING_OF_NUMBERS = re.compile(
    r"(?i)\W*(?:list of )?(?:room|suite|flat|apartment|unit|locker)(?:s| numbers| list)\W*"
)
_HEADER_OF_DATES = re.compile(r"(?i)year|yr|date|when|time|period|season|since|from|era|ed$")
_DATE_FIELD = re.compile(r"(?i)(?:date of \w+|(?:last )?updated|published):?\s*")
_WORDS_IN_A_TITLE = 8


class _Precision(IntEnum):
    YEAR = 0
    MONTH = 1  # or another part of a year, such as a season
    DAY = 2


class Entry(NamedTuple):
    """An entry is the text from `start` to `end`. That includes `label`, the span of its date.

    Dates in the entry that have no year are in `year`. A heading with a time of day opens a
    message, as in a chat: it tells when the message was written, not when its events happened.
    """

    label: Span
    start: int
    end: int
    year: int | None
    is_message: bool


class Chronology(NamedTuple):
    """`item_numbers` has the spans of the numbers that look like years, but count rooms or such."""

    entries: list[Entry]
    item_numbers: list[Span]


@dataclass
class _Label:
    """A date that may head an entry. `line` is its line's index, and `rest` is that line's text."""

    line: int
    span: Span
    dates: list[Expression]
    placement: _Placement
    rest: str

    @property
    def form(self) -> Form:
        """The form of its last date."""
        return [date.form for date in self.dates if not isinstance(date.form, Clock)][-1]

    @property
    def year(self) -> int | None:
        for date in self.dates:
            if (year := stated_year(date.form)) and not year.short:
                return year.number
        return None

    @property
    def spans_years(self) -> bool:
        """Whether it is a range such as "1983-1985", which lends no one year to its entry."""
        years = (stated_year(date.form) for date in self.dates)
        return len({year.number for year in years if year}) > 1

    @property
    def precision(self) -> _Precision:
        if self.form.grain == "day":
            return _Precision.DAY
        return _Precision.YEAR if self.form.grain == "year" else _Precision.MONTH

    @property
    def is_heading(self) -> bool:
        return self.placement == "heading"


def find_chronology(text: str) -> Chronology:
    """Finds the entries, in order. One under a heading ends where the next entry begins."""
    lines = list(_LINE.finditer(text))
    # The whole text is passed as a tagged span, since in a label "May" or "2000" is a date.
    dates = [
        expression
        for expression in find_expressions(text, [(0, len(text))])
        if _may_label(expression.form)
    ]
    starts = [date.start for date in dates]
    labels = []
    for number, line in enumerate(lines):
        on_line = dates[bisect_left(starts, line.start()) : bisect_left(starts, line.end())]
        if not on_line or (number > 0 and _is_wrapped(text, lines[number - 1], line)):
            continue
        if label := _find_label(text, number, line, on_line):
            labels.append(label)
    numbered = _lines_of_numbered_items(text, lines, labels)
    item_numbers = [label.span for label in labels if label.line in numbered]
    labels = [label for label in labels if label.line not in numbered]
    entries = _entries_above_labels(lines, labels)
    if not entries:
        entries = _entries_from_labels(text, lines, _in_a_series(lines, labels))
    return Chronology(entries, item_numbers)


def is_set_as_label(before: str, after: str) -> bool:
    """Whether a date is punctuated as a label, given the text before and after it in its sentence.

    This also holds for "Yesterday: ..." and for a label within a line, which head no entry.
    """
    return not re.search(r"\w", before) and bool(_SEPARATOR.match(after))


def _may_label(form: Form) -> bool:
    """A label is a time of day, or a date of the calendar that is no longer than a year."""
    is_date = form.grain not in (None, "decade", "century") and not is_relative(form)
    return is_date or isinstance(form, Clock)


def with_years(expressions: Sequence[Expression], entries: Sequence[Entry]) -> list[Expression]:
    """Gives each date without a year that of its entry: under "2004", "5 March" is in 2004."""
    starts, completed = [entry.start for entry in entries], []
    for expression in expressions:
        index = bisect_left(starts, expression.start + 1) - 1
        year = entries[index].year if index >= 0 and expression.start < entries[index].end else None
        if year and expression.form.cycle == "year":
            expression = replace(expression, form=expression.form.inside(Year(year)))
        completed.append(expression)
    return completed


def _is_wrapped(text: str, above: re.Match[str], line: re.Match[str]) -> bool:
    """Whether the line above leads up to this one, as a sentence or as a field's name does."""
    if _DATE_FIELD.fullmatch(above[0]):
        return True
    gap = text[above.end() : line.start()]
    return (gap.count("\n") == 1 or "\f" in gap) and bool(GOES_ON.search(above[0].rstrip()[-12:]))


def _find_label(
    text: str, number: int, line: re.Match[str], dates: list[Expression]
) -> _Label | None:
    """Returns the label of the line with this `number`, if one of its `dates` is placed as one."""
    groups = _group_dates(text, dates)
    cells = [group for group in groups if _is_cell(text, line, group)]
    # A row with two dates, such as a start and an end, doesn't say which is its event's.
    sure_cells = [group for group in cells if any(date.sure for date in group)] or cells
    if not groups or len(sure_cells) > 1:
        return None
    group = (sure_cells or groups)[0]
    start, end = group[0].start, min(group[-1].end, line.end())
    before, after = text[line.start() : start], text[end : line.end()]
    if not _BULLET.fullmatch(before):
        if sure_cells and len(re.findall(r"[^\W\d]{2,}", before + after)) > 2:
            return _Label(number, (start, end), group, "cell", before + after)
        return None
    if _AFTER_A_HEADING.fullmatch(after):
        return _Label(number, (start, line.end()), group, "heading", "")
    separator = _SEPARATOR.match(after)
    placement: _Placement = "prefix" if separator else "bare"
    separator = separator or _BEFORE_A_SENTENCE.match(after)
    if not separator or not re.search(r"[^\W\d]{2}", after):
        return None
    span = start, end + separator.end()
    return _Label(number, span, group, placement, after[separator.end() :])


def _group_dates(text: str, dates: list[Expression]) -> list[list[Expression]]:
    """Groups neighbours that make one date or range. A time of day by itself is left out."""
    groups = [[dates[0]]]
    for left, right in pairwise(dates):
        gap = text[left.end : right.start]
        # Two cells are one date only as a year and then a day of it.
        if _BETWEEN_DATES.fullmatch(gap) and ("\t" not in gap or _lacks_year(right)):
            groups[-1].append(right)
        else:
            groups.append([right])
    return [group for group in groups if not all(isinstance(date.form, Clock) for date in group)]


def _lines_of_numbered_items(
    text: str, lines: list[re.Match[str]], labels: list[_Label]
) -> set[int]:
    """Returns the lines whose label, such as 1930, is a room, a price or a time, and no year.

    The other labels show that, or else the column's header or the list's heading does.
    """
    header: list[str] = []
    headers = []
    for line in lines:
        if "\t" not in line[0]:
            header = []
        elif not header and not re.search(r"\d", line[0]):
            header = line[0].split("\t")
        headers.append(header)

    has_other_numbers = bool(_NUMBER_THAT_IS_NO_YEAR.search(text))
    numbered: set[int] = set()
    listed: set[int] = set()
    for label in labels:
        if label.precision > _Precision.YEAR or any(date.sure for date in label.dates):
            continue
        line, names = lines[label.line], headers[label.line]
        column = text.count("\t", line.start(), label.span[0])
        name = names[column] if column < len(names) else ""
        above = lines[label.line - 1][0] if label.line else ""
        if label.line - 1 in listed or _HEADING_OF_NUMBERS.fullmatch(above):
            listed.add(label.line)
        elif name.strip():
            if not _HEADER_OF_DATES.search(name):
                numbered.add(label.line)
        elif has_other_numbers and not label.is_heading:
            numbered.add(label.line)
    return numbered | listed


def _lacks_year(date: Expression) -> bool:
    return isinstance(date.form, Clock) or date.form.cycle is not None


def _is_cell(text: str, line: re.Match[str], group: list[Expression]) -> bool:
    before, after = text[line.start() : group[0].start], text[group[-1].end : line.end()]
    opens = not before or before.rstrip(" ").endswith(("\t", "|"))
    closes = not after.strip() or after.lstrip(" ").startswith(("\t", "|"))
    return bool(opens and closes and (before or after.strip()))


def _in_a_series(lines: list[re.Match[str]], labels: list[_Label]) -> list[_Label]:
    """Keeps the labels that belong to a series.

    A date by itself is more often a dateline, and a number before a sentence may be anything.
    """
    label_on_line = {label.line: label for label in labels}

    def heads_something(label: _Label) -> bool:
        if below := label_on_line.get(label.line + 1):
            return below.precision > label.precision or not below.is_heading
        words = " ".join(line[0] for line in lines[label.line + 1 : label.line + 3]).split()
        return len(words) > 2 and any(word.islower() for word in words)

    labels = [label for label in labels if not label.is_heading or heads_something(label)]
    if not any(label.year and label.precision == _Precision.YEAR for label in labels):
        # Unless a year heads it, "May:" opens a speech more often than a month.
        labels = [label for label in labels if label.year or label.precision == _Precision.DAY]
    styles = Counter((label.placement, label.precision) for label in labels)
    placements = Counter(label.placement for label in labels)
    second_year = labels[1].year if len(labels) > 1 else None

    def is_entry(label: _Label) -> bool:
        is_day = label.precision == _Precision.DAY
        may_be_dateline = label is labels[0] and is_day and label.span[0] < DATELINE_REACH
        if label.is_heading:
            below = label_on_line.get(label.line + 1)
            lends_its_year = bool(below and not below.year and label.year and not is_day)
            is_one_of_several = styles["heading", label.precision] > 1
            # A dateline is later than the history under it.
            is_earliest = label.year and second_year and label.year < second_year
            is_dateline = may_be_dateline and not is_earliest
            is_among_headings = placements["heading"] > 1 and not is_dateline
            return is_one_of_several or lends_its_year or is_among_headings
        if label.placement == "bare":
            return placements["bare"] + placements["prefix"] > 1 and len(label.rest.split()) > 2
        has_dash = re.search(r"[-–—]\s*$", lines[label.line].string[slice(*label.span)])
        return not has_dash or placements[label.placement] > 1 or not may_be_dateline

    return list(filter(is_entry, labels))


def _entries_above_labels(lines: list[re.Match[str]], labels: list[_Label]) -> list[Entry]:
    """Returns the entries if each date stands under its entry, so that no text follows the last."""
    if len(labels) < 2 or not all(label.is_heading for label in labels):
        return []
    after_the_last = lines[labels[-1].line + 1 : labels[-1].line + 3]
    # A name may stand between the entry and its date.
    follows_a_sentence = all(
        any(_SENTENCE_END.search(line[0]) for line in lines[max(0, label.line - 2) : label.line])
        for label in labels
    )
    if not follows_a_sentence or any(_SENTENCE_END.search(line[0]) for line in after_the_last):
        return []
    length = labels[1].line - labels[0].line - 1
    firsts = [max(0, labels[0].line - length), *(label.line + 1 for label in labels[:-1])]
    return [
        Entry(label.span, lines[first].start(), label.span[1], label.year, False)
        for first, label in zip(firsts, labels, strict=True)
    ]


def _year_near(label: _Label, previous: _Label | None, year: int | None) -> int | None:
    """Infers a year from the previous label: after "15 December 2018", "10 January" is in 2019."""
    month, previous_month = stated_month(label.form), previous and stated_month(previous.form)
    if not (year and month and previous_month):
        return None
    return year + round((previous_month - month) / 12)


def _entries_from_labels(
    text: str, lines: list[re.Match[str]], labels: list[_Label]
) -> list[Entry]:
    """Each entry runs from its label's line to the last line that continues it."""
    entries = []
    heading_year, heads_paragraphs = None, False
    previous, year = None, None
    next_label_lines = [*(label.line for label in labels[1:]), len(lines)]
    for label, limit in zip(labels, next_label_lines, strict=False):
        if label.is_heading:
            heading_year = None if label.spans_years else label.year or heading_year
        # "1998: The first plant" may head paragraphs. The last label does as the others did.
        is_title = _is_title(label.rest, _WORDS_IN_A_TITLE)
        if label is not labels[-1] or not is_title:
            is_row = "\t" in lines[label.line][0]
            heads_paragraphs = is_title and not is_row and limit > label.line + 1
        is_heading = label.is_heading or heads_paragraphs
        last = label.line
        while last + 1 < limit and _continues_entry(text, lines[last], lines[last + 1], is_heading):
            last += 1
        start, end = lines[label.line].start(), lines[last].end()
        is_message = label.is_heading and any(date.form.clock for date in label.dates)
        year = label.year or heading_year or _year_near(label, previous, year)
        if label.spans_years:
            year = None
        previous = label
        entries.append(Entry(label.span, start, end, None if is_message else year, is_message))
    return entries


def _is_title(line: str, most_words: int) -> bool:
    return not _SENTENCE_END.search(line) and len(line.split()) <= most_words


def _continues_entry(
    text: str, line: re.Match[str], below: re.Match[str], under_heading: bool
) -> bool:
    gap, ends_sentence = text[line.end() : below.start()], _SENTENCE_END.search(line[0])
    is_listed = re.match(r"[-–*•·▪]\s", below[0])
    if under_heading:
        is_title = _is_title(below[0], _WORDS_IN_A_TITLE // 2)
        return not (ends_sentence and is_title and not is_listed)
    is_indented = gap.endswith((" ", "\t")) and gap.count("\n") == 1
    is_near = gap.count("\n") == 1 or "\f" in gap
    return is_indented or (is_near and not ends_sentence and not is_listed and "\t" not in below[0])
