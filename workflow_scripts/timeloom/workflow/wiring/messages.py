"""A run's last words."""

import re
from pathlib import Path

from timeloom.config.settings import Settings
from timeloom.metrics.table import read_metrics
from timeloom.storage.files import read_json
from timeloom.storage.timelines import TIMELINE_FILE
from timeloom.workflow.wiring.headlines import score_table


def closing_words(settings: Settings, metrics: Path, report: Path, since: float) -> str:
    """The main scores, if this run wrote the report, and where to read on."""
    lines = []
    is_fresh = metrics.exists() and metrics.stat().st_mtime >= since
    if is_fresh and (table := score_table(read_metrics(metrics))):
        lines.append(f"\n{table}\n")
    if report.exists():
        lines.append(f"The report is {report}")
    if (page := settings.results / "timeline/index.html").exists():
        whose = settings.documents or "the fictional sample documents"
        lines.append(f"The timeline of {whose} is {page}")
    if settings.preset == "sample" and report.exists():
        used = "tiny models" if settings.facts else "fictional data and tiny models"
        lines += [
            f"The sample preset has {used}, so its scores are not results.",
            "For real data at full size: ./run --config preset=cpu",
        ]
    return "\n".join(lines)


def unread_documents(timeline: Path, since: float) -> str:
    """Told at the end, so that one scanned file stops no other job."""
    summary = timeline / TIMELINE_FILE
    if not summary.exists() or summary.stat().st_mtime < since:
        return ""
    problems = read_json(summary)["problems"]
    return "\n".join(f"Not read: {name!r} {cause}" for name, cause, failed in problems if failed)


def failure_causes(logs: Path, since: float) -> str:
    """Each failed step's cause again, as Snakemake's own account scrolls it out of sight."""
    recent = (log for log in sorted(logs.glob("*.log")) if log.stat().st_mtime >= since)
    texts = (log.read_text("utf-8") for log in recent)
    causes = (re.search(r"(?s)(\S+: failed: .*?)\nTraceback", text) for text in texts)
    return "".join(f"\n{cause[1]}\n" for cause in causes if cause)
