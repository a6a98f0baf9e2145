"""Scoring temporal dependency graphs on gold nodes, ROOT rows included."""

from collections.abc import Sequence

from timeloom.metrics.overlap import Overlap, macro_f1, micro_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.text.tdg import ROOT_ID, TIMEX, Block

_SLICES = ("all", "timex-timex", "event-timex", "event-event")


def score_graphs(
    gold: Sequence[Block], predicted: Sequence[Sequence[list[str]]], scored: Evaluation
) -> list[Metric]:
    """`predicted` has the edge rows for each gold document. Macro is the mean over documents."""
    rows = []
    for name in _SLICES:
        for measure, parts in (("structure", 2), ("labelled", 3)):
            overlaps = [
                Overlap.of(
                    *({e[:parts] for e in _edges(own, block, name)} for own in (block.rows, found))
                )
                for block, found in zip(gold, predicted, strict=True)
            ]
            if any(overlap.gold for overlap in overlaps):
                rows.append(scored.row(f"{measure}_f1_macro", macro_f1(overlaps), name))
                rows.append(scored.row(f"{measure}_f1_micro", micro_f1(overlaps), name))
    return rows


def _edges(rows: Sequence[list[str]], gold: Block, slice_name: str) -> list[tuple[str, str, str]]:
    """A row with ROOT counts with its child's kind: for an event it says "no reference event"."""
    kinds = {child: TIMEX if kind.lower() == TIMEX else "event" for child, kind, _, _ in gold.rows}
    return [
        (child, parent, label)
        for child, _, parent, label in rows
        if slice_name
        in ("all", f"{kinds.get(child)}-{kinds.get(child if parent == ROOT_ID else parent)}")
    ]
