"""TISA, temporally-informed self-attention (DocTime §4).

On a GPU the time goes into launching many small operations. `torch.compile` is not used, because it
takes over two minutes to start.
"""

import torch
from torch import Tensor, nn

from timeloom.config.tisa import Geometry
from timeloom.tisa.masks import Masks
from timeloom.tisa.mixing import GEOMETRIES
from timeloom.tisa.relations import LABELS, NO_RELATION

_MIXING_WIDTH = 16
# This is finite, so that a piece with nothing under a mask gets no NaN.
_MASKED_SCORE = -1e9


class Tisa(nn.Module):
    """One layer's attention under the k-hop masks, which is added to its ordinary attention.

    Each number of hops k, from 0 to K, has two masks: one over the text and one over the query. A
    pair's label shifts its attention score and adds to its value. `gate` and `label_values` start
    at zero, so an untrained layer changes nothing.
    """

    def __init__(self, heads: int, width: int, hops: int, geometry: Geometry) -> None:
        super().__init__()
        self.mask_count, label_count = 2 * (hops + 1), 2 * (len(LABELS) + 1)
        self.gate = nn.Parameter(torch.zeros(heads, 1, 1))
        self.label_scores = nn.Parameter(torch.zeros(heads, label_count))
        self.label_values = nn.Parameter(torch.zeros(heads, label_count, width))
        self.projection = nn.Parameter(torch.randn(heads, width, _MIXING_WIDTH) / width**0.5)
        self.mixing = GEOMETRIES[geometry](_MIXING_WIDTH, self.mask_count)

    def forward(
        self, query: Tensor, key: Tensor, value: Tensor, masks: Masks, scaling: float
    ) -> Tensor:
        """Three of [batch, heads, pieces, width] → [batch, pieces, heads, width]."""
        _, heads, _, width = query.shape
        zeros = torch.zeros_like(value)
        positions = masks.pieces[:, None, :, None].expand(-1, heads, -1, width)
        query, key, value = (states.gather(2, positions).float() for states in (query, key, value))
        # Near the ball's edge, bfloat16 can't tell points apart.
        with torch.autocast(query.device.type, enabled=False):
            attended = self._attend(query, key, value, masks, scaling)
        return zeros.scatter_add(2, positions, attended.to(zeros.dtype)).transpose(1, 2)

    def _attend(
        self, query: Tensor, key: Tensor, value: Tensor, masks: Masks, scaling: float
    ) -> Tensor:
        """Attend among the pieces that belong to nodes. All are [batch, heads, listed, width].

        The masks don't overlap, so one matrix of scores serves them all.
        """
        shape = (*query.shape[:3], query.shape[2])
        related = (masks.labels != NO_RELATION)[:, None]
        mask_ids = (2 * masks.hops + masks.in_query)[:, None].expand(shape)
        label_ids = (2 * masks.labels + masks.in_query)[:, None].expand(shape)
        label_shifts = self.label_scores[None, :, None].expand(*shape[:3], -1).gather(3, label_ids)
        scores = (query @ key.mT * scaling + label_shifts).masked_fill(~related, _MASKED_SCORE)

        # Take a separate softmax under each mask, and weigh the masks by the feed-forward layer.
        per_mask = scores.new_zeros(*shape[:3], self.mask_count)
        maxima = (per_mask + _MASKED_SCORE).scatter_reduce(3, mask_ids, scores.detach(), "amax")
        exponentials = (scores - maxima.gather(3, mask_ids)).exp() * related
        totals = per_mask.scatter_add(3, mask_ids, exponentials)
        # At unit length, a point lies well inside the ball.
        features = nn.functional.normalize(query @ self.projection, dim=-1)
        mask_weights = self.mixing(features).masked_fill(totals == 0, _MASKED_SCORE).softmax(-1)
        attention = exponentials * (mask_weights / totals.clamp(min=1)).gather(3, mask_ids)

        per_label = scores.new_zeros(*shape[:3], self.label_values.shape[1])
        from_labels = per_label.scatter_add(3, label_ids, attention) @ self.label_values
        return self.gate * (attention @ value) + from_labels
