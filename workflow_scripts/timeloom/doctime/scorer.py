"""Scoring temporal dependency graphs on gold nodes, ROOT rows included."""

from collections.abc import Sequence
from itertools import product

from timeloom.corpora.tdg import ROOT_ID, TIMEX, Block
from timeloom.metrics.overlap import Overlap, f1, macro_f1, micro_f1
from timeloom.metrics.paired import signed_rank_test
from timeloom.metrics.table import Estimate, Evaluation, Metric

# The edge rows for each gold document.
Graphs = Sequence[Sequence[list[str]]]

_SLICES = ("all", "timex-timex", "event-timex", "event-event")
# How much of (child, parent, label) must be right.
_MEASURES = {"structure": 2, "labelled": 3}


def score_graphs(gold: Sequence[Block], predicted: Graphs, scored: Evaluation) -> list[Metric]:
    """Macro is the mean over documents."""
    rows = []
    for name, measure in product(_SLICES, _MEASURES):
        overlaps = _overlaps(gold, predicted, name, measure)
        if any(overlap.gold for overlap in overlaps):
            rows.append(scored.row(f"{measure}_f1_macro", macro_f1(overlaps), name))
            rows.append(scored.row(f"{measure}_f1_micro", micro_f1(overlaps), name))
    return rows


def compare_graphs(
    gold: Sequence[Block], predicted: Graphs, reference: Graphs, scored: Evaluation
) -> list[Metric]:
    """Macro F1 less the reference's, with Wilcoxon's test over the documents that have the link."""
    rows = []
    for name, measure in product(_SLICES, _MEASURES):
        own, others = (
            [f1(overlap) for overlap in _overlaps(gold, graphs, name, measure) if overlap.gold]
            for graphs in (predicted, reference)
        )
        if own:
            difference, p = signed_rank_test(own, others)
            metric = f"{measure}_f1_macro"
            rows.append(scored.row(f"{metric}_difference", difference, name))
            rows.append(scored.row(f"{metric}_p", Estimate(p, None, None, len(own)), name))
    return rows


def _overlaps(gold: Sequence[Block], predicted: Graphs, name: str, measure: str) -> list[Overlap]:
    parts = _MEASURES[measure]
    return [
        Overlap.of(*({e[:parts] for e in _edges(own, block, name)} for own in (block.rows, found)))
        for block, found in zip(gold, predicted, strict=True)
    ]


def _edges(rows: Sequence[list[str]], gold: Block, slice_name: str) -> list[tuple[str, str, str]]:
    """A row with ROOT counts with its child's kind: for an event it says "no reference event"."""
    events = {child for child, kind, _, _ in gold.rows if kind.lower() != TIMEX}

    def kind(node: str) -> str:
        return "event" if node in events else TIMEX

    return [
        (child, parent, label)
        for child, _, parent, label in rows
        if slice_name in ("all", f"{kind(child)}-{kind(child if parent == ROOT_ID else parent)}")
    ]
