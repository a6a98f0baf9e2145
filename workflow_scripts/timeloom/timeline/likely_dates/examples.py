"""The examples that the network learns from."""

from collections.abc import Iterator, Sequence

import numpy as np

from timeloom.corpora.dated_events import DatedText
from timeloom.distilled.date_inputs import Example
from timeloom.time.grammar.values import Bounds
from timeloom.timeline.date_scoring import match_events
from timeloom.timeline.document import Analysis
from timeloom.timeline.likely_dates.candidates import Candidate, find_stretches
from timeloom.timeline.likely_dates.cues import describe

# Two periods count as one if they share this much of their days, as two readings of "spring" do.
_LEAST_OVERLAP = 0.5


def examples_in(gold: DatedText, analysis: Analysis) -> Iterator[Example]:
    periods = {
        event.word: mention.period for mention, event in match_events(gold, analysis) if event
    }
    for stretch in find_stretches(analysis):
        right = np.zeros((len(stretch.events), len(stretch.candidates)), np.float32)
        for row, event in enumerate(stretch.events):
            if event.word in periods:
                right[row, right_candidates(periods[event.word], stretch.candidates)] = 1
        if right.any() and len(stretch.candidates) > 1:
            yield Example(describe(analysis, stretch), right)


def right_candidates(gold: Bounds, candidates: Sequence[Candidate]) -> list[int]:
    """Those that name the gold period. If none does, those within it, and "no date"."""
    if not gold.closed:
        return [0]
    overlaps = [_overlap(gold, candidate.period) for candidate in candidates]
    if max(overlaps) >= _LEAST_OVERLAP:
        return [column for column, overlap in enumerate(overlaps) if overlap == max(overlaps)]
    within = [gold.contains(candidate.period) for candidate in candidates]
    return [0, *np.flatnonzero(within).tolist()]


def _overlap(one: Bounds, other: Bounds) -> float:
    """The Jaccard index of their days."""
    shared = _length(one.within(other)) if other.closed else 0
    return shared / (_length(one) + _length(other) - shared)


def _length(period: Bounds | None) -> int:
    first, last = period.days if period else (None, None)
    return 0 if first is None or last is None else last - first + 1
