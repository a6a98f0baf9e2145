"""A table of scores: our figures with the published ones under them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import yaml

from timeloom.locations import resource_path
from timeloom.metrics.table import Metric

# A column's heading, and its metric and slice.
Columns = Mapping[str, tuple[str, str]]
# For each metric and slice, its figure under each seed.
_Figures = dict[tuple[str, str], list[Metric]]

# In the order of the rows, which is the papers'. Other systems follow under their own names.
_NAMES = {
    "majority": "Majority",
    "logistic": "Logistic regression",
    "bilstm": "BiLSTM",
    "bert": "BERT",
    "distilbert": "DistilBERT",
    "albert": "ALBERT",
    "embedkgqa": "EmbedKGQA",
    "cronkgqa": "CronKGQA",
    "multiqa": "MultiQA",
    "ask": "ask",
    "tcomplex": "TComplEx",
    "tntcomplex": "TNTComplEx",
    "words": "Weighted words (ours)",
    "ner": "NER and fuzzy match",
    "doctime": "DocTime",
    "head": "Our head",
    "previous_unit": "Previous unit",
    "bag_of_words": "Bag of words",
    "hypothesis_only": "Hypothesis only",
    "base": "Base",
    "shuffled": "Shuffled graph",
    "euclidean": "Euclidean",
    "hyperbolic": "Hyperbolic",
}
_FOREMOST = ("multitq", "tdg", "tbdense")
_LEVELS = (0.05, 0.005)


class Layout(NamedTuple):
    """`variants` is a regular expression for those that get a row.

    A row shows its first seed or, `over_seeds`, their mean and range. `by_variant` names each row
    after its variant, for a table about one system.
    """

    task: str
    title: str
    columns: Columns
    variants: str = ".*"
    over_seeds: bool = False
    by_variant: bool = False


class Cell(NamedTuple):
    """`p` is of the paired test against the reference system."""

    value: float
    low: float | None = None
    high: float | None = None
    n: int = 0
    p: float | None = None

    @property
    def stars(self) -> str:
        return "" if self.p is None else "*" * sum(self.p <= level for level in _LEVELS)


class Row(NamedTuple):
    system: str
    data: str
    cells: list[Cell | None]
    variant: str = "default"
    source: str | None = None


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[Row]


def published() -> dict[str, Any]:
    figures: dict[str, Any] = yaml.safe_load(resource_path("report/published.yaml").read_bytes())
    return figures


def build_table(
    metrics: Sequence[Metric], layout: Layout, published_scores: Sequence[Mapping[str, Any]]
) -> Table:
    """Rows and columns that none of our figures fall in are left out."""
    ours: dict[tuple[str, str, str], _Figures] = defaultdict(lambda: defaultdict(list))
    for row in sorted(metrics, key=lambda row: row.seed):
        if row.task == layout.task and re.fullmatch(layout.variants, row.variant):
            figures = ours[row.system, f"{row.dataset} {row.split}", row.variant]
            figures[row.metric, row.slice].append(row)
    filled = {
        heading: column
        for heading, column in layout.columns.items()
        if any(column in figures for figures in ours.values())
    }
    rows, cell_of = [], _over_seeds if layout.over_seeds else _cell
    for system, data, variant in sorted(ours, key=_system_order):
        cells = [cell_of(ours[system, data, variant], *column) for column in filled.values()]
        if layout.by_variant:
            rows.append(Row(variant.replace("_", " "), data, cells))
        else:
            rows.append(Row(_NAMES.get(system, system), data, cells, variant))
    for entry in [] if layout.over_seeds else published_scores:
        variant = entry.get("variant", "default")
        if entry["task"] == layout.task and re.fullmatch(layout.variants, variant):
            values = [entry["values"].get(metric, {}).get(name) for metric, name in filled.values()]
            cells = [None if value is None else Cell(value) for value in values]
            rows.append(
                Row(entry["system"], f"{entry['dataset']} test", cells, variant, entry["source"])
            )
    rows = [row for row in rows if any(row.cells)]
    measured = {row.data for row in rows if not row.source}

    def place(row: Row) -> tuple[object, ...]:
        """Data that we measured on comes first, then test splits, then the papers' main sets."""
        return (
            row.data not in measured,
            not row.data.endswith(" test"),
            not row.data.startswith(_FOREMOST),
            row.data,
            bool(row.source),
            row.variant != "default",
            row.variant,
        )

    return Table(layout.title, list(filled), sorted(rows, key=place))


def _system_order(key: tuple[str, str, str]) -> tuple[int, str]:
    return [*_NAMES, key[0]].index(key[0]), key[0]


def _cell(figures: _Figures, metric: str, name: str) -> Cell | None:
    if rows := figures.get((metric, name)):
        row, tests = rows[0], figures.get((f"{metric.removesuffix('_difference')}_p", name))
        return Cell(row.value, row.low, row.high, row.n, tests[0].value if tests else None)
    return None


def _over_seeds(figures: _Figures, metric: str, name: str) -> Cell | None:
    values = [row.value for row in figures.get((metric, name), [])]
    return Cell(fmean(values), min(values), max(values), len(values)) if len(values) > 1 else None
