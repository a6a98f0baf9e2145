"""Iterative deep graph learning (Chen et al., 2020) over timexes and events.

Only candidate pairs get a weight, which keeps the cost linear in the document's length.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch_geometric.utils import scatter

from timeloom.config.doctime import DocTime
from timeloom.doctime.encoders import weighted_mean
from timeloom.training.segments import pair_products

_PERSPECTIVES = 4
# IDGL's λ is the weight of the initial graph against the learned ones, and its η is the weight
# of the newest learned graph against the first.
_INITIAL_SHARE, _NEWEST_SHARE = 0.5, 0.5


class LearnedGraph(NamedTuple):
    """The paper's F': [nodes, hidden] and A*: [pairs], and the value of the graph regulariser."""

    states: Tensor
    adjacency: Tensor
    penalty: Tensor


class Similarity(nn.Module):
    """Multi-perspective weighted cosine similarity, set to zero at or below ε."""

    def __init__(self, hidden: int, epsilon: float) -> None:
        super().__init__()
        self.perspectives = nn.Parameter(torch.rand(_PERSPECTIVES, hidden))
        self.epsilon = epsilon

    def forward(self, states: Tensor, pairs: Tensor) -> Tensor:
        """[nodes, hidden], [2, pairs] → [pairs]."""
        views = functional.normalize(states[:, None] * self.perspectives, dim=2).flatten(1)
        return functional.threshold(pair_products(views, *pairs) / _PERSPECTIVES, self.epsilon, 0.0)


class GraphLearner(nn.Module):
    """Learns the pairs' weights and the nodes' states in turn, each from the other."""

    def __init__(self, hidden: int, settings: DocTime) -> None:
        super().__init__()
        self.settings = settings
        self.from_features = Similarity(hidden, settings.graph_epsilon)
        self.from_states = Similarity(hidden, settings.graph_epsilon)
        self.convolution = nn.Linear(hidden, hidden)

    def forward(self, features: Tensor, pairs: Tensor) -> LearnedGraph:
        """`features` is [nodes, hidden], and `pairs` is [2, pairs].

        The initial graph joins each node to its two neighbours in the text.
        """
        padded = torch.cat([features[:1], features, features[-1:]])
        initial = (padded[:-2] + padded[2:]) / 2
        sources, targets = torch.cat([pairs, pairs.flip(0)], dim=1)
        neighbours = features.index_select(0, sources)
        states, messages, penalties = features, [], []
        for iteration in range(self.settings.graph_iterations):
            similarity = self.from_features if iteration == 0 else self.from_states
            adjacency = similarity(states, pairs)
            messages.append(weighted_mean(neighbours, adjacency.repeat(2), targets, len(features)))
            learned = _NEWEST_SHARE * messages[-1] + (1 - _NEWEST_SHARE) * messages[0]
            mixed = _INITIAL_SHARE * initial + (1 - _INITIAL_SHARE) * learned
            states = features + self.convolution(mixed).relu()
            penalties.append(self._penalty(features, pairs, adjacency))
        return LearnedGraph(states, adjacency, torch.stack(penalties).mean())

    def _penalty(self, features: Tensor, pairs: Tensor, adjacency: Tensor) -> Tensor:
        """Joined nodes should be alike, no node should be cut off, and weights should be few."""
        unit_vectors = functional.normalize(features.detach(), dim=1)
        half_distances = 1 - pair_products(unit_vectors, *pairs)
        degrees = scatter(adjacency.repeat(2), pairs.flatten(), dim_size=len(features))
        count, settings = max(1, len(adjacency)), self.settings
        penalty: Tensor = (
            settings.graph_smoothness * (adjacency * half_distances).sum() / count
            - settings.graph_connectivity * (degrees + 1e-2).log().mean()
            + settings.graph_sparsity * adjacency.square().sum() / count
        )
        return penalty
