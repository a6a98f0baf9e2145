"""Bounding each event's earliest and latest day, from its sentence, its tense and the graph."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple

from timeloom.corpora.tdg import CREATION_TIME
from timeloom.nlp.annotations import Edge, Modality
from timeloom.time.grammar.values import Bounds, day_period
from timeloom.timeline.attachment import TimePhrase
from timeloom.timeline.verb_forms import VerbForm

Direction = Literal["past", "future"]

_AFTER_THE_DOCUMENT = "graph: after the document's date"


class Link(NamedTuple):
    """An edge of the temporal dependency graph, with the parser's probability for it."""

    edge: Edge
    score: float


@dataclass
class Event:
    """An event, at the index `word` of its trigger. `kind` is its TimeML class.

    `direction` is where its tense points. `phrases` are the times that its own sentence gives it,
    and `basis` lists the evidence for its `bounds`. `date` is its likeliest period, which lies
    within the bounds, and is open if there is none. One that `has_ceased` holds "no longer".
    """

    word: int
    text: str
    kind: str
    modality: Modality
    negated: bool
    direction: Direction | None = None
    phrases: Sequence[TimePhrase] = ()
    bounds: Bounds = field(default_factory=Bounds)
    basis: list[str] = field(default_factory=list)
    form: VerbForm = field(default_factory=VerbForm)
    has_ceased: bool = False
    date: Bounds = field(default_factory=Bounds)
    confidence: float | None = None

    @property
    def happened(self) -> bool:
        return self.modality == "actual" and not self.negated

    @property
    def lasts(self) -> bool:
        """Whether it held throughout its bounds, as in "worked there from 2007 to 2010"."""
        spans = (phrase.bounds for phrase in self.phrases if phrase.relation == "throughout")
        return self.bounds.closed and self.bounds in spans

    @property
    def has_stated_period(self) -> bool:
        return any(phrase.bounds.closed and phrase.bounds == self.bounds for phrase in self.phrases)

    def narrow(self, bounds: Bounds, basis: str) -> bool:
        """Tightens the bounds, and returns whether they changed.

        Evidence that contradicts the present bounds is dropped, so the surest must come first.
        """
        narrower = self.bounds.within(bounds)
        if narrower is None or narrower.days == self.bounds.days:
            return False
        self.bounds = narrower
        if basis not in self.basis:
            self.basis.append(basis)
        return True


class _Sequence(NamedTuple):
    """Two events in order of time. `source` is what says so: the text or the graph."""

    source: str
    earlier: Event
    later: Event


def date_events(
    events: Mapping[int, Event],
    phrases: Mapping[int, TimePhrase],
    links: Sequence[Edge],
    order: Sequence[tuple[Event, Event]],
    document_day: date | None,
) -> None:
    """Narrows the events' bounds in place, with the surest evidence first.

    `events` and `phrases` are keyed by node, and `links` are the graph's trusted edges. `order`
    has the (earlier, later) pairs that the text itself puts in order.
    """
    today = day_period(document_day) if document_day else None
    past, future = Bounds(None, today), Bounds(today, None)
    for event in events.values():
        _narrow_by_sentence(event)
        if _is_settled(event):
            continue
        if event.direction == "past" and event.modality == "actual":
            event.narrow(past, "past tense: by the document's date")
        elif event.direction == "future":
            event.narrow(future, "future tense: from the document's date")

    ordered_with = defaultdict(list)
    for earlier, later in order:
        ordered_with[earlier.word].append(later)
        ordered_with[later.word].append(earlier)
    for child, parent, label in links:
        if child not in events or _is_settled(events[child]):
            continue
        event = events[child]
        if parent == CREATION_TIME:
            if label == "before" and event.modality == "actual":
                event.narrow(past, "graph: before the document's date")
            elif label == "after":
                event.narrow(future, _AFTER_THE_DOCUMENT)
        elif (phrase := phrases.get(parent)) and label == "included":
            # In "died before the trial began on Monday", Monday dates only the trial.
            if any(phrase in other.phrases for other in ordered_with[event.word]):
                continue
            _take_reference_time(event, phrase, past if event.modality == "actual" else future)

    sequences = [_Sequence("text", earlier, later) for earlier, later in order]
    for child, parent, label in links:
        if child in events and parent in events:
            if label == "before":
                sequences.append(_Sequence("graph", events[child], events[parent]))
            elif label == "after":
                sequences.append(_Sequence("graph", events[parent], events[child]))
    _propagate_bounds(sequences)

    for event in events.values():
        earliest = event.bounds.earliest
        starts_later = today and earliest and earliest.first > today.last
        is_ahead = starts_later or _AFTER_THE_DOCUMENT in event.basis
        if is_ahead and event.modality == "actual" and event.direction != "past":
            event.modality = "planned"


def _narrow_by_sentence(event: Event) -> None:
    for phrase in event.phrases:
        if not event.narrow(phrase.bounds, f"stated: {phrase.words}") and not any(phrase.bounds):
            event.basis.append(f"undated: {phrase.words}")


def _is_settled(event: Event) -> bool:
    """Whether its sentence dates it fully, or counts from something undated ("after notice").

    What holds "no longer" ended at an unknown time, so nothing bounds it.
    """
    if event.has_ceased:
        return True
    if any(phrase.parts[0].timex.offset and not any(phrase.bounds) for phrase in event.phrases):
        return True
    return event.bounds.closed and event.basis[0].startswith("stated")


def _take_reference_time(event: Event, phrase: TimePhrase, side: Bounds) -> None:
    """Dates an event that has no time phrase by the timex that the graph includes it in.

    A phrase with "since" or "by" is not used, because the graph doesn't represent those. `side` is
    the past or the future, whichever the event must lie in.
    """
    bounds = phrase.bounds
    fits = bounds.closed and bounds.within(side) and bounds.within(event.bounds)
    if fits and phrase.relation == "within" and not event.phrases:
        # The whole period is kept, rather than cut at the document's date.
        event.bounds, event.basis = bounds, [f"graph: in {phrase.words}"]


def _propagate_bounds(sequences: Sequence[_Sequence]) -> None:
    """Carries bounds along chains of events that happened. Two of them may fall on one day."""
    happened = [pair for pair in sequences if pair.earlier.happened and pair.later.happened]
    changed = True
    while changed:
        changed = False
        for source, earlier, later in happened:
            if not _has_stated_date(earlier):
                bounds = Bounds(None, later.bounds.latest)
                changed |= earlier.narrow(bounds, f"{source}: before “{later.text}”")
            if not _has_stated_date(later):
                bounds = Bounds(earlier.bounds.earliest, None)
                changed |= later.narrow(bounds, f"{source}: after “{earlier.text}”")


def _has_stated_date(event: Event) -> bool:
    return any(any(phrase.bounds) for phrase in event.phrases)
