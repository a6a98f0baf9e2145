"""Scoring events' likeliest dates, their confidence and their bounds against gold dates."""

from collections.abc import Iterator, Sequence
from datetime import date

import numpy as np

from timeloom.corpora.dated_events import DatedEvent, DatedText
from timeloom.metrics.calibration import calibration_error, confidence_bins
from timeloom.metrics.table import Estimate, Evaluation, Metric, proportion
from timeloom.time.grammar.values import Bounds, date_of
from timeloom.timeline.dating import Event
from timeloom.timeline.document import Analysis

# A gold event, and the event that was found at its words, if any was.
Match = tuple[DatedEvent, Event | None]

_OUTCOMES = ("right", "too_wide", "wrong", "undated", "not_found")
# Anchors name a day only where the text leaves little doubt.
_SURE_ENOUGH = 0.65


def match_events(gold: DatedText, analysis: Analysis) -> list[Match]:
    """Pairs each gold event with the first found event that begins within its words."""
    by_start = {analysis.span(event)[0]: event for event in analysis.event_at.values()}
    matches = []
    for mention in gold.events:
        found = (by_start[at] for at in range(mention.start, mention.end) if at in by_start)
        matches.append((mention, next(found, None)))
    return matches


def outcome(period: Bounds, event: Event | None) -> str:
    """A date is right within the gold period, wrong outside it, and too wide in between."""
    if event is None:
        return "not_found"
    if not event.date.closed:
        return "undated"
    if period.contains(event.date):
        return "right"
    return "too_wide" if period.within(event.date) else "wrong"


def score_dates(matches: Sequence[Match], evaluation: Evaluation) -> Iterator[Metric]:
    """Yields the shares of the gold-dated events with each outcome, and the calibration."""
    dated = [(gold.period, event) for gold, event in matches if gold.period.closed]
    if not dated:
        return
    outcomes = [outcome(period, event) for period, event in dated]
    for name in _OUTCOMES:
        yield evaluation.row(name, proportion([found == name for found in outcomes]))
    excluded = [bool(event and not event.bounds.within(period)) for period, event in dated]
    yield evaluation.row("bounds_exclude", proportion(excluded))
    guesses = [
        (event.confidence, found == "right")
        for (_, event), found in zip(dated, outcomes, strict=True)
        if event and event.date.closed
    ]
    if guesses:
        confidences, is_right = map(np.array, zip(*guesses, strict=True))
        error = Estimate(calibration_error(confidences, is_right), None, None, len(guesses))
        yield evaluation.row("calibration_error", error)
        for name, members in confidence_bins(confidences).items():
            mean = Estimate(float(confidences[members].mean()), None, None, int(members.sum()))
            yield evaluation.row("mean_confidence", mean, name)
            yield evaluation.row("right_of_given", proportion(is_right[members].tolist()), name)


def exact_anchors(gold: DatedText, matches: Sequence[Match]) -> list[bool]:
    """Says of each gold anchor whether the event was found and has exactly that anchor."""
    return [
        event is not None and as_anchor(event, gold.written) == mention.anchor
        for mention, event in matches
        if mention.anchor
    ]


def as_anchor(event: Event, written: date | None) -> str:
    """Writes an event's time in EventTime's notation: its date if that is likely, or its bounds."""
    is_state = event.kind in ("state", "i_state") and event.form.tense == "PRESENT"
    if is_state and event.happened and not event.phrases:
        return f"beginPoint=before{written}endPoint=after{written}"
    is_likely = (event.confidence or 0) >= _SURE_ENOUGH
    days = (event.date if is_likely else event.bounds).days
    first, last = (None if day is None else date_of(day) for day in days)
    if event.lasts:
        return f"beginPoint={first}endPoint={last}"
    if first and first == last:
        return str(first)
    if first or last:
        return (f"after{first}" if first else "") + (f"before{last}" if last else "")
    return f"{'before' if event.happened else 'after'}{written}"
