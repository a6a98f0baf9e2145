"""Tensor operations over groups of unequal size."""

from collections.abc import Callable

import torch
from torch import Tensor

_BLOCK_ROWS = 4096


def in_blocks(compute: Callable[[slice], Tensor], rows: int) -> Tensor:
    """Apply `compute` to one block of rows at a time, so that its temporary tensors stay small."""
    if torch.jit.is_tracing():
        # An exported network must take any number of rows, so its caller keeps them few.
        return compute(slice(None))
    starts = range(0, max(1, rows), _BLOCK_ROWS)
    return torch.cat([compute(slice(start, start + _BLOCK_ROWS)) for start in starts])


def pair_products(vectors: Tensor, firsts: Tensor, seconds: Tensor) -> Tensor:
    """[items, width], [pairs], [pairs] → [pairs]: the dot product of each pair's vectors."""

    def products(rows: slice) -> Tensor:
        first, second = (vectors.index_select(0, side[rows]) for side in (firsts, seconds))
        return (first * second).sum(1)

    return in_blocks(products, len(firsts))


def joined_ranges(starts: Tensor, lengths: Tensor) -> Tensor:
    """Concatenate ranges of indices: starts [5, 0] and lengths [2, 1] give [5, 6, 0]."""
    shifts = (starts - lengths.cumsum(0) + lengths).repeat_interleave(lengths)
    return shifts + torch.arange(len(shifts), device=shifts.device)


def logsumexp_by(values: Tensor, groups: Tensor) -> Tensor:
    """[items], [items] → [groups]. Every group number up to the highest must have an item."""
    zeros = values.new_zeros(int(groups.max()) + 1 if len(groups) else 0)
    maxima = zeros.scatter_reduce(0, groups, values.detach(), "amax", include_self=False)
    return maxima + zeros.index_add(0, groups, (values - maxima[groups]).exp()).log()


def log_softmax_by(values: Tensor, groups: Tensor) -> Tensor:
    """[items], [items] → [items]: the log-softmax of the values within each group."""
    return values - logsumexp_by(values, groups)[groups]
