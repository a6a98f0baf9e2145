"""F1 between sets of gold and predicted items."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from numpy.typing import NDArray

from timeloom.metrics.table import Estimate, bootstrap, mean


class Overlap(NamedTuple):
    """The numbers of shared, gold and predicted items in one document."""

    both: float
    gold: float
    predicted: float

    @classmethod
    def of(cls, gold: Iterable[Hashable], predicted: Iterable[Hashable]) -> "Overlap":
        gold, predicted = set(gold), set(predicted)
        return cls(len(gold & predicted), len(gold), len(predicted))


def f1(counts: Overlap | NDArray) -> float:
    both, gold, predicted = counts
    return float(2 * both / (gold + predicted)) if gold + predicted else 0.0


def pooled_f1(overlaps: Sequence[Overlap]) -> float:
    return f1(Overlap(*map(sum, zip(*overlaps, strict=True))))


def micro_f1(overlaps: Sequence[Overlap]) -> Estimate:
    """Return F1 over the pooled counts, with an interval from resampling documents."""
    return bootstrap(overlaps, f1)


def macro_f1(overlaps: Sequence[Overlap]) -> Estimate:
    """Return the mean F1 of the documents that have a gold or a predicted item."""
    return mean([f1(overlap) for overlap in overlaps if overlap.gold + overlap.predicted])
