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
# IDGL's λ, the share of the graph that it starts from, and η, the share of the newest one.
_INITIAL_SHARE, _NEWEST_SHARE = 0.5, 0.5


class LearnedGraph(NamedTuple):
    """F': [nodes, hidden]; A*: [pairs]; and the regulariser's value."""

    states: Tensor
    adjacency: Tensor
    penalty: Tensor


class Similarity(nn.Module):
    """Multi-perspective weighted cosine, cut to zero at ε."""

    def __init__(self, hidden: int, epsilon: float) -> None:
        super().__init__()
        self.perspectives = nn.Parameter(torch.rand(_PERSPECTIVES, hidden))
        self.epsilon = epsilon

    def forward(self, states: Tensor, pairs: Tensor) -> Tensor:
        views = functional.normalize(states[:, None] * self.perspectives, dim=2).flatten(1)
        return functional.threshold(pair_products(views, *pairs) / _PERSPECTIVES, self.epsilon, 0.0)


class GraphLearner(nn.Module):
    def __init__(self, hidden: int, settings: DocTime) -> None:
        super().__init__()
        self.settings = settings
        self.from_features = Similarity(hidden, settings.graph_epsilon)
        self.from_states = Similarity(hidden, settings.graph_epsilon)
        self.convolution = nn.Linear(hidden, hidden)

    def forward(self, features: Tensor, pairs: Tensor) -> LearnedGraph:
        """[nodes, hidden] and [2, pairs]. The graph it starts from joins neighbours in the text."""
        padded = torch.cat([features[:1], features, features[-1:]])
        along_text = (padded[:-2] + padded[2:]) / 2
        sources, targets = torch.cat([pairs, pairs.flip(0)], dim=1)
        neighbours = features.index_select(0, sources)
        states, messages, penalties = features, [], []
        for iteration in range(self.settings.graph_iterations):
            adjacency = (self.from_states if iteration else self.from_features)(states, pairs)
            messages.append(weighted_mean(neighbours, adjacency.repeat(2), targets, len(features)))
            learned = _NEWEST_SHARE * messages[-1] + (1 - _NEWEST_SHARE) * messages[0]
            mixed = _INITIAL_SHARE * along_text + (1 - _INITIAL_SHARE) * learned
            states = features + self.convolution(mixed).relu()
            penalties.append(self._penalty(features, pairs, adjacency))
        return LearnedGraph(states, adjacency, torch.stack(penalties).mean())

    def _penalty(self, features: Tensor, pairs: Tensor, adjacency: Tensor) -> Tensor:
        """Joined nodes should be alike, no node should be cut off, and weights should be few."""
        unit = functional.normalize(features.detach(), dim=1)
        half_distances = 1 - pair_products(unit, *pairs)
        degrees = scatter(adjacency.repeat(2), pairs.flatten(), dim_size=len(features))
        count, settings = max(1, len(adjacency)), self.settings
        penalty: Tensor = (
            settings.graph_smoothness * (adjacency * half_distances).sum() / count
            - settings.graph_connectivity * (degrees + 1e-2).log().mean()
            + settings.graph_sparsity * adjacency.square().sum() / count
        )
        return penalty
