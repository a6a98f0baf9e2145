"""The arrays that networks take and give."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
# [words, width]. An array, or a tensor if the network runs in torch.
Vectors = Any
Network = Callable[..., Sequence[Array]]

DISTANCE_LIMITS = (0, 1, 2, 3, 4, 5, 7, 10, 15, 23, 35, 63, 127)
DISTANCES = 2 * len(DISTANCE_LIMITS) + 1


def integers(values: object) -> Array:
    return np.array(values, dtype=np.int64)


def distance_bucket(distance: Array) -> Array:
    """Map signed distances to DISTANCES classes, which are exact when near and coarser when far."""
    steps = np.searchsorted(DISTANCE_LIMITS, np.abs(distance))
    return integers(len(DISTANCE_LIMITS) + np.sign(distance) * steps)


def numbered(values: Iterable[Hashable]) -> Array:
    """Number the values so that equal values get the same number."""
    numbers: dict[Hashable, int] = {}
    return integers([numbers.setdefault(value, len(numbers)) for value in values])


def span_means(vectors: Array, spans: Iterable[Sequence[Any]]) -> Array:
    """[words, width] → [spans, width]. Each span begins with its start and its end."""
    return np.stack([vectors[start:end].mean(0, dtype=np.float32) for start, end, *_ in spans])
