"""Scoring a timeline from raw text: against TimeML's tags and links, and against TDG's graphs."""

from collections.abc import Sequence
from typing import TypeVar

from timeloom.corpora.tdg import CREATION_TIME, TIMEX
from timeloom.corpora.timeml import TimeML
from timeloom.metrics.overlap import Overlap, macro_f1, micro_f1
from timeloom.metrics.table import Evaluation, Metric, proportion
from timeloom.nlp.annotations import ROOT, Edge
from timeloom.nlp.segmentation import Span
from timeloom.time.grammar.values import Bounds, extent
from timeloom.timeline.document import Analysis

Key = TypeVar("Key")


def relaxed_matches(gold: dict[Key, Span], predicted: dict[int, Span]) -> dict[int, Key]:
    """Maps predicted nodes to the gold spans that they overlap, as TempEval-3's relaxed match does.

    Each span is used once, and the longest overlaps are matched first.
    """
    pairs = [
        (min(end, last) - max(start, first), node, key)
        for key, (first, last) in gold.items()
        for node, (start, end) in predicted.items()
        if start < last and first < end
    ]
    matches: dict[int, Key] = {}
    for _, node, key in sorted(pairs, key=lambda pair: -pair[0]):
        if key not in matches.values():
            matches.setdefault(node, key)
    return matches


def _timex_spans(analysis: Analysis) -> dict[int, Span]:
    return {node: (timex.start, timex.end) for node, timex in analysis.timexes.items()}


def _event_spans(analysis: Analysis) -> dict[int, Span]:
    return {node: analysis.span(event) for node, event in analysis.events.items()}


def score_timeml(pairs: Sequence[tuple[TimeML, Analysis]], evaluation: Evaluation) -> list[Metric]:
    """Scores the timexes, the events and the events' dates against gold TimeML."""
    relaxed, strict, values, events, consistent, dated = [], [], [], [], [], []
    for gold, analysis in pairs:
        timexes = {tag: (tag.start, tag.end) for tag in gold.tags if tag.kind == TIMEX}
        predicted = _timex_spans(analysis)
        matches, sizes = relaxed_matches(timexes, predicted), (len(timexes), len(predicted))
        right_values = sum(
            analysis.timexes[node].value == tag.value for node, tag in matches.items()
        )
        relaxed.append(Overlap(len(matches), *sizes))
        values.append(Overlap(right_values, *sizes))
        strict.append(Overlap.of(timexes.values(), predicted.values()))
        gold_events = [(tag.start, tag.end) for tag in gold.tags if tag.kind != TIMEX]
        events.append(Overlap.of(gold_events, _event_spans(analysis).values()))
        for bounds, gold_bounds in linked_bounds(gold, analysis):
            agrees = bounds.within(gold_bounds) is not None
            if any(bounds):
                consistent.append(agrees)
            if gold_bounds.closed:
                dated.append(agrees and bounds.closed)
    timex, dating = evaluation._replace(task="timex"), evaluation._replace(task="dating")
    shares = {"consistent": consistent, "dated": dated}
    return [
        timex.row("relaxed_f1", micro_f1(relaxed)),
        timex.row("strict_f1", micro_f1(strict)),
        timex.row("value_f1", micro_f1(values)),
        evaluation._replace(task="events").row("f1", micro_f1(events)),
        *(dating.row(name, proportion(outcomes)) for name, outcomes in shares.items() if outcomes),
    ]


def linked_bounds(gold: TimeML, analysis: Analysis) -> list[tuple[Bounds, Bounds]]:
    """Returns (predicted, gold) bounds for each gold link from a detected event to a date."""
    dates = {tag.identifier: extent(tag.value) for tag in gold.tags if tag.kind == TIMEX}
    dates.setdefault("t0", extent(gold.creation_time or ""))
    bounds_by_span = {analysis.span(event): event.bounds for event in analysis.events.values()}
    bounds = {tag.identifier: bounds_by_span.get((tag.start, tag.end)) for tag in gold.tags}
    pairs = []
    for event, relation, timex in gold.links:
        first, last = within = dates.get(timex, Bounds())
        implied = {
            "BEFORE": Bounds(None, last),
            "AFTER": Bounds(first, None),
            "IS_INCLUDED": within,
        }
        predicted = bounds.get(event)
        if within.closed and relation in implied and predicted is not None:
            pairs.append((predicted, implied[relation]))
    return pairs


def graph_overlaps(
    timexes: dict[int, Span], events: dict[int, Span], edges: Sequence[Edge], analysis: Analysis
) -> dict[str, Overlap]:
    """Compares a predicted graph with the gold one, without labels and with them.

    An edge can be right only if both its nodes match gold ones.
    """
    gold_nodes = {ROOT: ROOT, CREATION_TIME: CREATION_TIME}
    gold_nodes |= relaxed_matches(timexes, _timex_spans(analysis))
    gold_nodes |= relaxed_matches(events, _event_spans(analysis))

    def as_gold(node: int) -> int | tuple[str, int]:
        return gold_nodes.get(node, ("unmatched", node))

    predicted = [
        (as_gold(edge.child), as_gold(edge.parent), edge.label) for edge, _ in analysis.links
    ]
    return {
        "structure": Overlap.of((edge[:2] for edge in edges), (edge[:2] for edge in predicted)),
        "labelled": Overlap.of(edges, predicted),
    }


def score_raw_graphs(
    overlaps: Sequence[dict[str, Overlap]], evaluation: Evaluation
) -> list[Metric]:
    return [
        evaluation.row(f"{name}_f1_macro", macro_f1([document[name] for document in overlaps]))
        for name in ("structure", "labelled")
    ]
