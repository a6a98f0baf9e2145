"""TISA, temporally-informed self-attention (DocTime §4)."""

import torch
from torch import Tensor, nn

from timeloom.config.tisa import Geometry
from timeloom.tisa.masks import Masks
from timeloom.tisa.mixing import GEOMETRIES
from timeloom.tisa.relations import LABELS, NO_RELATION

_MIXING_WIDTH = 16
# Finite, so that a piece with nothing under a mask gets no NaN.
_NEVER = -1e9


class Tisa(nn.Module):
    """What one layer's heads find under each mask, to be added to what they find without.

    Each hop has a mask over the text and one over the query. A pair's label shifts its score and
    adds to its value. `gate` and `label_values` start at zero, and so does the output.
    """

    def __init__(self, heads: int, width: int, hops: int, geometry: Geometry) -> None:
        super().__init__()
        self.masks, kinds = 2 * (hops + 1), 2 * (len(LABELS) + 1)
        self.gate = nn.Parameter(torch.zeros(heads, 1, 1))
        self.label_scores = nn.Parameter(torch.zeros(heads, kinds))
        self.label_values = nn.Parameter(torch.zeros(heads, kinds, width))
        self.projection = nn.Parameter(torch.randn(heads, width, _MIXING_WIDTH) / width**0.5)
        self.mixing = GEOMETRIES[geometry](_MIXING_WIDTH, self.masks)

    def forward(
        self, query: Tensor, key: Tensor, value: Tensor, masks: Masks, scaling: float
    ) -> Tensor:
        """[batch, heads, pieces, width] each → [batch, pieces, heads, width]"""
        _, heads, _, width = query.shape
        nothing = torch.zeros_like(value)
        places = masks.pieces[:, None, :, None].expand(-1, heads, -1, width)
        query, key, value = (states.gather(2, places).float() for states in (query, key, value))
        # Near the ball's edge, bfloat16 can't tell points apart.
        with torch.autocast(query.device.type, enabled=False):
            found = self._attend(query, key, value, masks, scaling)
        return nothing.scatter_add(2, places, found.to(nothing.dtype)).transpose(1, 2)

    def _attend(
        self, query: Tensor, key: Tensor, value: Tensor, masks: Masks, scaling: float
    ) -> Tensor:
        """The masks don't overlap, so one matrix of scores serves them all."""
        shape = (*query.shape[:3], query.shape[2])
        related = (masks.labels != NO_RELATION)[:, None]
        mask = (2 * masks.hops + masks.in_query)[:, None].expand(shape)
        kind = (2 * masks.labels + masks.in_query)[:, None].expand(shape)
        shifts = self.label_scores[None, :, None].expand(*shape[:3], -1).gather(3, kind)
        scores = (query @ key.mT * scaling + shifts).masked_fill(~related, _NEVER)

        per_mask = scores.new_zeros(*shape[:3], self.masks)
        peaks = (per_mask + _NEVER).scatter_reduce(3, mask, scores.detach(), "amax")
        odds = (scores - peaks.gather(3, mask)).exp() * related
        totals = per_mask.scatter_add(3, mask, odds)
        # At unit length, a point lies well inside the ball.
        features = nn.functional.normalize(query @ self.projection, dim=-1)
        weights = self.mixing(features).masked_fill(totals == 0, _NEVER).softmax(-1)
        attention = odds * (weights / totals.clamp(min=1)).gather(3, mask)

        per_kind = scores.new_zeros(*shape[:3], self.label_values.shape[1])
        by_label = per_kind.scatter_add(3, kind, attention) @ self.label_values
        return self.gate * (attention @ value) + by_label
