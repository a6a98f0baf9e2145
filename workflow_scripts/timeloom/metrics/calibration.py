"""How well confidences agree with how often the answers are right."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

_EDGES = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


def confidence_bins(confidences: NDArray[np.float64]) -> dict[str, NDArray[np.bool_]]:
    """Return the members of each bin that has any, by a name such as "0.2-0.4"."""
    indices = np.digitize(confidences, _EDGES[1:-1])
    bins = {f"{low}-{high}": indices == index for index, (low, high) in enumerate(pairwise(_EDGES))}
    return {name: members for name, members in bins.items() if members.any()}


def calibration_error(confidences: NDArray[np.float64], is_right: NDArray[np.bool_]) -> float:
    """Return the expected calibration error: the bins' gaps, weighted by their sizes."""
    gaps = confidences - is_right
    bins = confidence_bins(confidences).values()
    return float(sum(abs(gaps[members].sum()) for members in bins) / len(gaps))
