"""What a document's layout says before any model reads it: its date, and those of its parts."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from timeloom.config.base import DateOrder
from timeloom.text.boilerplate import blanked, without_furniture
from timeloom.text.quoted_mail import Quoted, find_thread
from timeloom.text.source import Source
from timeloom.time.timex.grammar import find_expressions
from timeloom.time.timex.normaliser import Passage, Setting, normalise
from timeloom.timeline.contracts.wording import is_contract
from timeloom.timeline.datelines import full_dates
from timeloom.timeline.entries import Entry, find_entries, with_years
from timeloom.timeline.times import Written, own_date

_MASTHEAD = 600
# A row's number is no day of the month in the next cell.
_NUMBER_BEFORE_A_DATE = re.compile(r"(?m)(?:^|(?<=\t))\d\d?\.?(?=\t[A-Z][a-z]+\.? \d)")


class Layout(NamedTuple):
    """`text` has the source's offsets, with spaces for what is not its running text.

    `passages` count "yesterday" from another day than the document's.
    """

    text: str
    contract: bool
    written: Written
    entries: list[Entry]
    passages: list[Passage]

    @property
    def cuts(self) -> list[int]:
        """Where sentences end whatever their punctuation, so that a label is no part of a name."""
        edges = [(entry.start, *entry.label, entry.end) for entry in self.entries]
        return [edge for own in (*edges, *(p[:2] for p in self.passages)) for edge in own]


def read_layout(
    source: Source, given: Written, order: DateOrder | None, recase: Callable[[str], str]
) -> Layout:
    """A date that is `given` outranks the text's own."""
    thread = find_thread(source.text)
    text = without_furniture(blanked(source.text, [*thread.scaffolding, *source.foreign]))
    if is_contract(text):
        return Layout(text, True, given if given.day else own_date(text, True, order), [], [])
    text = recase(_NUMBER_BEFORE_A_DATE.sub(lambda cell: " " * len(cell[0]), text))
    entries = find_entries(text)
    written = given
    if not written.day:
        others = [*(entry.label for entry in entries), *(part[:2] for part in thread.quoted)]
        own_text = blanked(text, others)
        # Above a page's headline, a site may show the day on which the page was saved.
        headline = max(0, own_text.find(source.title or "", 0, _MASTHEAD))
        written = (
            own_date(blanked(own_text, [(0, headline)]), False, order) if headline else written
        )
        written = written if written.day else own_date(own_text, False, order)
    if not written.day and source.margin:
        # Tabs part a header's left, centre and right, each of which stands by itself.
        written = own_date(re.sub(r"(?<!:)\t", "\n", source.margin), False, order)
    passages = [_as_passage(source.text, message, order) for message in thread.quoted]
    setting = Setting(written.day, order, passages=passages)
    # A quoted message keeps its own day throughout, whatever entries it has or interrupts.
    days = [
        day
        for day in _days(text, entries, setting)
        if not any(day.start < quoted.end and quoted.start < day.end for quoted in passages)
    ]
    return Layout(text, False, written, entries, sorted([*days, *passages]))


def _as_passage(text: str, message: Quoted, order: DateOrder | None) -> Passage:
    line = text[slice(*message.sent)] if message.sent else ""
    dates = full_dates(normalise(line, find_expressions(line), Setting(order=order)))
    return Passage(message.start, message.end, dates[0].day if dates else None)


def _days(text: str, entries: Sequence[Entry], setting: Setting) -> list[Passage]:
    """The entries that are each of one day."""
    if not entries:
        return []
    expressions = with_years(find_expressions(text, [entry.label for entry in entries]), entries)
    dates = iter(full_dates(normalise(text, expressions, setting)))
    passages, stated = [], next(dates, None)
    for entry in entries:
        days: set[date] = set()
        while stated and stated.start < entry.label[1]:
            days |= {stated.day} if stated.start >= entry.label[0] else set()
            stated = next(dates, None)
        if len(days) == 1:
            passages.append(Passage(entry.start, entry.end, days.pop()))
    return passages
