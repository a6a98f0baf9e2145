"""The metrics table: one row for each figure, as a fraction with its 95% interval."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import scipy  # loads scipy.stats, which takes half a second, only on its first use
from numpy.typing import ArrayLike, NDArray

from timeloom.storage.tables import TableFormat

_RESAMPLES = 1000


class Estimate(NamedTuple):
    """A value with its 95% interval, if it has one, from `n` items."""

    value: float
    low: float | None
    high: float | None
    n: int


class Evaluation(NamedTuple):
    """What was scored: the columns that all its rows in the metrics table share."""

    task: str
    dataset: str
    split: str
    system: str
    seed: int
    variant: str = "default"

    def row(self, metric: str, estimate: Estimate, slice: str = "all") -> "Metric":
        return Metric(**self._asdict(), slice=slice, metric=metric, **estimate._asdict())


class Metric(NamedTuple):
    task: str
    dataset: str
    split: str
    system: str
    variant: str
    seed: int
    slice: str
    metric: str
    value: float
    low: float | None
    high: float | None
    n: int


METRICS = TableFormat(
    "metrics",
    dict.fromkeys(Metric._fields, pa.string())
    | dict.fromkeys(("seed", "n"), pa.int64())
    | dict.fromkeys(("value", "low", "high"), pa.float64()),
)


def read_metrics(path: Path) -> list[Metric]:
    return [Metric(*row) for row in METRICS.rows(path)]


def proportion(outcomes: Sequence[bool]) -> Estimate:
    """Return the share of true outcomes, with Wilson's interval."""
    hits, count = int(sum(outcomes)), len(outcomes)
    low, high = scipy.stats.binomtest(hits, count).proportion_ci(method="wilson")
    return Estimate(hits / count, float(low), float(high), count)


def bootstrap(per_unit: ArrayLike, statistic: Callable[[NDArray[np.float64]], float]) -> Estimate:
    """Return `statistic` of the mean row, with a percentile interval from resampling the rows."""
    rows = np.asarray(per_unit, dtype=np.float64)
    rng = np.random.default_rng(0)
    draws = [
        statistic(rows[rng.integers(len(rows), size=len(rows))].mean(0)) for _ in range(_RESAMPLES)
    ]
    low, high = np.quantile(draws, [0.025, 0.975]).tolist()
    return Estimate(statistic(rows.mean(0)), low, high, len(rows))


def mean(values: ArrayLike) -> Estimate:
    """Return the mean, with a bootstrap interval."""
    return bootstrap(values, float)
