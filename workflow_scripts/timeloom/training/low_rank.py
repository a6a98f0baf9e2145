"""Low-rank adapters (Hu et al. 2022), for tuning a transformer whose own weights stay frozen."""

import torch
from torch import Tensor, nn


class LowRank(nn.Module):
    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen, self.out_features = frozen, frozen.out_features
        self.down = nn.Parameter(torch.randn(rank, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    @property
    def weight(self) -> Tensor:
        """T5 asks it for its precision."""
        return self.frozen.weight

    def forward(self, states: Tensor) -> Tensor:
        return self.frozen(states) + states @ self.down.T @ self.up.T


def adapt(module: nn.Module, rank: int) -> None:
    """Every linear layer inside it."""
    for parent in list(module.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, nn.Linear):
                setattr(parent, name, LowRank(child, rank))
