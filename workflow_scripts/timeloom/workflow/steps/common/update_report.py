"""Bring the metrics table and the report up to date after one lane."""

from pathlib import Path

from timeloom.storage.files import write_json
from timeloom.workflow.steps.common import write_report


def main(
    summary: Path, summaries: dict[str, Path], metrics: Path, report: Path, receipt: Path
) -> None:
    write_report.main([summary], summaries, metrics, report)
    write_json(receipt, {})
