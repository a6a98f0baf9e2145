"""Tensor operations over groups of unequal size."""

import torch
from torch import Tensor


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
