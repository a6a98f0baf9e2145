"""Comparing two systems on the same items."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from timeloom.metrics.table import Estimate, mean


class Comparison(NamedTuple):
    """The mean of the first system's scores less the second's, and its two-sided p-value."""

    difference: Estimate
    p: float


def paired_t_test(first: ArrayLike, second: ArrayLike) -> Comparison:
    gaps = np.asarray(first, dtype=np.float64) - np.asarray(second, dtype=np.float64)
    count, gap = len(gaps), float(gaps.mean())
    if np.ptp(gaps) == 0:
        # Without variance t is undefined, and the sign test is exact.
        return Comparison(Estimate(gap, None, None, count), 0.5 ** (count - 1) if gap else 1.0)
    test = stats.ttest_1samp(gaps, 0)
    low, high = map(float, test.confidence_interval())
    return Comparison(Estimate(gap, low, high, count), float(test.pvalue))


def signed_rank_test(first: ArrayLike, second: ArrayLike) -> Comparison:
    """Wilcoxon's, without the items that tie. The interval is a bootstrap of the mean."""
    # Rounded, so that differences of equal fractions tie.
    gaps = np.subtract(first, second, dtype=np.float64).round(12)
    return Comparison(mean(gaps), float(stats.wilcoxon(gaps).pvalue) if gaps.any() else 1.0)
