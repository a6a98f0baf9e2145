"""TComplEx and TNTComplEx (Lacroix et al., 2020), and ComplEx as their timeless case.

A complex vector is stored as its real parts followed by its imaginary parts.
"""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from timeloom.config.multitq import Embedding
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.storage.tensors import read_model

_INITIAL_SCALE = 0.01


def multiply(left: Tensor, right: Tensor) -> Tensor:
    """Multiply complex vectors element by element: (a + bi)(c + di)."""
    a, b = left.chunk(2, dim=-1)
    c, d = right.chunk(2, dim=-1)
    return torch.cat([a * c - b * d, a * d + b * c], dim=-1)


def conjugate(vector: Tensor) -> Tensor:
    real, imaginary = vector.chunk(2, dim=-1)
    return torch.cat([real, -imaginary], dim=-1)


class _CubedModuli(torch.autograd.Function):
    """Σ|z|³ with an explicit gradient. Autograd's is slower, and divides by |z|, which may be 0."""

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

    TNTComplEx adds a timeless vector of the relation to v_r ⊙ t, and ComplEx fixes t at 1.
    Relation r + R is the inverse of r, so that every query asks for an object.
    """

    def __init__(self, vocabulary: Vocabulary, rank: int, kind: Embedding = "tcomplex") -> None:
        super().__init__()
        self.vocabulary, self.kind = vocabulary, kind

        def table(rows: int) -> nn.Parameter:
            return nn.Parameter(_INITIAL_SCALE * torch.randn(rows, 2 * rank))

        self.entities = table(len(vocabulary.entities))
        self.relations = table(2 * len(vocabulary.relations))
        self.steps = table(len(vocabulary.steps))
        self.timeless_relations = table(len(self.relations)) if kind == "tntcomplex" else None
        if kind == "complex":
            self.steps.requires_grad_(False).zero_()[:, :rank] = 1

    @classmethod
    def load(cls, folder: Path) -> "TComplEx":
        weights, description = read_model(folder)
        rank, kind = description["settings"]["rank"], description["embedding"]
        model = cls(Vocabulary.from_json(description), rank, kind)
        model.load_state_dict(weights)
        return model

    def relation_terms(self, relations: Tensor, times: Tensor) -> list[Tensor]:
        """[batch] and [batch, width] → the terms whose sum stands for the relation at that time."""
        timed = multiply(self.relations.index_select(0, relations), times)
        timeless = self.timeless_relations
        return [timed] if timeless is None else [timed, timeless.index_select(0, relations)]

    def queries(self, subjects: Tensor, relations: Tensor, steps: Tensor) -> Tensor:
        """Return the vectors [batch, width] whose dot product with an object is its score."""
        timed, *timeless = self.relation_terms(relations, self.steps[steps])
        return multiply(self.entities[subjects], sum(timeless, timed))

    def forward(self, subjects: Tensor, relations: Tensor, steps: Tensor) -> Tensor:
        """[batch, entities]: the score of every object."""
        return self.queries(subjects, relations, steps) @ self.entities.T
