"""Gather one lane's metrics with the data, settings and training behind them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from timeloom.metrics.table import read_metrics
from timeloom.storage.digests import content_digest
from timeloom.storage.files import read_json
from timeloom.workflow.report.lanes import Lane, write_summary


def main(
    data: Mapping[str, Path],
    origin: dict[str, Any],
    summary: Path,
    metrics: Sequence[Path] = (),
    models: Mapping[str, Path] = {},
    details: Mapping[str, Path] = {},
) -> None:
    """The mappings are keyed by the names that the report shows.

    `origin` has the preset, the seed and the settings, and says whether the data is fictional.
    """
    lane = Lane(
        **origin,
        digests={name: content_digest(path) for name, path in data.items()},
        curves={name: _dev_scores(model) for name, model in models.items()},
        details={name: read_json(path) for name, path in details.items()},
    )
    write_summary(summary, lane, [row for path in metrics for row in read_metrics(path)])


def _dev_scores(model: Path) -> list[float]:
    return [epoch["dev"] for epoch in read_json(model / "model.json")["history"]]
