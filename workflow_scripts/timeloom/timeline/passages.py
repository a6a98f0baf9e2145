"""Dating events separately in each quoted message and in each entry of a chronology."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from timeloom.nlp.annotations import Edge
from timeloom.nlp.segmentation import Page
from timeloom.time.grammar.setting import Passage, Setting
from timeloom.timeline.attachment import TimePhrase
from timeloom.timeline.dating import Event, date_events
from timeloom.timeline.entries import Entry

# A part of a document: the passage that it lies in, and the number of entries up to it.
_Part = tuple[Passage | None, int]


def date_by_passage(
    page: Page,
    setting: Setting,
    entries: Sequence[Entry],
    events: dict[int, Event],
    references: dict[int, TimePhrase],
    links: Sequence[Edge],
    order: Sequence[tuple[Event, Event]],
) -> None:
    """Calls `date_events` on each part, so that no date is carried from one part to another."""
    starts = [entry.start for entry in entries]

    def part_at(position: int) -> _Part:
        return setting.passage_at(position), bisect_right(starts, position)

    def part_of(event: Event) -> _Part:
        return part_at(page.words[event.word][0])

    events_in: dict[_Part, dict[int, Event]] = defaultdict(dict)
    references_in: dict[_Part, dict[int, TimePhrase]] = defaultdict(dict)
    links_in, order_in = defaultdict(list), defaultdict(list)
    for node, event in events.items():
        events_in[part_of(event)][node] = event
    for node, phrase in references.items():
        references_in[part_at(phrase.parts[0].timex.start)][node] = phrase
    for link in links:
        if link.child in events:
            links_in[part_of(events[link.child])].append(link)
    for first, second in order:
        if part_of(first) == part_of(second):
            order_in[part_of(first)].append((first, second))
    for part, part_events in events_in.items():
        passage, _ = part
        document_day = passage.written if passage else setting.written
        date_events(part_events, references_in[part], links_in[part], order_in[part], document_day)
