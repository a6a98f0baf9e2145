"""The small table of scores with which a run ends."""

from collections.abc import Sequence
from typing import NamedTuple

from timeloom.metrics.table import Metric


class Headline(NamedTuple):
    """`systems` maps each system's name in the metrics to its name in the table."""

    task: str
    metric: str
    title: str
    metric_title: str
    systems: dict[str, str]


_READERS = {"base": "base model", "hyperbolic": "Time-Transformer"}
_HEADLINES = (
    Headline("completion", "mrr", "graph completion", "MRR", {"tcomplex": "TComplEx"}),
    Headline("kgqa", "hits@1", "graph questions", "Hits@1", {"multiqa": "MultiQA", "ask": "ask"}),
    Headline("tdg", "labelled_f1_macro", "temporal graphs", "labelled F1", {"doctime": "DocTime"}),
    Headline("timex", "value_f1", "dates in text", "value F1", {"timeline": "timeline"}),
    Headline("events", "f1", "events in text", "F1", {"timeline": "timeline"}),
    Headline("nli", "accuracy", "temporal NLI", "accuracy", _READERS),
    Headline("timeqa", "em", "TimeQA", "exact match", _READERS),
)
_COLUMNS = ("task", "test data", "system", "metric", "score")


def score_table(metrics: Sequence[Metric]) -> str:
    """The main systems' test scores under their first seed, or "" if there are none."""
    overall = [
        row for row in metrics if (row.split, row.slice, row.variant) == ("test", "all", "default")
    ]
    overall.sort(key=lambda row: row.seed)
    lines = []
    for headline in _HEADLINES:
        scores: dict[tuple[str, str], float] = {}
        for row in overall:
            is_wanted = (row.task, row.metric) == (headline.task, headline.metric)
            if is_wanted and row.system in headline.systems:
                scores.setdefault((row.dataset, row.system), row.value)
        for (dataset, system), score in sorted(scores.items(), key=lambda item: item[0][0]):
            name = headline.systems[system]
            lines.append((headline.title, dataset, name, headline.metric_title, f"{score:.3f}"))
    return _aligned([_COLUMNS, *lines]) if lines else ""


def _aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
