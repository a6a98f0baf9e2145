"""Low-rank adapters (LoRA; Hu et al., 2022), which tune a transformer whose weights stay frozen."""

import torch
from torch import Tensor, nn


class LowRank(nn.Module):
    """Computes W₀x + BAx. `frozen` is W₀, `down` is A: [rank, in], and `up` is B: [out, rank]."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen, self.out_features = frozen, frozen.out_features
        self.down = nn.Parameter(torch.randn(rank, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    @property
    def weight(self) -> Tensor:
        """T5 reads a layer's `weight` to learn which dtype the layer expects."""
        return self.frozen.weight

    def forward(self, states: Tensor) -> Tensor:
        return self.frozen(states) + states @ self.down.T @ self.up.T


def adapt(module: nn.Module, rank: int) -> None:
    """Wrap every linear layer inside `module` in an adapter, in place."""
    for parent in list(module.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, nn.Linear):
                setattr(parent, name, LowRank(child, rank))
