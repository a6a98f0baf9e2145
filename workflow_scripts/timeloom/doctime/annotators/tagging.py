"""Labelled spans as BIO tags: 0 is outside; label k begins with 2k + 1 and goes on with 2k + 2."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

Span = tuple[int, int, int]


def to_tags(spans: Iterable[Span], length: int) -> list[int]:
    """A span is (start, end, label)."""
    tags = [0] * length
    for start, end, label in spans:
        tags[start:end] = [2 * label + 1] + [2 * label + 2] * (end - start - 1)
    return tags


def to_spans(tags: Sequence[int]) -> list[Span]:
    spans: list[Span] = []
    for position, tag in enumerate(tags):
        if tag % 2:
            spans.append((position, position + 1, tag // 2))
        elif tag:
            spans[-1] = (spans[-1][0], position + 1, spans[-1][2])
    return spans


def best_tags(scores: Tensor) -> list[list[int]]:
    """[sequences, length, tags] → the best sequences in which every span has a beginning."""
    tags = torch.arange(scores.shape[2], device=scores.device)
    inside = (tags > 0) & (tags % 2 == 0)
    total = scores[:, 0].masked_fill(inside, -torch.inf)
    pointers = []
    for step in scores.unbind(1)[1:]:
        own_span = torch.where(total.roll(1, dims=1) > total, tags - 1, tags)
        pointers.append(torch.where(inside, own_span, total.argmax(1, keepdim=True)))
        total = total.gather(1, pointers[-1]) + step
    path = [total.argmax(1, keepdim=True)]
    for previous in reversed(pointers):
        path.append(previous.gather(1, path[-1]))
    return torch.cat(path[::-1], dim=1).tolist()
