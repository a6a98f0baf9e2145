"""Comparing two systems on the same items."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from timeloom.metrics.table import Estimate, bootstrap, mean

_PERMUTATIONS = 9999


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


def grouped_mean(values: ArrayLike, groups: Sequence[str]) -> Estimate:
    """The mean over items, with an interval from resampling their groups whole."""
    totals = _totals(values, groups)
    return bootstrap(totals, lambda row: float(row[0] / row[1]))._replace(n=len(groups))


def grouped_test(gaps: ArrayLike, groups: Sequence[str]) -> Comparison:
    """A permutation test that swaps the two systems in whole groups."""
    sums = _totals(gaps, groups)[:, 0]
    signs = np.random.default_rng(0).choice(np.array([-1, 1], np.int8), (_PERMUTATIONS, len(sums)))
    as_far = np.abs(signs @ sums).round(9) >= abs(sums.sum()).round(9)
    return Comparison(grouped_mean(gaps, groups), (int(as_far.sum()) + 1) / (_PERMUTATIONS + 1))


def _totals(values: ArrayLike, groups: Sequence[str]) -> NDArray[np.float64]:
    """[groups, 2]: each one's sum and size."""
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
    owners = [numbers[group] for group in groups]
    return np.stack([np.bincount(owners, np.asarray(values, float)), np.bincount(owners)], 1)
