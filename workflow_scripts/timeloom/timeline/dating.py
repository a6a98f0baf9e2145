"""Each event's earliest and latest day: from its own sentence, its tense, and the graph."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from timeloom.corpora.tdg import CREATION_TIME
from timeloom.nlp.annotations import Edge
from timeloom.time.timex.values import Bounds, day_period
from timeloom.timeline.attachment import Phrase
from timeloom.timeline.modality import Modality
from timeloom.timeline.verb_forms import VerbForm


class Link(NamedTuple):
    """`score` is the parser's probability."""

    edge: Edge
    score: float


@dataclass
class Event:
    """`looks` is -1 for a past tense and 1 for a future one. `basis` explains the bounds."""

    word: int
    text: str
    kind: str
    modality: Modality
    negated: bool
    looks: int = 0
    phrases: Sequence[Phrase] = ()
    bounds: Bounds = field(default_factory=Bounds)
    basis: list[str] = field(default_factory=list)
    form: VerbForm = field(default_factory=VerbForm)

    @property
    def happened(self) -> bool:
        return self.modality == "actual" and not self.negated

    def narrow(self, bounds: Bounds, basis: str) -> bool:
        """Evidence that contradicts what is known is dropped, so the surest must come first."""
        narrower = self.bounds.within(bounds)
        if narrower is None or narrower.days == self.bounds.days:
            return False
        self.bounds = narrower
        if basis not in self.basis:
            self.basis.append(basis)
        return True


def date_events(
    events: Mapping[int, Event],
    phrases: Mapping[int, Phrase],
    links: Sequence[Edge],
    order: Sequence[tuple[Event, Event]],
    written: date | None,
) -> None:
    """`events` and `phrases` are by node, and `links` are those to be trusted.

    `order` has the pairs, earlier first, that the text itself puts in order.
    """
    today = day_period(written) if written else None
    before, after = Bounds(None, today), Bounds(today, None)
    for event in events.values():
        _from_own_sentence(event)
        if not _is_settled(event) and event.looks:
            if event.looks < 0 and event.modality == "actual":
                event.narrow(before, "past tense: by the document's date")
            elif event.looks > 0:
                event.narrow(after, "future tense: from the document's date")
    partners = defaultdict(list)
    for one, other in (*order, *(pair[::-1] for pair in order)):
        partners[one.word].append(other)
    for child, parent, label in links:
        if child not in events or _is_settled(event := events[child]):
            continue
        if parent == CREATION_TIME:
            if label == "before" and event.modality == "actual":
                event.narrow(before, "graph: before the document's date")
            elif label == "after":
                event.narrow(after, "graph: after the document's date")
        elif (phrase := phrases.get(parent)) and label == "included":
            # In "died before the trial began on Monday", Monday is the trial's alone.
            if any(phrase in other.phrases for other in partners[event.word]):
                continue
            _from_reference_time(event, phrase, before if event.modality == "actual" else after)
    linked = [
        (events[child], events[parent]) if label == "before" else (events[parent], events[child])
        for child, parent, label in links
        if label in ("before", "after") and child in events and parent in events
    ]
    _carry_along([*(("text", *pair) for pair in order), *(("graph", *pair) for pair in linked)])
    for event in events.values():
        ahead = today and event.bounds.earliest and event.bounds.earliest.first > today.last
        ahead = ahead or "graph: after the document's date" in event.basis
        if ahead and event.modality == "actual" and event.looks >= 0:
            event.modality = "planned"


def _from_own_sentence(event: Event) -> None:
    for phrase in event.phrases:
        if not event.narrow(phrase.bounds, f"stated: {phrase.words}") and not any(phrase.bounds):
            event.basis.append(f"undated: {phrase.words}")


def _is_settled(event: Event) -> bool:
    """An event that waits on a trigger takes no date from anywhere else."""
    waits = any(p.parts[0].timex.offset and not any(p.bounds) for p in event.phrases)
    return waits or (event.bounds.closed and event.basis[0].startswith("stated"))


def _from_reference_time(event: Event, phrase: Phrase, side: Bounds) -> None:
    """The graph knows nothing of "since" or "by", and an event's own time outranks another's."""
    bounds = phrase.bounds
    fits = bounds.closed and bounds.within(side) and bounds.within(event.bounds)
    if fits and phrase.relation == "within" and not event.phrases:
        # The period as written, and not cut at the document's date.
        event.bounds, event.basis = bounds, [f"graph: in {phrase.words}"]


def _carry_along(pairs: Sequence[tuple[str, Event, Event]]) -> None:
    """What came before an event is no later than it. Both may fall on one day."""
    real = [pair for pair in pairs if pair[1].happened and pair[2].happened]
    changed = True
    while changed:
        changed = False
        for source, first, second in real:
            if not _has_own_date(first):
                bounds = Bounds(None, second.bounds.latest)
                changed |= first.narrow(bounds, f"{source}: before “{second.text}”")
            if not _has_own_date(second):
                bounds = Bounds(first.bounds.earliest, None)
                changed |= second.narrow(bounds, f"{source}: after “{first.text}”")


def _has_own_date(event: Event) -> bool:
    return any(any(phrase.bounds) for phrase in event.phrases)
