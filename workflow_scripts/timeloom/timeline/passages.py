"""Dating events separately in each quoted message and in each entry of a chronology."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from timeloom.nlp.annotations import Edge
from timeloom.nlp.segmentation import Page
from timeloom.time.grammar.setting import Passage, Setting
from timeloom.timeline.attachment import TimePhrase
from timeloom.timeline.dating import Event, date_events
from timeloom.timeline.entries import Entry


class Part(NamedTuple):
    """A part of a document: the passage that it lies in, and the number of entries up to it."""

    passage: Passage | None
    entries: int


class Parts:
    def __init__(self, page: Page, setting: Setting, entries: Sequence[Entry]) -> None:
        self._page, self._setting, self._entries = page, setting, entries
        self._starts = [entry.start for entry in entries]

    def of_word(self, word: int) -> Part:
        position = self._page.words[word][0]
        return Part(self._setting.passage_at(position), bisect_right(self._starts, position))

    def written(self, part: Part) -> date | None:
        return part.passage.written if part.passage else self._setting.written

    def told_on(self, part: Part) -> date | None:
        """The day whose news the part tells. An entry for 1998 tells none of the document's day."""
        return None if part.entries and not part.passage else self.written(part)


def date_by_passage(
    parts: Parts,
    events: dict[int, Event],
    references: dict[int, TimePhrase],
    links: Sequence[Edge],
    order: Sequence[tuple[Event, Event]],
) -> None:
    """Calls `date_events` on each part, so that no date is carried from one part to another."""
    events_in: dict[Part, dict[int, Event]] = defaultdict(dict)
    references_in: dict[Part, dict[int, TimePhrase]] = defaultdict(dict)
    links_in, order_in = defaultdict(list), defaultdict(list)
    for node, event in events.items():
        events_in[parts.of_word(event.word)][node] = event
    for node, phrase in references.items():
        references_in[parts.of_word(phrase.start)][node] = phrase
    for link in links:
        if link.child in events:
            links_in[parts.of_word(events[link.child].word)].append(link)
    for first, second in order:
        if (part := parts.of_word(first.word)) == parts.of_word(second.word):
            order_in[part].append((first, second))
    for part, members in events_in.items():
        day = parts.written(part)
        date_events(members, references_in[part], links_in[part], order_in[part], day)
