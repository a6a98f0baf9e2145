"""From scores to the best temporal dependency graph without a cycle."""

from collections import defaultdict

from torch import Tensor

from timeloom.corpora.tdg import LABELS
from timeloom.doctime.arborescence import best_parents
from timeloom.doctime.candidates import Candidates
from timeloom.doctime.scheme import Link
from timeloom.nlp.annotations import ROOT, Edge


def decode(candidates: Candidates, labelled: Tensor) -> list[tuple[Edge, float]]:
    """Each slot's edge with its score, in order; none for an event left without a time.

    `labelled`: [pairs, LABELS], the score of each pair with each label.
    A timex never depends on an event, so a cycle can only pass through each node's last slot.
    The best tree over the slots is therefore the exact optimum.
    """
    best_scores, best_labels = labelled.max(1)
    slots, children, parents, kinds = (
        column.tolist()
        for column in (candidates.slots, candidates.children, candidates.parents, candidates.links)
    )
    last_slot = dict(zip(children, slots, strict=True)) | {ROOT: ROOT}
    scores: dict[int, dict[int, float]] = defaultdict(dict)
    for slot, parent, score in zip(slots, parents, best_scores.tolist(), strict=True):
        scores[slot][last_slot[parent]] = score
    chosen = best_parents(scores)
    rows = zip(slots, children, parents, kinds, best_labels.tolist(), strict=True)
    return [
        (Edge(child, parent, LABELS[label]), score)
        for (slot, child, parent, kind, label), score in zip(
            rows, best_scores.tolist(), strict=True
        )
        if chosen[slot] == last_slot[parent] and kind != Link.UNTIMED
    ]
