"""Labelled spans as BIO tags. Tag 0 is O, and label k has the tags 2k + 1 (B) and 2k + 2 (I)."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor

Span = tuple[int, int, int]


def to_tags(spans: Iterable[Span], length: int) -> list[int]:
    """Return the tags of `length` words, given spans of the form (start, end, label)."""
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
    """Decode [sequences, length, tags] by Viterbi, so that every I continues a span."""
    tags = torch.arange(scores.shape[2], device=scores.device)
    is_inside = (tags > 0) & (tags % 2 == 0)
    path_scores = scores[:, 0].masked_fill(is_inside, -torch.inf)
    backpointers = []
    for step_scores in scores.unbind(1)[1:]:
        # An I follows either its B, which is the tag before it, or itself.
        best_within_span = torch.where(path_scores.roll(1, dims=1) > path_scores, tags - 1, tags)
        backpointers.append(
            torch.where(is_inside, best_within_span, path_scores.argmax(1, keepdim=True))
        )
        path_scores = path_scores.gather(1, backpointers[-1]) + step_scores
    path = [path_scores.argmax(1, keepdim=True)]
    for previous in reversed(backpointers):
        path.append(previous.gather(1, path[-1]))
    return torch.cat(path[::-1], dim=1).tolist()
