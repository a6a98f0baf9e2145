"""Gather one lane's metrics with the data, settings and training behind them."""

from pathlib import Path
from typing import Any

from timeloom.metrics.table import read_metrics
from timeloom.questions.tables import QUESTIONS
from timeloom.report.lanes import Lane, write_summary
from timeloom.storage.files import file_digest, read_json, tree_digest


def main(
    metrics: list[Path],
    data: list[Path],
    data_names: list[str],
    models: list[Path],
    model_names: list[str],
    origin: dict[str, Any],
    summary: Path,
    graph: Path | None = None,
    generation: Path | None = None,
    questions: Path | None = None,
) -> None:
    """`origin` has the preset, seed and settings, and whether the data is fictional."""
    digests = [tree_digest(path) if path.is_dir() else file_digest(path) for path in data]
    curves = [[e["dev"] for e in read_json(model / "model.json")["history"]] for model in models]
    details: dict[str, Any] = {}
    if graph and generation and questions:
        rows = QUESTIONS.read(questions).select(["qtype", "question", "answers"]).to_pylist()
        examples = list({row["qtype"]: row for row in rows}.values())
        details = {
            "graph": read_json(graph),
            "questions": read_json(generation),
            "examples": examples,
        }
    lane = Lane(
        **origin,
        digests=dict(zip(data_names, digests, strict=True)),
        curves=dict(zip(model_names, curves, strict=True)),
        details=details,
    )
    write_summary(summary, lane, [row for path in metrics for row in read_metrics(path)])
