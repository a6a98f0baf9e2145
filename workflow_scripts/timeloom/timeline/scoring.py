"""Scoring a timeline from raw text: against TimeML's tags and links, and against TDG's graphs."""

from collections.abc import Sequence
from typing import TypeVar

from timeloom.corpora.tdg import CREATION_TIME, TIMEX
from timeloom.corpora.timeml import TimeML
from timeloom.metrics.overlap import Overlap, macro_f1, micro_f1
from timeloom.metrics.table import Evaluation, Metric, proportion
from timeloom.nlp.annotations import ROOT, Edge
from timeloom.nlp.segmentation import Span
from timeloom.time.timex.values import Bounds, extent
from timeloom.timeline.analysis import Analysis

Key = TypeVar("Key")


def matched(gold: dict[Key, Span], found: dict[int, Span]) -> dict[int, Key]:
    """TempEval-3's relaxed match: spans that overlap, each used once, the best overlap first."""
    pairs = [
        (min(end, last) - max(start, first), node, key)
        for key, (first, last) in gold.items()
        for node, (start, end) in found.items()
        if start < last and first < end
    ]
    matches: dict[int, Key] = {}
    for _, node, key in sorted(pairs, key=lambda pair: -pair[0]):
        if key not in matches.values():
            matches.setdefault(node, key)
    return matches


def _timex_spans(analysis: Analysis) -> dict[int, Span]:
    return {node: (own.start, own.end) for node, own in analysis.timexes.items()}


def _event_spans(analysis: Analysis) -> dict[int, Span]:
    return {node: analysis.span(own) for node, own in analysis.events.items()}


def score_timeml(pairs: Sequence[tuple[TimeML, Analysis]], scored: Evaluation) -> list[Metric]:
    relaxed, strict, values, events, consistent, dated = [], [], [], [], [], []
    for gold, analysis in pairs:
        timexes = {tag: (tag.start, tag.end) for tag in gold.tags if tag.kind == TIMEX}
        found = _timex_spans(analysis)
        matches, sizes = matched(timexes, found), (len(timexes), len(found))
        right = sum(analysis.timexes[node].value == tag.value for node, tag in matches.items())
        relaxed.append(Overlap(len(matches), *sizes))
        values.append(Overlap(right, *sizes))
        strict.append(Overlap.of(timexes.values(), found.values()))
        marked = [(tag.start, tag.end) for tag in gold.tags if tag.kind != TIMEX]
        events.append(Overlap.of(marked, _event_spans(analysis).values()))
        for bounds, truth in linked_bounds(gold, analysis):
            agrees = bounds.within(truth) is not None
            consistent += [agrees] * any(bounds)
            dated += [agrees and bounds.closed] * truth.closed
    timex, dating = scored._replace(task="timex"), scored._replace(task="dating")
    shares = {"consistent": consistent, "dated": dated}
    return [
        timex.row("relaxed_f1", micro_f1(relaxed)),
        timex.row("strict_f1", micro_f1(strict)),
        timex.row("value_f1", micro_f1(values)),
        scored._replace(task="events").row("f1", micro_f1(events)),
        *(dating.row(name, proportion(own)) for name, own in shares.items() if own),
    ]


def linked_bounds(gold: TimeML, analysis: Analysis) -> list[tuple[Bounds, Bounds]]:
    """For each gold link from an event that was found to a date: our bounds, and the link's."""
    dates = {tag.identifier: extent(tag.value) for tag in gold.tags if tag.kind == TIMEX}
    dates.setdefault("t0", extent(gold.creation_time or ""))
    found = {analysis.span(event): event.bounds for event in analysis.events.values()}
    bounds = {tag.identifier: found.get((tag.start, tag.end)) for tag in gold.tags}
    pairs = []
    for event, relation, timex in gold.links:
        first, last = within = dates.get(timex, Bounds())
        sides = {"BEFORE": Bounds(None, last), "AFTER": Bounds(first, None), "IS_INCLUDED": within}
        if within.closed and relation in sides and (own := bounds.get(event)) is not None:
            pairs.append((own, sides[relation]))
    return pairs


def graph_overlaps(
    timexes: dict[int, Span], events: dict[int, Span], edges: Sequence[Edge], analysis: Analysis
) -> dict[str, Overlap]:
    """An edge is right only if both its ends were found."""
    same = {ROOT: ROOT, CREATION_TIME: CREATION_TIME}
    same |= matched(timexes, _timex_spans(analysis)) | matched(events, _event_spans(analysis))
    found = [
        (*(same.get(end, ("unmatched", end)) for end in edge[:2]), edge.label)
        for edge, _ in analysis.links
    ]
    return {
        name: Overlap.of((edge[:parts] for edge in edges), (edge[:parts] for edge in found))
        for name, parts in (("structure", 2), ("labelled", 3))
    }


def score_raw_graphs(overlaps: Sequence[dict[str, Overlap]], scored: Evaluation) -> list[Metric]:
    return [
        scored.row(f"{name}_f1_macro", macro_f1([own[name] for own in overlaps]))
        for name in ("structure", "labelled")
    ]
