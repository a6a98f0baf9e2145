"""The report as one self-contained page."""

from collections.abc import Mapping, Sequence

import jinja2
import yaml

from timeloom.locations import resource_path
from timeloom.metrics.table import Metric
from timeloom.workflow.report import plots
from timeloom.workflow.report.counts import count_tables
from timeloom.workflow.report.downstream import downstream_findings
from timeloom.workflow.report.findings import ablation_findings, aggregation_findings
from timeloom.workflow.report.lanes import Lane
from timeloom.workflow.report.layouts import report_tables


def render_report(
    lanes: Mapping[str, Lane], metrics: Sequence[Metric], outdated: Sequence[str] = ()
) -> str:
    loader = jinja2.FileSystemLoader(resource_path("report"))
    environment = jinja2.Environment(
        loader=loader, autoescape=True, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"figure": _figure, "as_yaml": yaml.safe_dump}
    environment.globals |= {
        "plots": plots,
        "count_tables": count_tables,
        "downstream_findings": downstream_findings,
        "ablation_findings": ablation_findings,
        "aggregation_findings": aggregation_findings,
    }
    page = environment.get_template("page.html")
    tables = report_tables(metrics)
    return page.render(lanes=lanes, metrics=metrics, tables=tables, outdated=outdated).lstrip()


def _figure(value: object) -> str:
    if value is None:
        return "–"
    if isinstance(value, float):
        return f"{value:.2f}"
    return f"{value:,}" if isinstance(value, int) else str(value)
