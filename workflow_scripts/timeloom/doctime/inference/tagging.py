"""Labelled spans as BIO tags. Tag 0 is O, and label k has the tags 2k + 1 (B) and 2k + 2 (I)."""

from collections.abc import Iterable, Sequence

import numpy as np

from timeloom.doctime.inference.arrays import Array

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


def best_tags(scores: Array) -> list[list[int]]:
    """Decode [sequences, length, tags], so that every I continues a span."""
    paths = scores.argmax(2)
    previous = np.zeros_like(paths)
    previous[:, 1:] = paths[:, :-1]
    is_stray = _is_inside(paths) & (previous != paths) & (previous != paths - 1)
    # Most sequences' likeliest tags are legal already, and so are the best path.
    if (illegal := is_stray.any(1)).any():
        paths[illegal] = _viterbi(scores[illegal])
    tags: list[list[int]] = paths.tolist()
    return tags


def _is_inside(tags: Array) -> Array:
    is_inside: Array = (tags > 0) & (tags % 2 == 0)
    return is_inside


def _viterbi(scores: Array) -> Array:
    rows, tags = np.arange(len(scores)), np.arange(scores.shape[2])
    is_inside = _is_inside(tags)
    path_scores = np.where(is_inside, -np.inf, scores[:, 0])
    backpointers = []
    for step_scores in scores.swapaxes(0, 1)[1:]:
        # An I follows either its B, which is the tag before it, or itself.
        best_within_span = tags - (path_scores[:, tags - 1] > path_scores)
        backpointers.append(np.where(is_inside, best_within_span, path_scores.argmax(1)[:, None]))
        path_scores = path_scores[rows[:, None], backpointers[-1]] + step_scores
    path = [path_scores.argmax(1)]
    for previous in reversed(backpointers):
        path.append(previous[rows, path[-1]])
    return np.stack(path[::-1], axis=1)
