"""From scores to the best temporal dependency graph without a cycle."""

from collections import defaultdict

from torch import Tensor

from timeloom.arborescence import best_parents
from timeloom.doctime.candidates import Candidates, Link
from timeloom.text.annotations import Edge
from timeloom.text.tdg import LABELS


def decode(candidates: Candidates, links: Tensor, labels: Tensor) -> list[Edge]:
    """One edge for each slot, in the slots' order.

    A timex never depends on an event, so a cycle lies wholly among reference times or wholly among
    reference events. The best tree for each is therefore the exact optimum.
    """
    label_scores, best_labels = labels.max(1)
    columns = candidates.children, candidates.parents, candidates.features[:, 0]
    trees: list[dict[int, dict[int, float]]] = [defaultdict(dict), defaultdict(dict)]
    names = {}
    for child, parent, link, score, label in zip(
        *(column.tolist() for column in (*columns, links + label_scores, best_labels)), strict=True
    ):
        trees[link in (Link.EVENT_TO_ROOT, Link.EVENT_TO_EVENT)][child][parent] = score
        names[child, parent] = LABELS[label]
    return [Edge(*edge, names[edge]) for tree in trees for edge in best_parents(tree).items()]
