"""What the downstream comparisons say, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from timeloom.metrics.table import Metric

_LEVEL = 0.05
_MEASURES = {"nli": "accuracy", "timeqa": "em"}
_GRAPH_SYSTEMS = {"euclidean": "Euclidean", "hyperbolic": "hyperbolic"}

# By system, metric and slice.
_Figures = dict[tuple[str, str, str], Metric]


class _Gap(NamedTuple):
    """The difference between two systems. `sign` is 0 unless it is significant."""

    sign: int
    in_words: str


def downstream_findings(metrics: Sequence[Metric], task: str) -> list[str]:
    """A paragraph for each test set, reader and seed."""

    def experiment(row: Metric) -> tuple[str, str, int]:
        return row.dataset, row.variant, row.seed

    tested = sorted(
        (row for row in metrics if (row.task, row.split) == (task, "test")), key=experiment
    )
    findings = []
    for (dataset, variant, seed), rows in groupby(tested, experiment):
        figures = {(row.system, row.metric, row.slice): row for row in rows}
        name = dataset if variant == "default" else f"{dataset}, {variant.replace('_', ' ')}"
        findings.append(f"{name}, seed {seed}: {' '.join(_sentences(figures, _MEASURES[task]))}")
    return findings


def _sentences(figures: _Figures, measure: str) -> Iterator[str]:
    share = figures.get(("base", "entailed_share", "all"))
    if share and share.value in (0, 1):
        yield "The run failed: the base model predicts one class, so nothing is compared with it."
        return
    if gap := _gap(figures, "base", measure, "against=hypothesis_only"):
        verb = "beats" if gap.sign > 0 else "doesn't beat"
        yield f"The base model {verb} hypothesis-only ({gap.in_words})."
    for system, name in _GRAPH_SYSTEMS.items():
        if gap := _gap(figures, system, measure, "all"):
            verb = {1: "helps", 0: "makes no significant difference", -1: "hurts"}[gap.sign]
            yield f"With {name} TISA, the graph {verb} ({gap.in_words})."
    if gap := _gap(figures, "hyperbolic", measure, "against=shuffled"):
        verb = {1: "better", 0: "not significantly better", -1: "worse"}[gap.sign]
        yield f"The true graph is {verb} than a shuffled one ({gap.in_words})."


def _gap(figures: _Figures, system: str, measure: str, against: str) -> _Gap | None:
    if not (gap := figures.get((system, f"{measure}_difference", against))):
        return None
    p = figures[system, f"{measure}_p", against].value
    value, low, high = (f"{100 * (figure or 0):+.1f}" for figure in (gap.value, gap.low, gap.high))
    direction = 1 if gap.value > 0 else -1
    return _Gap(0 if p > _LEVEL else direction, f"{value} points, {low} to {high}, p = {p:.1g}")
