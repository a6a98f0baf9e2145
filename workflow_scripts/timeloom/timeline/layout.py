"""What a document's layout shows before any model reads it: its date, and those of its parts."""

import functools
import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.text.boilerplate import blanked, without_boilerplate
from timeloom.text.quoted_mail import QuotedMessage, find_thread
from timeloom.text.source import Source
from timeloom.time.grammar.expressions import Scanner, find_expressions, scan
from timeloom.time.grammar.resolution import find_timexes, resolve
from timeloom.time.grammar.setting import Passage, Setting
from timeloom.timeline.datelines import full_dates
from timeloom.timeline.entries import Entry, Span, find_chronology, with_years
from timeloom.timeline.policies import Policy, policy_for
from timeloom.timeline.times import DocumentDate, find_document_date

# How many characters of a site's masthead may stand above a page's headline.
_MASTHEAD_REACH = 600
# A row's number, which would be misread as the day of the month in the next cell.
_NUMBER_BEFORE_A_DATE = re.compile(r"(?m)(?:^|(?<=\t))\d\d?\.?(?=\t[A-Z][a-z]+\.? \d)")


class Layout(NamedTuple):
    """`text` is the source's running text, with spaces for all else so that offsets are kept.

    `passages` are the parts in which "yesterday" counts from another day than the document's.
    `item_numbers` are the spans of numbers that only look like years. `scanner` remembers the
    text that the grammar last read, which is usually `text`.
    """

    text: str
    policy: Policy
    document_date: DocumentDate
    entries: list[Entry]
    passages: list[Passage]
    item_numbers: list[Span]
    scanner: Scanner = scan

    @property
    def sentence_breaks(self) -> list[int]:
        """Where sentences end whatever their punctuation, so that a label joins no name."""
        breaks: list[int] = []
        for entry in self.entries:
            breaks += [entry.start, *entry.label, entry.end]
        for passage in self.passages:
            breaks += [passage.start, passage.end]
        return breaks


def read_layout(
    source: Source, given_date: DocumentDate, order: DateOrder | None, recase: Callable[[str], str]
) -> Layout:
    """`given_date` outranks any date in the text. `recase` restores the case of all capitals."""
    thread = find_thread(source.text)
    text = without_boilerplate(blanked(source.text, [*thread.headers_and_marks, *source.foreign]))
    policy, scanner = policy_for(text), functools.lru_cache(maxsize=1)(scan)
    if not policy.has_datelines:
        agreed = given_date if given_date.day else find_document_date(text, True, order, scanner)
        return Layout(text, policy, agreed, [], [], [], scanner)
    text = recase(_NUMBER_BEFORE_A_DATE.sub(lambda cell: " " * len(cell[0]), text))
    entries, item_numbers = find_chronology(text)
    document_date = given_date
    if not document_date.day:
        labels = [entry.label for entry in entries]
        quotations = [(message.start, message.end) for message in thread.quoted]
        document_date = _find_date(source, blanked(text, labels + quotations), order, scanner)
    messages = [_as_passage(source.text, message, order) for message in thread.quoted]
    setting = Setting(document_date.day, order, passages=messages)
    # A quoted message keeps its own day throughout, whatever entries it has or interrupts.
    days = [
        day
        for day in _one_day_entries(text, entries, setting, scanner)
        if not any(day.start < message.end and message.start < day.end for message in messages)
    ]
    passages = sorted([*days, *messages])
    return Layout(text, policy, document_date, entries, passages, item_numbers, scanner)


def _find_date(
    source: Source, text: str, order: DateOrder | None, scanner: Scanner
) -> DocumentDate:
    """Looks for a dateline under the headline, then in all of `text`, then in the margin."""
    places = []
    # Above a page's headline, a site may show the day on which the page was saved.
    headline = text.find(source.title or "", 0, _MASTHEAD_REACH)
    if headline > 0:
        places.append(blanked(text, [(0, headline)]))
    places.append(text)
    if source.margin:
        # Tabs part a header's left, centre and right, each of which stands by itself.
        places.append(re.sub(r"(?<!:)\t", "\n", source.margin))
    for place in places:
        document_date = find_document_date(place, False, order, scanner)
        if document_date.day:
            return document_date
    return DocumentDate()


def _as_passage(text: str, message: QuotedMessage, order: DateOrder | None) -> Passage:
    line = text[slice(*message.sent)] if message.sent else ""
    dates = full_dates(find_timexes(line, Setting(order=order)))
    return Passage(message.start, message.end, dates[0].day if dates else None)


def _one_day_entries(
    text: str, entries: Sequence[Entry], setting: Setting, scanner: Scanner
) -> list[Passage]:
    """Returns a passage for each entry whose label names exactly one day."""
    if not entries:
        return []
    labels = [entry.label for entry in entries]
    expressions = with_years(find_expressions(text, labels, scanner), entries)
    dates = iter(full_dates(resolve(text, expressions, setting)))
    passages, stated = [], next(dates, None)
    for entry in entries:
        days: set[date] = set()
        while stated and stated.start < entry.label[1]:
            if stated.start >= entry.label[0]:
                days.add(stated.day)
            stated = next(dates, None)
        if len(days) == 1:
            passages.append(Passage(entry.start, entry.end, days.pop()))
    return passages
