"""The report's tables: our figures with the published ones under them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import yaml

from timeloom.locations import resource_path
from timeloom.metrics.table import Estimate, Metric
from timeloom.time.period import GRANULARITIES

# A column's heading, and its metric and slice.
Columns = Mapping[str, tuple[str, str]]

_NAMES = {"multiqa": "MultiQA", "tcomplex": "TComplEx", "doctime": "DocTime"}


class Row(NamedTuple):
    system: str
    data: str
    cells: list[Estimate | None]
    source: str | None = None


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[Row]


def build_table(metrics: Sequence[Metric], task: str, title: str, columns: Columns) -> Table:
    """Rows and columns that none of our figures fall in are left out."""
    ours: dict[tuple[str, str], dict[tuple[str, str], Estimate]] = defaultdict(dict)
    for row in metrics:
        if row.task == task and (row.metric, row.slice) in columns.values():
            system = _NAMES.get(row.system, row.system)
            system += f", {row.variant}" * (row.variant != "default")
            key = system.replace("_", " "), f"{row.dataset} {row.split}"
            ours[key][row.metric, row.slice] = Estimate(row.value, row.low, row.high, row.n)
    filled = {h: c for h, c in columns.items() if any(c in cells for cells in ours.values())}
    rows = [Row(*key, [cells.get(c) for c in filled.values()]) for key, cells in ours.items()]
    for entry in yaml.safe_load(resource_path("report/published.yaml").read_bytes()):
        values = [entry["values"].get(metric, {}).get(name) for metric, name in filled.values()]
        if entry["task"] == task and any(values):
            published = [value and Estimate(value, None, None, 0) for value in values]
            rows.append(
                Row(entry["system"], f"{entry['dataset']} test", published, entry["source"])
            )
    return Table(title, list(filled), rows)


def report_tables(metrics: Sequence[Metric]) -> dict[str, Table]:
    return {name: build_table(metrics, *layout) for name, layout in _layouts().items()}


def _sliced(metric: str, slices: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    return {heading: (metric, name) for heading, name in slices.items()}


def _overall(metrics: Mapping[str, str]) -> dict[str, tuple[str, str]]:
    return {heading: (metric, "all") for heading, metric in metrics.items()}


def _layouts() -> dict[str, tuple[str, str, Columns]]:
    """Each table's task, title and columns."""
    kinds = {
        "All": "all",
        "Multiple": "qlabel=Multiple",
        "Single": "qlabel=Single",
        "Entity": "answer_type=entity",
        "Time": "answer_type=time",
        **{unit.title(): f"time_level={unit}" for unit in GRANULARITIES},
        "Unseen": "unseen_entities",
    }
    categories = {
        name.replace("_", " "): f"qtype={name}"
        for name in (
            "equal",
            "before_after",
            "first_last",
            "equal_multi",
            "after_first",
            "before_last",
        )
    }
    by_granularity = {
        f"{heading}, {unit}": f"{categories[heading]},time_level={unit}"
        for heading in ("equal", "before after", "equal multi")
        for unit in GRANULARITIES
    }
    links = {name.replace("-", "–"): name for name in ("timex-timex", "event-timex", "event-event")}
    tdg = {
        f"{m.title()}, {a}": f"{m}_f1_{a}"
        for a in ("macro", "micro")
        for m in ("structure", "labelled")
    }
    linking = {"All entities right": "entity_accuracy", "Date right": "date_accuracy"}
    completion = {"MRR": "mrr", "Hits@1": "hits@1", "Hits@10": "hits@10"}
    srl = _sliced("span_f1", {"Spans": "all", "ARGM-TMP": "ARGM-TMP"})
    rst = _sliced("segmentation_f1", {"Units": "all", "Units within sentences": "inside_sentences"})
    rst |= _overall({"Attachment": "attachment_f1", "With relation": "relation_f1"})
    coref = {"CoNLL": "conll_f1", "MUC": "muc_f1", "B³": "b_cubed_f1", "CEAF-e": "ceaf_e_f1"}
    by_category = "by category and granularity"
    return {
        "hits_at_1": ("kgqa", "Hits@1", _sliced("hits@1", kinds)),
        "hits_at_10": ("kgqa", "Hits@10", _sliced("hits@10", kinds)),
        "categories": ("kgqa", "Hits@1 by category", _sliced("hits@1", categories)),
        "granularity_1": ("kgqa", f"Hits@1 {by_category}", _sliced("hits@1", by_granularity)),
        "granularity_10": ("kgqa", f"Hits@10 {by_category}", _sliced("hits@10", by_granularity)),
        "linking": ("linking", "Reading the question", _overall(linking)),
        "completion": ("completion", "Completion, time-aware filtered", _overall(completion)),
        "tdg": ("tdg", "F1", _overall(tdg) | _sliced("labelled_f1_macro", links)),
        "links": ("tdg", "Labelled macro F1 by kind of link", _sliced("labelled_f1_macro", links)),
        "srl": ("srl", "Semantic roles, F1", srl | _overall({"Predicates": "predicate_f1"})),
        "rst": ("rst", "Discourse, F1", rst),
        "coref": ("coref", "Coreference without singletons, F1", _overall(coref)),
    }
