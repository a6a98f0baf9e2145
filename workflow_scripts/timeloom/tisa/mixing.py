"""The feed-forward layer that weighs the masks. Both geometries have the same parameters."""

import geoopt
import torch
from torch import Tensor, nn


class Euclidean(nn.Module):
    def __init__(self, width: int, masks: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width, width), nn.Linear(width, masks)

    def forward(self, features: Tensor) -> Tensor:
        """[..., width] → [..., masks]"""
        return self.output(self.hidden(features).tanh())


class Hyperbolic(Euclidean):
    """Möbius layers on the Poincaré ball (Ganea et al. 2018).

    A bias is kept in the tangent space at the origin, where a plain optimiser can train it.
    """

    def __init__(self, width: int, masks: int, curvature: float = 1.0) -> None:
        super().__init__(width, masks)
        self.ball = geoopt.PoincareBall(curvature)

    def forward(self, features: Tensor) -> Tensor:
        hidden = self._mobius(self.hidden, self.ball.expmap0(features))
        hidden = self.ball.mobius_fn_apply(torch.tanh, hidden)
        return self.ball.logmap0(self._mobius(self.output, hidden))

    def _mobius(self, layer: nn.Linear, points: Tensor) -> Tensor:
        moved = self.ball.mobius_matvec(layer.weight, points)
        return self.ball.mobius_add(moved, self.ball.expmap0(layer.bias))


GEOMETRIES = {"euclidean": Euclidean, "hyperbolic": Hyperbolic}
