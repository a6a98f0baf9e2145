"""The report as one self-contained page."""

from collections.abc import Mapping, Sequence

import jinja2
import yaml

from timeloom.locations import resource_path
from timeloom.metrics.table import Metric
from timeloom.questions.tables import FOLDS
from timeloom.report.lanes import Lane
from timeloom.report.plots import bars, learning_curves
from timeloom.report.tables import report_tables


def render_report(lanes: Mapping[str, Lane], metrics: Sequence[Metric]) -> str:
    tables = report_tables(metrics)
    plots = {name: bars(tables[name]) for name in ("categories", "links")}
    plots |= {name: learning_curves(lane.curves) for name, lane in lanes.items()}
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"figure": _figure, "as_yaml": yaml.safe_dump}
    template = environment.from_string(resource_path("report/page.html").read_text("utf-8"))
    return template.render(lanes=lanes, tables=tables, plots=plots, folds=FOLDS).lstrip()


def _figure(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
