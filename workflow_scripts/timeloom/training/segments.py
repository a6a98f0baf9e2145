"""Softmax over groups of unequal size."""

from torch import Tensor
from torch_geometric.utils import scatter


def logsumexp_by(values: Tensor, groups: Tensor) -> Tensor:
    """[items] → [groups]. Every group up to the highest must have an item."""
    peak = scatter(values.detach(), groups, reduce="max")
    total: Tensor = peak + scatter((values - peak[groups]).exp(), groups).log()
    return total


def log_softmax_by(values: Tensor, groups: Tensor) -> Tensor:
    return values - logsumexp_by(values, groups)[groups]
