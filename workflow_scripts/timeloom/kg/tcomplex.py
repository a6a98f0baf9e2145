"""TComplEx (Lacroix et al., 2020). A complex vector is stored as its real half, then the other."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from timeloom.kg.vocabulary import Vocabulary
from timeloom.storage.tensors import read_model

_INITIAL_SCALE = 0.01


def multiply(left: Tensor, right: Tensor) -> Tensor:
    a, b = left.chunk(2, dim=-1)
    c, d = right.chunk(2, dim=-1)
    return torch.cat([a * c - b * d, a * d + b * c], dim=-1)


def conjugate(vector: Tensor) -> Tensor:
    real, imaginary = vector.chunk(2, dim=-1)
    return torch.cat([real, -imaginary], dim=-1)


class _CubedModuli(torch.autograd.Function):
    """Autograd would divide by |z|, which may be 0, and take several times as long."""

    @staticmethod
    def forward(context: Any, vectors: Tensor) -> Tensor:
        real, imaginary = vectors.chunk(2, dim=-1)
        moduli = torch.addcmul(real * real, imaginary, imaginary).sqrt_()
        context.save_for_backward(vectors, moduli)
        return moduli.pow(3).sum()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> Tensor:
        vectors, moduli = context.saved_tensors
        halves = vectors.unflatten(-1, (2, -1))
        return (halves * (3 * gradient * moduli).unsqueeze(-2)).flatten(-2)


def cubed_moduli(vectors: Tensor) -> Tensor:
    """The sum of |z|³ over all components."""
    total: Tensor = _CubedModuli.apply(vectors)
    return total


class TComplEx(nn.Module):
    """φ(s, r, o, t) = Re⟨e_s, v_r ⊙ t, conj(e_o)⟩ (MultiTQ's Eq. 7).

    Relation r + R is the inverse of r, so that every query asks for an object.
    """

    def __init__(self, vocabulary: Vocabulary, rank: int) -> None:
        super().__init__()
        self.vocabulary = vocabulary

        def table(rows: int) -> nn.Parameter:
            return nn.Parameter(_INITIAL_SCALE * torch.randn(rows, 2 * rank))

        self.entities = table(len(vocabulary.entities))
        self.relations = table(2 * len(vocabulary.relations))
        self.steps = table(len(vocabulary.steps))

    @classmethod
    def load(cls, folder: Path) -> "TComplEx":
        weights, description = read_model(folder)
        model = cls(Vocabulary.from_json(description), description["settings"]["rank"])
        model.load_state_dict(weights)
        return model

    def timed_relations(self, relations: Tensor, steps: Tensor) -> Tensor:
        return multiply(
            self.relations.index_select(0, relations), self.steps.index_select(0, steps)
        )

    def forward(self, subjects: Tensor, relations: Tensor, steps: Tensor) -> Tensor:
        """[batch, entities]: the score of every object."""
        queries = multiply(self.entities[subjects], self.timed_relations(relations, steps))
        return queries @ self.entities.T
