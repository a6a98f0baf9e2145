"""A table of scores: our figures with the published ones under them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from timeloom.locations import resource_path
from timeloom.metrics.table import Metric

# A column's heading, and its metric and slice.
Columns = Mapping[str, tuple[str, str]]

# In the order of the rows, which is the papers'. Other systems follow under their own names.
_NAMES = {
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
}
_LEVELS = (0.05, 0.005)


class Layout(NamedTuple):
    """`variants` is a regular expression for those that get a row."""

    task: str
    title: str
    columns: Columns
    variants: str = ".*"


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
    metrics: Sequence[Metric], layout: Layout, others: Sequence[Mapping[str, Any]]
) -> Table:
    """Rows and columns that none of our figures fall in are left out. `others` are published."""
    ours: dict[tuple[str, str, str], dict[tuple[str, str], Metric]] = defaultdict(dict)
    for row in metrics:
        if row.task == layout.task and re.fullmatch(layout.variants, row.variant):
            ours[row.system, f"{row.dataset} {row.split}", row.variant][row.metric, row.slice] = row
    filled = {h: c for h, c in layout.columns.items() if any(c in own for own in ours.values())}
    rows = []
    for system, data, variant in sorted(ours, key=_system_order):
        cells = [_cell(ours[system, data, variant], *column) for column in filled.values()]
        rows.append(Row(_NAMES.get(system, system), data, cells, variant))
    for entry in others:
        variant = entry.get("variant", "default")
        if entry["task"] == layout.task and re.fullmatch(layout.variants, variant):
            values = [entry["values"].get(metric, {}).get(name) for metric, name in filled.values()]
            cells = [value and Cell(value) for value in values]
            rows.append(
                Row(entry["system"], f"{entry['dataset']} test", cells, variant, entry["source"])
            )
    rows = [row for row in rows if any(row.cells)]
    measured = {row.data for row in rows if not row.source}

    def place(row: Row) -> tuple[object, ...]:
        first = row.data in measured, row.data.endswith(" test"), row.data.startswith("multitq")
        return (
            [not yes for yes in first],
            row.data,
            bool(row.source),
            row.variant != "default",
            row.variant,
        )

    return Table(layout.title, list(filled), sorted(rows, key=place))


def _system_order(key: tuple[str, str, str]) -> tuple[int, str]:
    return [*_NAMES, key[0]].index(key[0]), key[0]


def _cell(figures: Mapping[tuple[str, str], Metric], metric: str, name: str) -> Cell | None:
    if row := figures.get((metric, name)):
        test = figures.get((f"{metric.removesuffix('_difference')}_p", name))
        return Cell(row.value, row.low, row.high, row.n, test.value if test else None)
    return None
