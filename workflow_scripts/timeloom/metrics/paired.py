"""Comparing two systems on the same items."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy  # loads scipy.stats, which takes half a second, only on its first use
from numpy.typing import ArrayLike, NDArray

from timeloom.metrics.table import Estimate, bootstrap, mean

_PERMUTATIONS = 9999


class Comparison(NamedTuple):
    """The first system's mean score minus the second's, and the two-sided p-value of that."""

    difference: Estimate
    p: float


def paired_t_test(first: ArrayLike, second: ArrayLike) -> Comparison:
    differences = np.asarray(first, dtype=np.float64) - np.asarray(second, dtype=np.float64)
    count, difference = len(differences), float(differences.mean())
    if np.ptp(differences) == 0:
        # Without variance t is undefined, and the sign test is exact.
        return Comparison(
            Estimate(difference, None, None, count), 0.5 ** (count - 1) if difference else 1.0
        )
    test = scipy.stats.ttest_1samp(differences, 0)
    low, high = map(float, test.confidence_interval())
    return Comparison(Estimate(difference, low, high, count), float(test.pvalue))


def signed_rank_test(first: ArrayLike, second: ArrayLike) -> Comparison:
    """Run Wilcoxon's test without the tied items. The interval is a bootstrap of the mean."""
    # Rounded, so that differences of equal fractions tie.
    differences = np.subtract(first, second, dtype=np.float64).round(12)
    return Comparison(
        mean(differences),
        float(scipy.stats.wilcoxon(differences).pvalue) if differences.any() else 1.0,
    )


def grouped_mean(values: ArrayLike, groups: Sequence[str]) -> Estimate:
    """Return the mean over items, with an interval from resampling whole groups."""
    totals = _totals(values, groups)
    return bootstrap(totals, lambda row: float(row[0] / row[1]))._replace(n=len(groups))


def grouped_test(differences: ArrayLike, groups: Sequence[str]) -> Comparison:
    """Run a permutation test that swaps the two systems in whole groups."""
    sums = _totals(differences, groups)[:, 0]
    signs = np.random.default_rng(0).choice(np.array([-1, 1], np.int8), (_PERMUTATIONS, len(sums)))
    as_extreme = np.abs(signs @ sums).round(9) >= abs(sums.sum()).round(9)
    return Comparison(
        grouped_mean(differences, groups), (int(as_extreme.sum()) + 1) / (_PERMUTATIONS + 1)
    )


def _totals(values: ArrayLike, groups: Sequence[str]) -> NDArray[np.float64]:
    """Return each group's sum and size: [groups, 2]."""
    numbers = {group: number for number, group in enumerate(dict.fromkeys(groups))}
    group_ids = [numbers[group] for group in groups]
    return np.stack([np.bincount(group_ids, np.asarray(values, float)), np.bincount(group_ids)], 1)
