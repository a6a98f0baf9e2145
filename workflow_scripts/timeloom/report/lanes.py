"""What one lane hands to the report. Lanes may be built by different runs, so each says which."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from timeloom.metrics.table import METRICS, Metric, read_metrics
from timeloom.storage.files import atomic, read_json, write_json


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
