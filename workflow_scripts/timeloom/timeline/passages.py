"""Dating a document's events apart in each quoted message and each entry of a chronology."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from timeloom.nlp.annotations import Edge
from timeloom.nlp.segmentation import Page
from timeloom.time.timex.normaliser import Passage, Setting
from timeloom.timeline.attachment import Phrase
from timeloom.timeline.dating import Event, date_events
from timeloom.timeline.entries import Entry

# The passage that a place is in, and how many entries have begun before it.
_Part = tuple[Passage | None, int]


def date_by_passage(
    page: Page,
    setting: Setting,
    entries: Sequence[Entry],
    events: dict[int, Event],
    references: dict[int, Phrase],
    links: Sequence[Edge],
    order: Sequence[tuple[Event, Event]],
) -> None:
    """No date is carried from one quoted message or entry to another."""
    starts = [entry.start for entry in entries]

    def part_at(position: int) -> _Part:
        return setting.passage_at(position), bisect_right(starts, position)

    def part_of(event: Event) -> _Part:
        return part_at(page.words[event.word][0])

    own_events: dict[_Part, dict[int, Event]] = defaultdict(dict)
    own_references: dict[_Part, dict[int, Phrase]] = defaultdict(dict)
    own_links, own_order = defaultdict(list), defaultdict(list)
    for node, event in events.items():
        own_events[part_of(event)][node] = event
    for node, phrase in references.items():
        own_references[part_at(phrase.parts[0].timex.start)][node] = phrase
    for link in links:
        if link.child in events:
            own_links[part_of(events[link.child])].append(link)
    for first, second in order:
        if part_of(first) == part_of(second):
            own_order[part_of(first)].append((first, second))
    for part, own in own_events.items():
        written = part[0].written if part[0] else setting.written
        date_events(own, own_references[part], own_links[part], own_order[part], written)
