"""The k-hop masks of a batch, spread over the nodes' word pieces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from timeloom.tisa.relations import NO_RELATION, Relations

NO_NODE = -1


class Alignment(NamedTuple):
    """For each piece of one sequence, its node and its part: 0 in the text, more in a query."""

    relations: Relations
    nodes: Sequence[int]
    parts: Sequence[int]


class Masks(NamedTuple):
    """Only pieces that belong to a node are listed, so the cost doesn't grow with the others.

    `pieces` is [batch, listed], and the rest are [batch, listed, listed]. As a pair is any one
    number of hops apart, `hops` holds all K masks. `in_query` tells of the column's piece.
    """

    pieces: Tensor
    hops: Tensor
    labels: Tensor
    in_query: Tensor

    @classmethod
    def of(cls, batch: Sequence[Alignment], device: torch.device, apart: bool = False) -> "Masks":
        """With `apart`, a query's pieces are hidden from the text and from other queries."""
        listed = [np.flatnonzero(np.asarray(own.nodes) != NO_NODE) for own in batch]
        size = max(1, *map(len, listed))
        pieces = np.zeros((len(batch), size), np.int64)
        hops, labels, in_query = np.zeros((3, len(batch), size, size), np.int64)
        for row, (own, places) in enumerate(zip(batch, listed, strict=True)):
            nodes, parts = (np.asarray(values)[places] for values in (own.nodes, own.parts))
            pairs, filled = np.ix_(nodes, nodes), np.s_[row, : len(places), : len(places)]
            pieces[row, : len(places)] = places
            hops[filled], in_query[filled] = own.relations.hops[pairs], parts > 0
            hidden = apart & (parts > 0) & (parts != parts[:, None])
            labels[filled] = np.where(hidden, NO_RELATION, own.relations.labels[pairs])
        return cls(*(torch.from_numpy(own).to(device) for own in (pieces, hops, labels, in_query)))

    def dropped(self, share: float) -> "Masks":
        """Some sequences lose their edges, so that a model also learns to read without them."""
        if not share:
            return self
        lost = torch.rand(len(self.hops), 1, 1, device=self.hops.device) < share
        return self._replace(labels=self.labels.masked_fill(lost & (self.hops > 0), NO_RELATION))
