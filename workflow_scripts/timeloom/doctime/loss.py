"""DocTime's training objective (§3.3): cross-entropy plus the path loss."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import networkx as nx
import torch
from torch import Tensor

from timeloom.config.doctime import DocTime
from timeloom.doctime.candidates import Candidates, gold_labels
from timeloom.doctime.inputs import Inputs
from timeloom.doctime.parser import Scores
from timeloom.nlp.annotations import ROOT, Edge

_SAMPLED_SOURCES = 16


@dataclass(frozen=True)
class Targets:
    """What the loss needs of one document's gold graph.

    `labels` is [pairs], with -1 for a pair that is not a gold edge, and `size` counts the others.
    `path_uses` is [pairs], the share of the shortest gold paths that run over each pair. `graph`
    has the gold edges from child to parent, without ROOT.
    """

    labels: Tensor
    path_uses: Tensor
    graph: nx.DiGraph
    size: int

    @classmethod
    def of(cls, inputs: Inputs, edges: Sequence[Edge], hops: int) -> "Targets":
        candidates, nodes, graph = inputs.candidates, inputs.document.nodes, nx.DiGraph()
        graph.add_nodes_from(range(len(nodes)))
        graph.add_edges_from((edge.child, edge.parent) for edge in edges if edge.parent != ROOT)
        pairs = zip(candidates.children.tolist(), candidates.parents.tolist(), strict=True)
        row_of_pair = {pair: row for row, pair in enumerate(pairs)}
        uses, path_count = [0.0] * len(row_of_pair), 0
        for _, shortest_paths in nx.all_pairs_shortest_path(graph, cutoff=hops):
            for path in shortest_paths.values():
                steps = list(pairwise(path))
                # A path with an edge outside the window has no probability to raise.
                if steps and all(step in row_of_pair for step in steps):
                    path_count += 1
                    for step in steps:
                        uses[row_of_pair[step]] += 1
        labels = inputs.text.tensor(gold_labels(candidates, nodes, edges))
        path_uses = torch.tensor(uses, device=labels.device) / max(1, path_count)
        return cls(labels, path_uses, graph, int((labels >= 0).sum()))


def doctime_loss(
    scores: Scores, candidates: Candidates[Tensor], targets: Targets, settings: DocTime
) -> Tensor:
    """Return L = λ L_l + (1 − λ) L_r, plus the path loss and the graph regulariser if they apply.

    λ is `link_weight`. With the loss `whole_graph`, L_l is Eq. 1 over every pair, linked or not.
    With the others, it ranks the pairs of each slot.
    """
    is_gold = targets.labels >= 0
    link_loss = -scores.links[is_gold].mean()
    if settings.loss == "whole_graph":
        link_loss = link_loss + _surprise_if_absent(scores.links[~is_gold].exp()) / targets.size
    label_loss = -scores.labels[is_gold, targets.labels[is_gold]].mean()
    loss = settings.link_weight * link_loss + (1 - settings.link_weight) * label_loss
    if settings.loss == "path":
        sources = torch.randperm(len(targets.graph))[:_SAMPLED_SOURCES].tolist()
        paths = path_loss(scores.links, candidates, targets, sources, settings.path_hops)
        loss = loss + settings.path_weight * paths
    return loss + settings.graph_loss_weight * scores.penalty


def _surprise_if_absent(probabilities: Tensor) -> Tensor:
    """Return −Σ log(1 − p), the cross-entropy of links or paths that should not exist."""
    return -torch.log1p(-probabilities.clamp(max=1 - 1e-4)).sum()


def path_loss(
    links: Tensor,
    candidates: Candidates[Tensor],
    targets: Targets,
    sources: Sequence[int],
    hops: int,
) -> Tensor:
    """Return L_path (Eq. 2), from the links' log-probabilities: [pairs].

    A path's probability is the product of its edges' probabilities. The loss raises that of each
    shortest gold path. It lowers that of the best path from each of `sources` to every node that
    the source can't reach in the gold graph.
    """
    best = best_path_probabilities(links, candidates, sources, len(targets.graph), hops)
    unreachable = torch.ones_like(best, dtype=torch.bool)
    for column, source in enumerate(sources):
        unreachable[[source, *nx.descendants(targets.graph, source)], column] = False
    false_path_loss = _surprise_if_absent(best[unreachable]) / len(sources)
    return false_path_loss - (links * targets.path_uses).sum()


def best_path_probabilities(
    links: Tensor,
    candidates: Candidates[Tensor],
    sources: Sequence[int],
    node_count: int,
    hops: int,
) -> Tensor:
    """[nodes, sources]: the probability of the likeliest path of at most `hops` edges."""
    not_root = candidates.parents != ROOT
    children, parents = candidates.children[not_root], candidates.parents[not_root]
    probabilities = links[not_root].exp()[:, None]
    targets = parents[:, None].expand(-1, len(sources))
    best = links.new_zeros(node_count, len(sources))
    best[list(sources), range(len(sources))] = 1
    for _ in range(hops):
        extended = best.index_select(0, children) * probabilities
        longer = torch.zeros_like(best).scatter_reduce(
            0, targets, extended, "amax", include_self=False
        )
        best = best.maximum(longer)
    return best
