"""Tensor operations over groups of unequal size."""

from collections.abc import Callable

import torch
from torch import Tensor

_BLOCK_ROWS = 4096


def in_blocks(compute: Callable[[slice], Tensor], rows: int) -> Tensor:
    """`compute` of all rows, a block at a time, so that what it holds meanwhile stays small."""
    starts = range(0, max(1, rows), _BLOCK_ROWS)
    return torch.cat([compute(slice(start, start + _BLOCK_ROWS)) for start in starts])


def pair_products(vectors: Tensor, firsts: Tensor, seconds: Tensor) -> Tensor:
    """[items, width], [pairs], [pairs] → [pairs]: the dot product of each pair's vectors."""

    def products(rows: slice) -> Tensor:
        one, other = (vectors.index_select(0, side[rows]) for side in (firsts, seconds))
        return (one * other).sum(1)

    return in_blocks(products, len(firsts))


def joined_ranges(starts: Tensor, lengths: Tensor) -> Tensor:
    """The indices of every range, end to end: starts 5, 0 and lengths 2, 1 give 5, 6, 0."""
    shifts = (starts - lengths.cumsum(0) + lengths).repeat_interleave(lengths)
    return shifts + torch.arange(len(shifts), device=shifts.device)


def logsumexp_by(values: Tensor, groups: Tensor) -> Tensor:
    """[items] → [groups]. Every group up to the highest must have an item."""
    blank = values.new_zeros(int(groups.max()) + 1 if len(groups) else 0)
    peak = blank.scatter_reduce(0, groups, values.detach(), "amax", include_self=False)
    return peak + blank.index_add(0, groups, (values - peak[groups]).exp()).log()


def log_softmax_by(values: Tensor, groups: Tensor) -> Tensor:
    return values - logsumexp_by(values, groups)[groups]
