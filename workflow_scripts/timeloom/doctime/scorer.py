"""Scoring temporal dependency graphs on gold nodes, ROOT rows included.

Gold graphs that have cycles are scored, and trained on, as they are.
"""

from collections.abc import Sequence
from itertools import product

from timeloom.corpora.tdg import ROOT_ID, TIMEX, Block
from timeloom.metrics.overlap import Overlap, f1, macro_f1, micro_f1
from timeloom.metrics.paired import signed_rank_test
from timeloom.metrics.table import Estimate, Evaluation, Metric

# The edge rows for each gold document.
Graphs = Sequence[Sequence[list[str]]]

_SLICES = ("all", "timex-timex", "event-timex", "event-event")
# How many fields of (child, parent, label) must be right.
_MEASURES = {"structure": 2, "labelled": 3}


def score_graphs(gold: Sequence[Block], predicted: Graphs, evaluation: Evaluation) -> list[Metric]:
    """Return the micro F1 and the macro F1, a mean over documents, for each kind of link."""
    rows = []
    for slice_name, measure in product(_SLICES, _MEASURES):
        overlaps = _overlaps(gold, predicted, slice_name, measure)
        if any(overlap.gold for overlap in overlaps):
            rows.append(evaluation.row(f"{measure}_f1_macro", macro_f1(overlaps), slice_name))
            rows.append(evaluation.row(f"{measure}_f1_micro", micro_f1(overlaps), slice_name))
    return rows


def compare_graphs(
    gold: Sequence[Block], predicted: Graphs, reference: Graphs, evaluation: Evaluation
) -> list[Metric]:
    """Return the gain in macro F1 over the reference, and its p-value.

    The test is Wilcoxon's signed-rank test over the documents that have the kind of link.
    """
    rows = []
    for slice_name, measure in product(_SLICES, _MEASURES):
        system_f1s, reference_f1s = (
            [
                f1(overlap)
                for overlap in _overlaps(gold, graphs, slice_name, measure)
                if overlap.gold
            ]
            for graphs in (predicted, reference)
        )
        if system_f1s:
            difference, p_value = signed_rank_test(system_f1s, reference_f1s)
            metric = f"{measure}_f1_macro"
            rows.append(evaluation.row(f"{metric}_difference", difference, slice_name))
            p_estimate = Estimate(p_value, None, None, len(system_f1s))
            rows.append(evaluation.row(f"{metric}_p", p_estimate, slice_name))
    return rows


def _overlaps(
    gold: Sequence[Block], predicted: Graphs, slice_name: str, measure: str
) -> list[Overlap]:
    field_count = _MEASURES[measure]
    overlaps = []
    for block, rows in zip(gold, predicted, strict=True):
        gold_edges = {edge[:field_count] for edge in _edges(block.rows, block, slice_name)}
        predicted_edges = {edge[:field_count] for edge in _edges(rows, block, slice_name)}
        overlaps.append(Overlap.of(gold_edges, predicted_edges))
    return overlaps


def _edges(rows: Sequence[list[str]], gold: Block, slice_name: str) -> list[tuple[str, str, str]]:
    """Return the (child, parent, label) of the rows in a slice.

    ROOT counts as the child's kind, since an event's row with ROOT says "no reference event".
    """
    events = {child for child, kind, _, _ in gold.rows if kind.lower() != TIMEX}

    def kind(node: str) -> str:
        return "event" if node in events else TIMEX

    return [
        (child, parent, label)
        for child, _, parent, label in rows
        if slice_name in ("all", f"{kind(child)}-{kind(child if parent == ROOT_ID else parent)}")
    ]
