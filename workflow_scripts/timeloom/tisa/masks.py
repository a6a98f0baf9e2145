"""The k-hop masks of a batch, spread over the nodes' word pieces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from timeloom.tisa.relations import NO_RELATION, Relations

NO_NODE = -1


class Alignment(NamedTuple):
    """Where the pieces of one sequence lie in a graph.

    For each piece, `nodes` has its node or NO_NODE, and `parts` has 0 if it is in the text, or else
    the number of its query.
    """

    relations: Relations
    nodes: Sequence[int]
    parts: Sequence[int]


class Masks(NamedTuple):
    """The paper's K masks M for a batch, over only the pieces that belong to a node.

    `pieces` is [batch, listed] and gives those pieces' positions. The rest are
    [batch, listed, listed]. Each pair lies exactly one number of hops apart, so `hops` holds all K
    masks at once. `in_query` says whether the column's piece belongs to a query.
    """

    pieces: Tensor
    hops: Tensor
    labels: Tensor
    in_query: Tensor

    @classmethod
    def of(cls, batch: Sequence[Alignment], device: torch.device, apart: bool = False) -> "Masks":
        """With `apart`, a query's pieces are hidden from the text and from other queries."""
        listed = [np.flatnonzero(np.asarray(alignment.nodes) != NO_NODE) for alignment in batch]
        size = max(1, *map(len, listed))
        pieces = np.zeros((len(batch), size), np.int64)
        hops, labels, in_query = np.zeros((3, len(batch), size, size), np.int64)
        for row, (alignment, positions) in enumerate(zip(batch, listed, strict=True)):
            nodes = np.asarray(alignment.nodes)[positions]
            parts = np.asarray(alignment.parts)[positions]
            node_pairs = np.ix_(nodes, nodes)
            unpadded = np.s_[row, : len(positions), : len(positions)]
            pieces[row, : len(positions)] = positions
            hops[unpadded] = alignment.relations.hops[node_pairs]
            labels[unpadded] = alignment.relations.labels[node_pairs]
            in_query[unpadded] = parts > 0
            if apart:
                in_other_query = (parts > 0) & (parts != parts[:, None])
                labels[unpadded][in_other_query] = NO_RELATION
        arrays = pieces, hops, labels, in_query
        return cls(*(torch.from_numpy(array).to(device) for array in arrays))

    def dropped(self, share: float) -> "Masks":
        """Remove the edges of a random share of the sequences, so a model learns to do without."""
        if not share:
            return self
        is_dropped = torch.rand(len(self.hops), 1, 1, device=self.hops.device) < share
        return self._replace(
            labels=self.labels.masked_fill(is_dropped & (self.hops > 0), NO_RELATION)
        )
