"""From the network's probabilities to each event's date and confidence."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from timeloom.doctime.inference.arrays import Array, Network
from timeloom.time.grammar.values import Bounds
from timeloom.timeline.dating import Event
from timeloom.timeline.document import Analysis
from timeloom.timeline.likely_dates.candidates import Stretch, find_stretches
from timeloom.timeline.likely_dates.cues import describe

# Probabilities are kept this far from 0 and 1, and a smaller one counts for nothing.
_NEGLIGIBLE = 0.005
# What did happen has some date, but a plan or a possibility often has none.
_LOWEST_IF_UNREAL = 0.25


class Guess(NamedTuple):
    """A period with the network's probability for it, which is not yet calibrated."""

    period: Bounds
    probability: float


class Calibration(NamedTuple):
    """Platt's scaling of a probability's log-odds.

    A guess below `threshold` gives no date. `stated` is the confidence in a date that the network
    doesn't judge, as in a contract or a chronology.
    """

    slope: float
    intercept: float
    threshold: float
    stated: float

    def confidence(self, probability: float) -> float:
        return 1 / (1 + math.exp(-self.slope * log_odds(probability) - self.intercept))


def log_odds(probability: float) -> float:
    probability = min(max(probability, _NEGLIGIBLE), 1 - _NEGLIGIBLE)
    return math.log(probability / (1 - probability))


def give_stated_dates(events: Iterable[Event], calibration: Calibration) -> None:
    for event in events:
        if event.has_stated_period:
            event.date, event.confidence = event.bounds, calibration.stated


def give_dates(network: Network, calibration: Calibration, analysis: Analysis) -> None:
    """The network has seen too few states and chronologies to judge their stated dates."""
    labels = {span for spans in analysis.labels.values() for span in spans}
    settled = (
        event
        for event in analysis.event_at.values()
        if event.lasts or any(phrase.parts[0] in labels for phrase in event.phrases)
    )
    give_stated_dates(settled, calibration)
    for event, guess in guess_dates(network, analysis):
        if not event.date.closed and is_given(event, guess, calibration.threshold):
            event.date = guess.period
            event.confidence = round(calibration.confidence(guess.probability), 2)


def guess_dates(network: Network, analysis: Analysis) -> Iterator[tuple[Event, Guess]]:
    for stretch in find_stretches(analysis):
        if len(stretch.candidates) > 1:
            (probabilities,) = network(*describe(analysis, stretch))
            for event, row in zip(stretch.events, probabilities, strict=True):
                if guess := best_guess(event, stretch, row):
                    yield event, guess


def best_guess(event: Event, stretch: Stretch, probabilities: Array) -> Guess | None:
    """Candidates are cut to the event's bounds, and those that then coincide are summed."""
    if event.negated and not event.has_stated_period:
        return None
    totals: dict[tuple[int | None, int | None], float] = defaultdict(float)
    periods = {}
    for column in np.flatnonzero(probabilities[1:] > _NEGLIGIBLE) + 1:
        if period := stretch.candidates[column].period.within(event.bounds):
            totals[period.days] += float(probabilities[column])
            periods[period.days] = period
    if not totals:
        return Guess(event.bounds, 0) if event.has_stated_period else None
    best = max(totals, key=totals.__getitem__)
    return Guess(periods[best], totals[best])


def is_given(event: Event, guess: Guess, threshold: float) -> bool:
    """An event whose sentence dates it always gets a date, if only with a low confidence."""
    lowest = threshold if event.happened else max(threshold, _LOWEST_IF_UNREAL)
    return guess.probability >= lowest or event.has_stated_period
