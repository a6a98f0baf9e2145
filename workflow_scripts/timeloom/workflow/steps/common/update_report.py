"""Bring the report up to date after one lane, and leave links to it as that lane's outputs."""

import os
from pathlib import Path

from timeloom.workflow.steps.common import write_report


def main(
    summary: Path,
    summaries: dict[str, Path],
    metrics: Path,
    report: Path,
    metrics_link: Path,
    report_link: Path,
) -> None:
    write_report.main([summary], summaries, metrics, report)
    for link, file in ((metrics_link, metrics), (report_link, report)):
        link.unlink(missing_ok=True)
        link.symlink_to(os.path.relpath(file, link.parent))
