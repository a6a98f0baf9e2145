"""DocTime's training objective (§3.3): cross-entropy plus the path loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import networkx as nx
import torch
from torch import Tensor
from torch_geometric.utils import scatter

from timeloom.config.doctime import DocTime
from timeloom.doctime.candidates import Candidates
from timeloom.doctime.inputs import Inputs
from timeloom.doctime.parser import Scores
from timeloom.nlp.annotations import ROOT, Edge

_SAMPLED_SOURCES = 16


@dataclass(frozen=True)
class Targets:
    """`labels`: [pairs], -1 off the gold graph. `path_uses`: [pairs], the share of the gold paths
    that run over each pair. `graph`: the gold edges from child to parent, without ROOT.
    `size`: how many pairs are gold.
    """

    labels: Tensor
    path_uses: Tensor
    graph: nx.DiGraph
    size: int

    @classmethod
    def of(cls, inputs: Inputs, edges: Sequence[Edge], hops: int) -> "Targets":
        candidates, nodes, graph = inputs.candidates, inputs.document.nodes, nx.DiGraph()
        graph.add_nodes_from(range(len(nodes)))
        graph.add_edges_from(edge[:2] for edge in edges if edge.parent != ROOT)
        pairs = zip(candidates.children.tolist(), candidates.parents.tolist(), strict=True)
        rows = {pair: row for row, pair in enumerate(pairs)}
        uses, paths = [0.0] * len(rows), 0
        for _, shortest in nx.all_pairs_shortest_path(graph, cutoff=hops):
            for steps in (list(nx.utils.pairwise(path)) for path in shortest.values()):
                # A path with an edge outside the window has no probability to raise.
                if steps and all(step in rows for step in steps):
                    paths += 1
                    for step in steps:
                        uses[rows[step]] += 1
        labels = candidates.gold_labels(nodes, edges)
        path_uses = torch.tensor(uses, device=labels.device) / max(1, paths)
        return cls(labels, path_uses, graph, int((labels >= 0).sum()))


def doctime_loss(
    scores: Scores, candidates: Candidates, targets: Targets, settings: DocTime
) -> Tensor:
    """`whole_graph` is Eq. 1 over every pair, joined or not. The others rank each slot's pairs."""
    gold = targets.labels >= 0
    link_loss = -scores.links[gold].mean()
    if settings.loss == "whole_graph":
        link_loss = link_loss + _surprise_if_absent(scores.links[~gold].exp()) / targets.size
    label_loss = -scores.labels[gold, targets.labels[gold]].mean()
    loss = settings.link_weight * link_loss + (1 - settings.link_weight) * label_loss
    if settings.loss == "path":
        sources = torch.randperm(len(targets.graph))[:_SAMPLED_SOURCES].tolist()
        paths = path_loss(scores.links, candidates, targets, sources, settings.path_hops)
        loss = loss + settings.path_weight * paths
    return loss + settings.graph_loss_weight * scores.penalty


def _surprise_if_absent(probabilities: Tensor) -> Tensor:
    return -torch.log1p(-probabilities.clamp(max=1 - 1e-4)).sum()


def path_loss(
    links: Tensor, candidates: Candidates, targets: Targets, sources: Sequence[int], hops: int
) -> Tensor:
    """Eq. 2. A path's probability is the product of its edges'.

    Raises that of each shortest gold path, and lowers that of the best path from each of `sources`
    to every node that the gold graph doesn't lead it to.
    """
    best = best_path_probabilities(links, candidates, sources, len(targets.graph), hops)
    unjoined = torch.ones_like(best, dtype=torch.bool)
    for column, source in enumerate(sources):
        unjoined[[source, *nx.descendants(targets.graph, source)], column] = False
    apart = _surprise_if_absent(best[unjoined]) / len(sources)
    return apart - (links * targets.path_uses).sum()


def best_path_probabilities(
    links: Tensor, candidates: Candidates, sources: Sequence[int], nodes: int, hops: int
) -> Tensor:
    """[nodes, sources]: of the likeliest path of at most `hops` edges from a source to a node."""
    joined = candidates.parents != ROOT
    children, parents = candidates.children[joined], candidates.parents[joined]
    probabilities = links[joined].exp()[:, None]
    best = links.new_zeros(nodes, len(sources))
    best[list(sources), range(len(sources))] = 1
    for _ in range(hops):
        extended = best.index_select(0, children) * probabilities
        best = best.maximum(scatter(extended, parents, dim_size=nodes, reduce="max"))
    return best
