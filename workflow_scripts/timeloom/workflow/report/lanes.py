"""What one lane hands to the report. Lanes may be built by different runs, so each says which."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from timeloom.metrics.table import METRICS, Metric, read_metrics
from timeloom.storage.files import atomic, read_json, write_json

_EXTENDS = {
    "kg_studies": "kg",
    "kg_benchmarks": "kg",
    "document_studies": "documents",
    "document_benchmarks": "documents",
    "downstream_studies": "downstream",
}


@dataclass(frozen=True)
class Lane:
    """`curves` has each model's dev score by epoch."""

    preset: str
    seed: int
    fictional: bool
    settings: dict[str, Any]
    digests: dict[str, str]
    curves: dict[str, list[float]]
    details: dict[str, Any]


def write_summary(folder: Path, lane: Lane, metrics: list[Metric]) -> None:
    with atomic(folder) as partial:
        write_json(partial / "lane.json", asdict(lane))
        METRICS.write(partial / "metrics.parquet", metrics)


def read_summary(folder: Path) -> tuple[Lane, list[Metric]]:
    return Lane(**read_json(folder / "lane.json")), read_metrics(folder / "metrics.parquet")


def outdated_lanes(lanes: Mapping[str, Lane]) -> list[str]:
    """Those that extend a lane, and were made from other data than it now has."""
    return [
        name
        for name, base in _EXTENDS.items()
        if {name, base} <= lanes.keys()
        and not lanes[name].digests.items() <= lanes[base].digests.items()
    ]
