"""The feed-forward layer that weighs the masks. Both geometries have the same parameters."""

import torch
from torch import Tensor, nn
from torch.nn import functional

# How far from the centre a point may lie: nearer the edge, float32 loses it.
_EDGE = 0.996
_TINY = 1e-15


class Euclidean(nn.Module):
    def __init__(self, width: int, masks: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width, width), nn.Linear(width, masks)

    def forward(self, features: Tensor) -> Tensor:
        """[..., width] → [..., masks]"""
        return self.output(self.hidden(features).tanh())


class Hyperbolic(Euclidean):
    """Möbius layers on the Poincaré ball (Ganea et al. 2018), computed in its tangent space.

    A Möbius product or activation is the plain one between the two maps at the origin, so only
    adding a bias needs the ball. geoopt's general operations would wait for a card several times
    each. A bias is a tangent vector too, which a plain optimiser can train.
    """

    def __init__(self, width: int, masks: int, curvature: float = 1.0) -> None:
        super().__init__(width, masks)
        self.radius = curvature**-0.5

    def forward(self, features: Tensor) -> Tensor:
        return self._mobius(self.output, self._mobius(self.hidden, features).tanh())

    def _mobius(self, layer: nn.Linear, vectors: Tensor) -> Tensor:
        """log(exp(weight · vector) ⊕ exp(bias))"""
        moved, own = _on_ball(functional.linear(vectors, layer.weight / self.radius))
        bias, other = _on_ball(layer.bias / self.radius)
        both = 1 + 2 * (moved @ bias).unsqueeze(-1)
        total = torch.addcmul((both + other) * moved, 1 - own, bias)
        length = total.norm(dim=-1, keepdim=True).clamp(min=_TINY)
        distance = (length / torch.addcmul(both, own, other)).clamp(max=_EDGE).atanh()
        return total * (self.radius * distance / length)


def _on_ball(vectors: Tensor) -> tuple[Tensor, Tensor]:
    """The exponential map at the unit ball's origin: the points, and their squared norms."""
    length = vectors.norm(dim=-1, keepdim=True).clamp(min=_TINY)
    norm = length.tanh().clamp(max=_EDGE)
    return vectors * (norm / length), norm * norm


GEOMETRIES = {"euclidean": Euclidean, "hyperbolic": Hyperbolic}
