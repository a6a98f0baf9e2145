"""The dates that a stretch of events may have."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from timeloom.time.grammar.values import Bounds, day_period
from timeloom.timeline.attachment import TimePhrase, TimexSpan
from timeloom.timeline.dating import Event
from timeloom.timeline.document import Analysis
from timeloom.timeline.passages import Part, Parts

# Every pair of events in a stretch is compared, so a long text is divided into several.
_MOST_EVENTS = 120
# Beyond its own dates, a stretch is offered this many at the text's opening, and on each side.
_NEIGHBOURS = 3


class Candidate(NamedTuple):
    """A period, and the phrase that names it. The day of writing has no phrase."""

    period: Bounds
    phrase: TimePhrase | None = None


NO_DATE = Candidate(Bounds())


class Stretch(NamedTuple):
    """Consecutive events of a part of a document that opens at the word `opening`.

    The first candidate is always NO_DATE.
    """

    events: Sequence[Event]
    candidates: list[Candidate]
    written: date | None
    opening: int


def find_stretches(analysis: Analysis) -> Iterator[Stretch]:
    """No date is offered outside its own quoted message or entry of a chronology."""
    parts = Parts(analysis.page, analysis.setting, analysis.layout.entries)
    events_in: dict[Part, list[Event]] = defaultdict(list)
    phrases_in: dict[Part, dict[tuple[TimexSpan, ...], TimePhrase]] = defaultdict(dict)
    for word, event in sorted(analysis.event_at.items()):
        events_in[parts.of_word(word)].append(event)
        # An entry's label, and a state's start joined to its end, are no phrases of a sentence.
        phrases_in[parts.of_word(word)] |= {(*phrase.parts,): phrase for phrase in event.phrases}
    for phrase in analysis.phrases:
        phrases_in[parts.of_word(phrase.start)][(*phrase.parts,)] = phrase

    for part, events in events_in.items():
        phrases = [phrase for phrase in phrases_in[part].values() if phrase.period.closed]
        phrases.sort(key=lambda phrase: phrase.start)
        written = parts.told_on(part)
        fixed = [NO_DATE, *([Candidate(Bounds(*[day_period(written)] * 2))] if written else [])]
        size = math.ceil(len(events) / math.ceil(len(events) / _MOST_EVENTS))
        for start in range(0, len(events), size):
            members = events[start : start + size]
            named = [Candidate(phrase.period, phrase) for phrase in _offered(phrases, members)]
            yield Stretch(members, [*fixed, *named], written, events[0].word)


def _offered(phrases: Sequence[TimePhrase], events: Sequence[Event]) -> list[TimePhrase]:
    first = bisect_left(phrases, events[0].word, key=lambda phrase: phrase.start) - _NEIGHBOURS
    stop = bisect_right(phrases, events[-1].word, key=lambda phrase: phrase.start) + _NEIGHBOURS
    return [*phrases[:_NEIGHBOURS], *phrases[max(first, _NEIGHBOURS) : stop]]
