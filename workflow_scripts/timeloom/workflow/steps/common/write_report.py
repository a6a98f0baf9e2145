"""Write the metrics table and the report from the summary of every lane that has one."""

from pathlib import Path

from filelock import FileLock

from timeloom.metrics.table import METRICS
from timeloom.storage.files import write_text
from timeloom.workflow.report.lanes import outdated_lanes, read_summary
from timeloom.workflow.report.page import render_report


def main(required: list[Path], summaries: dict[str, Path], metrics: Path, report: Path) -> None:
    """`summaries` has the place of each lane's summary. Only the `required` ones must exist."""
    # Jobs for several lanes may run at once. Each looks only once it has the lock, so the last to
    # write has seen the most.
    with FileLock(report.with_name(".report.lock")):
        lanes, lane_metrics = {}, {}
        for name, folder in sorted(summaries.items(), reverse=True):
            try:
                lanes[name], lane_metrics[name] = read_summary(folder)
            except FileNotFoundError:
                if folder in required:
                    raise
        outdated = outdated_lanes(lanes)
        current = {name: lane for name, lane in lanes.items() if name not in outdated}
        rows = [row for name in current for row in lane_metrics[name]]
        METRICS.write(metrics, rows)
        write_text(report, render_report(current, rows, outdated))
