"""Write the metrics table and the report from the lanes that exist."""

from pathlib import Path

from timeloom.metrics.table import METRICS
from timeloom.storage.files import write_text
from timeloom.workflow.report.lanes import outdated_lanes, read_summary
from timeloom.workflow.report.page import render_report


def main(requested: list[Path], existing: dict[Path, str], metrics: Path, report: Path) -> None:
    """A summary lies in its lane's folder. `existing` has the others', each with its digest."""
    summaries = {folder.parent.name: read_summary(folder) for folder in [*requested, *existing]}
    outdated = outdated_lanes({name: lane for name, (lane, _) in summaries.items()})
    names = sorted(summaries.keys() - set(outdated), reverse=True)
    rows = [row for name in names for row in summaries[name][1]]
    METRICS.write(metrics, rows)
    write_text(report, render_report({name: summaries[name][0] for name in names}, rows, outdated))
