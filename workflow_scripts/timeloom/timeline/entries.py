"""The entries of a chronology, a diary or a table: lines that a label, heading or cell dates."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from timeloom.nlp.prose import GOES_ON
from timeloom.time.timex.forms import Calendar, Clock, Expression, Numeric
from timeloom.time.timex.grammar import find_expressions
from timeloom.timeline.datelines import DATELINE_REACH

Span = tuple[int, int]
_Placement = Literal["heading", "label", "cell", "bare"]

_LINE = re.compile(r"[^\s][^\n\f]*")
_BULLET = re.compile(r"(?:[-–—*•·▪◦#=]+\s*|\d{1,2}[.)]\s+)?[(\[*]*(?:c\.|ca\.|circa)?\s*")
_BETWEEN_DATES = re.compile(r"[\s,]*(?:[-–—/]|to|and|at)?[\s,]*")
_SEPARATOR = re.compile(r"[)\]*]*(?:\s*[:|\t]|\s+-+\s|-\s|\s*[–—]+| {2,})\s*")
_AFTER_A_HEADING = re.compile(r"[\s)\]*#=:]*")
_BEFORE_A_SENTENCE = re.compile(r"[.)\]]?\s(?=[A-Z])")
_STOP = re.compile(r"[.!?][\"'”’)\]]*\s*$")
# Beside such a label, the others of four digits are times of day or codes too.
_NO_YEAR = re.compile(r"(?m)^(?:0\d|2[1-9]|[3-9]\d)\d\d(?:[:\t]| [-–—] )")
_OF_TIME = re.compile(r"(?i)year|yr|date|when|time|period|season|since|from|era|ed$")
_WORDS_IN_A_TITLE = 8


class Entry(NamedTuple):
    """`label` has the date, and the entry is the text from `start` to `end`, which includes it.

    `year` is that of the dates in it which don't give their own. A heading with a time of day
    opens a message, as in a chat: it tells when that was written, and not when things happened.
    """

    label: Span
    start: int
    end: int
    year: int | None
    is_message: bool


@dataclass
class _Label:
    """`line` is a position among the text's lines. `rest` is what else that line says."""

    line: int
    span: Span
    dates: list[Expression]
    layout: _Placement
    rest: str

    @property
    def form(self) -> Calendar:
        own = [date.form for date in self.dates if not isinstance(date.form, Clock)][-1]
        return own if isinstance(own, Calendar) else Calendar(None, 1, 1)

    @property
    def year(self) -> int | None:
        years = (date.form.year for date in self.dates if isinstance(date.form, Calendar))
        return next(filter(None, years), None)

    @property
    def fineness(self) -> int:
        form = self.form
        return 2 if form.day or form.weekday is not None else 1 if form.month or form.part else 0


def find_entries(text: str) -> list[Entry]:
    """In order. One under a heading ends where the next begins, which may be a finer one."""
    lines = list(_LINE.finditer(text))
    # Standing in a label is reason enough to take "May" or "2000" for a date.
    dates = [
        own
        for own in find_expressions(text, [(0, len(text))])
        if isinstance(own.form, Calendar | Numeric | Clock)
    ]
    starts = [own.start for own in dates]
    found = []
    for number, line in enumerate(lines):
        on_line = dates[bisect_left(starts, line.start()) : bisect_left(starts, line.end())]
        is_wrapped = number and _is_wrapped(text, lines[number - 1], line)
        if on_line and not is_wrapped and (label := _label(text, number, line, on_line)):
            found.append(label)
    found = _under_fitting_headers(lines, found)
    if _NO_YEAR.search(text):
        found = [label for label in found if label.fineness or label.layout == "heading"]
    return _signed_entries(lines, found) or _entries(text, lines, _in_a_series(lines, found))


def with_years(expressions: Sequence[Expression], entries: Sequence[Entry]) -> list[Expression]:
    """Under the heading 2004, "5 March" is in 2004."""
    starts, completed = [entry.start for entry in entries], []
    for own in expressions:
        place = bisect_left(starts, own.start + 1) - 1
        year = entries[place].year if place >= 0 and own.start < entries[place].end else None
        match own.form:
            case Calendar(year=None, weekday=None, step=None, year_step=None) if year:
                own = replace(own, form=replace(own.form, year=year))
        completed.append(own)
    return completed


def _is_wrapped(text: str, above: re.Match[str], line: re.Match[str]) -> bool:
    """Whether the line above leads up to this one, as a sentence or as a field's name does."""
    if re.fullmatch(r"(?i)(?:date of \w+|(?:last )?updated|published):?\s*", above[0]):
        return True
    gap = text[above.end() : line.start()]
    return (gap.count("\n") == 1 or "\f" in gap) and bool(GOES_ON.search(above[0].rstrip()[-12:]))


def _label(text: str, number: int, line: re.Match[str], dates: list[Expression]) -> _Label | None:
    groups = [[dates[0]]]
    for left, right in pairwise(dates):
        gap = text[left.end : right.start]
        # Two cells are one date only as a year and then a day of it.
        is_one = _BETWEEN_DATES.fullmatch(gap) and ("\t" not in gap or _lacks_year(right))
        groups += [] if is_one else [[]]
        groups[-1].append(right)
    groups = [g for g in groups if not all(isinstance(own.form, Clock) for own in g)]
    cells = [group for group in groups if _is_cell(text, line, group)]
    # A row with two dates, such as a start and an end, doesn't say which is its event's.
    sure_cells = [group for group in cells if any(own.sure for own in group)] or cells
    if not groups or len(sure_cells) > 1:
        return None
    group = (sure_cells or groups)[0]
    start, end = group[0].start, min(group[-1].end, line.end())
    before, after = text[line.start() : start], text[end : line.end()]
    if not _BULLET.fullmatch(before):
        is_told = sure_cells and len(re.findall(r"[^\W\d]{2,}", before + after)) > 2
        return _Label(number, (start, end), group, "cell", before + after) if is_told else None
    if _AFTER_A_HEADING.fullmatch(after):
        return _Label(number, (start, line.end()), group, "heading", "")
    for layout, mark in (("label", _SEPARATOR), ("bare", _BEFORE_A_SENTENCE)):
        if (separator := mark.match(after)) and re.search(r"[^\W\d]{2}", after):
            span = start, end + separator.end()
            return _Label(number, span, group, layout, after[separator.end() :])  # type: ignore[arg-type]
    return None


def _under_fitting_headers(lines: list[re.Match[str]], labels: list[_Label]) -> list[_Label]:
    """In a column that is headed "Room" or "Price", 1930 is no year."""
    header: list[str] = []
    headers = []
    for line in lines:
        if "\t" not in line[0]:
            header = []
        elif not header and not re.search(r"\d", line[0]):
            header = line[0].split("\t")
        headers.append(header)

    def fits(label: _Label) -> bool:
        line = lines[label.line]
        column = line.string.count("\t", line.start(), label.span[0])
        name = headers[label.line][column : column + 1]
        is_number = not any(date.sure for date in label.dates) and not label.fineness
        return not (is_number and name and name[0].strip()) or bool(_OF_TIME.search(name[0]))

    return list(filter(fits, labels))


def _lacks_year(own: Expression) -> bool:
    return isinstance(own.form, Clock) or (isinstance(own.form, Calendar) and not own.form.year)


def _is_cell(text: str, line: re.Match[str], group: list[Expression]) -> bool:
    before, after = text[line.start() : group[0].start], text[group[-1].end : line.end()]
    opens = not before or before.rstrip(" ").endswith(("\t", "|"))
    closes = not after.strip() or after.lstrip(" ").startswith(("\t", "|"))
    return bool(opens and closes and (before or after.strip()))


def _in_a_series(lines: list[re.Match[str]], labels: list[_Label]) -> list[_Label]:
    """One date by itself is more often a dateline, and one before a sentence may be anything."""
    taken = {label.line: label for label in labels}

    def heads_something(label: _Label) -> bool:
        if below := taken.get(label.line + 1):
            return below.fineness > label.fineness or below.layout != "heading"
        words = " ".join(line[0] for line in lines[label.line + 1 : label.line + 3]).split()
        return len(words) > 2 and any(word.islower() for word in words)

    labels = [label for label in labels if label.layout != "heading" or heads_something(label)]
    has_years = any(label.year and not label.fineness for label in labels)
    # "May:" opens a speech more often than a month.
    labels = [own for own in labels if has_years or own.year or own.fineness == 2]
    kinds = Counter((label.layout, label.fineness) for label in labels)
    layouts = Counter(label.layout for label in labels)

    def is_entry(label: _Label) -> bool:
        may_be_dateline = (
            label is labels[0] and label.fineness == 2 and label.span[0] < DATELINE_REACH
        )
        if label.layout == "heading":
            below = taken.get(label.line + 1)
            has_days = bool(below and not below.year and label.year and label.fineness < 2)
            has_like = kinds["heading", label.fineness] > 1
            # A dateline is later than the history under it.
            is_earliest = (label.year or 9999) < min(
                (o.year for o in labels[1:2] if o.year), default=0
            )
            is_dateline = may_be_dateline and not is_earliest
            return has_like or has_days or (layouts["heading"] > 1 and not is_dateline)
        if label.layout == "bare":
            return layouts["bare"] + layouts["label"] > 1 and len(label.rest.split()) > 2
        has_dash = re.search(r"[-–—]\s*$", lines[label.line].string[slice(*label.span)])
        return not has_dash or layouts[label.layout] > 1 or not may_be_dateline

    return list(filter(is_entry, labels))


def _signed_entries(lines: list[re.Match[str]], labels: list[_Label]) -> list[Entry]:
    """Those of a text in which each date stands under its entry, and so nothing under the last."""
    if len(labels) < 2 or any(label.layout != "heading" for label in labels):
        return []
    after_the_last = lines[labels[-1].line + 1 : labels[-1].line + 3]
    # A name may stand between the entry and its date.
    follows_a_sentence = all(
        any(_STOP.search(line[0]) for line in lines[max(0, label.line - 2) : label.line])
        for label in labels
    )
    if not follows_a_sentence or any(_STOP.search(line[0]) for line in after_the_last):
        return []
    length = labels[1].line - labels[0].line - 1
    firsts = [max(0, labels[0].line - length), *(label.line + 1 for label in labels[:-1])]
    return [
        Entry(label.span, lines[first].start(), label.span[1], label.year, False)
        for first, label in zip(firsts, labels, strict=True)
    ]


def _year_near(label: _Label, previous: _Label | None, year: int | None) -> int | None:
    """After "15 December 2018", "10 January" is in 2019."""
    if not (previous and year and label.form.month and previous.form.month):
        return None
    return year + round((previous.form.month - label.form.month) / 12)


def _entries(text: str, lines: list[re.Match[str]], labels: list[_Label]) -> list[Entry]:
    entries = []
    heading_year, heads_paragraphs = None, False
    previous, year = None, None
    following = [*(label.line for label in labels[1:]), len(lines)]
    for label, limit in zip(labels, following, strict=False):
        if label.layout == "heading":
            heading_year = label.year or heading_year
        # "1998: The first plant" may head paragraphs. The last label does as the others did.
        is_title = not _STOP.search(label.rest) and len(label.rest.split()) <= _WORDS_IN_A_TITLE
        if label is not labels[-1] or not is_title:
            heads_paragraphs = (
                is_title and "\t" not in lines[label.line][0] and limit > label.line + 1
            )
        is_heading = label.layout == "heading" or heads_paragraphs
        last = label.line
        while last + 1 < limit and _goes_on(text, lines[last], lines[last + 1], is_heading):
            last += 1
        start, end = lines[label.line].start(), lines[last].end()
        is_message = label.layout == "heading" and any(date.clock for date in label.dates)
        year = label.year or heading_year or _year_near(label, previous, year)
        previous = label
        entries.append(Entry(label.span, start, end, None if is_message else year, is_message))
    return entries


def _goes_on(text: str, line: re.Match[str], below: re.Match[str], under_heading: bool) -> bool:
    gap, stops = text[line.end() : below.start()], _STOP.search(line[0])
    is_listed = re.match(r"[-–*•·▪]\s", below[0])
    if under_heading:
        is_title = not _STOP.search(below[0]) and len(below[0].split()) <= _WORDS_IN_A_TITLE // 2
        return not (stops and is_title and not is_listed)
    is_indented = gap.endswith((" ", "\t")) and gap.count("\n") == 1
    is_near = gap.count("\n") == 1 or "\f" in gap
    return is_indented or (is_near and not stops and not is_listed and "\t" not in below[0])
