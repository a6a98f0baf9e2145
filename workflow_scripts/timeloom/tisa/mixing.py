"""The feed-forward layer that weighs the masks. Both geometries have the same parameters."""

import torch
from torch import Tensor, nn
from torch.nn import functional

# Points stay this far inside the unit ball, since float32 is too coarse nearer its boundary.
_LARGEST_NORM = 0.996
_TINY = 1e-15


class Euclidean(nn.Module):
    def __init__(self, width: int, masks: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width, width), nn.Linear(width, masks)

    def forward(self, features: Tensor) -> Tensor:
        """[..., width] → [..., masks]"""
        return self.output(self.hidden(features).tanh())


class Hyperbolic(Euclidean):
    """Möbius layers on the Poincaré ball (Ganea et al., 2018), computed in its tangent space.

    A Möbius product or activation is the ordinary one between the logarithmic and exponential maps
    at the origin, so only adding a bias needs the ball. Each of geoopt's general operations would
    synchronise with the GPU several times. A bias is a tangent vector too, so an ordinary optimiser
    can train it.
    """

    def __init__(self, width: int, masks: int, curvature: float = 1.0) -> None:
        super().__init__(width, masks)
        self.radius = curvature**-0.5

    def forward(self, features: Tensor) -> Tensor:
        return self._mobius(self.output, self._mobius(self.hidden, features).tanh())

    def _mobius(self, layer: nn.Linear, vectors: Tensor) -> Tensor:
        """Return log₀(x ⊕ y), where x = exp₀(weight · vector) and y = exp₀(bias).

        x ⊕ y = ((1 + 2⟨x, y⟩ + ‖y‖²) x + (1 − ‖x‖²) y) / (1 + 2⟨x, y⟩ + ‖x‖² ‖y‖²)
        """
        x, x_squared = _exponential_map(functional.linear(vectors, layer.weight / self.radius))
        y, y_squared = _exponential_map(layer.bias / self.radius)
        cross_term = 1 + 2 * (x @ y).unsqueeze(-1)
        numerator = torch.addcmul((cross_term + y_squared) * x, 1 - x_squared, y)
        length = numerator.norm(dim=-1, keepdim=True).clamp(min=_TINY)
        denominator = torch.addcmul(cross_term, x_squared, y_squared)
        distance = (length / denominator).clamp(max=_LARGEST_NORM).atanh()
        return numerator * (self.radius * distance / length)


def _exponential_map(vectors: Tensor) -> tuple[Tensor, Tensor]:
    """Map tangent vectors at the origin into the unit ball. Return the points and squared norms."""
    length = vectors.norm(dim=-1, keepdim=True).clamp(min=_TINY)
    norm = length.tanh().clamp(max=_LARGEST_NORM)
    return vectors * (norm / length), norm * norm


GEOMETRIES = {"euclidean": Euclidean, "hyperbolic": Hyperbolic}
