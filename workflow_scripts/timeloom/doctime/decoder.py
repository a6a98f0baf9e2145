"""From scores to the best temporal dependency graph without a cycle."""

from collections import defaultdict
from typing import Any

from timeloom.corpora.tdg import LABELS
from timeloom.doctime.arborescence import best_parents
from timeloom.doctime.candidates import Candidates
from timeloom.doctime.inference.arrays import Array
from timeloom.doctime.scheme import Link
from timeloom.nlp.annotations import ROOT, Edge


def decode(candidates: Candidates[Any], labelled_scores: Array) -> list[tuple[Edge, float]]:
    """Return each slot's edge with its score, in order. An event left without a time has none.

    `labelled_scores` is [pairs, LABELS], the score of each pair with each label.
    A timex never depends on an event, so a cycle can only pass through each node's last slot.
    The best tree over the slots is therefore the exact optimum.
    """
    scores, labels = labelled_scores.max(1).tolist(), labelled_scores.argmax(1).tolist()
    slots, links = candidates.slots.tolist(), candidates.links.tolist()
    children, parents = candidates.children.tolist(), candidates.parents.tolist()

    last_slot = dict(zip(children, slots, strict=True)) | {ROOT: ROOT}
    slot_scores: dict[int, dict[int, float]] = defaultdict(dict)
    for slot, parent, score in zip(slots, parents, scores, strict=True):
        slot_scores[slot][last_slot[parent]] = score
    parent_slot = best_parents(slot_scores)

    pairs = zip(slots, children, parents, links, labels, scores, strict=True)
    return [
        (Edge(child, parent, LABELS[label]), score)
        for slot, child, parent, link, label, score in pairs
        if parent_slot[slot] == last_slot[parent] and link != Link.UNTIMED
    ]
