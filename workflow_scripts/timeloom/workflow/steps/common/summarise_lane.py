"""Gather one lane's metrics with the data, settings and training behind them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from timeloom.metrics.table import read_metrics
from timeloom.storage.digests import content_digest
from timeloom.storage.files import read_json
from timeloom.workflow.report.lanes import Lane, write_summary


def main(
    data: list[Path],
    data_names: list[str],
    origin: dict[str, Any],
    summary: Path,
    metrics: Sequence[Path] = (),
    models: Sequence[Path] = (),
    model_names: Sequence[str] = (),
    details: Sequence[Path] = (),
    detail_names: Sequence[str] = (),
) -> None:
    """`origin` has the preset, seed and settings, and whether the data is fictional."""
    digests = map(content_digest, data)
    curves = [[e["dev"] for e in read_json(model / "model.json")["history"]] for model in models]
    lane = Lane(
        **origin,
        digests=dict(zip(data_names, digests, strict=True)),
        curves=dict(zip(model_names, curves, strict=True)),
        details=dict(zip(detail_names, map(read_json, details), strict=True)),
    )
    write_summary(summary, lane, [row for path in metrics for row in read_metrics(path)])
