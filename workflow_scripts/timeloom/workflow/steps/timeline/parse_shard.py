"""Find the events and dates of one shard of a folder."""

from functools import partial
from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.errors import InputError
from timeloom.storage.pretrained import model_location
from timeloom.timeline.bundle import Locations
from timeloom.timeline.models import Models
from timeloom.timeline.parsing import parse_into
from timeloom.timeline.part_indexes import divide_once
from timeloom.timeline.shards import plan_documents


def main(
    folder: Path,
    dates: Path | None,
    part_indexes: Path,
    name: str,
    digest: str,
    settings: TimelineReading,
    encoder: Path,
    pipeline: Path,
    tables: Path,
    models: Path | None = None,
) -> bool:
    """The shard is planned again here, since its files' names may not fit on a command line."""
    shard = plan_documents([folder], dates, settings, partial(divide_once, part_indexes)).get(name)
    if not shard or shard.digest() != digest:
        raise InputError(f"{folder} has changed since the run began. Start it again.")
    locations = Locations(models, Path(model_location(encoder)), model_location(pipeline))
    ((_, is_final),) = parse_into({tables: shard}, lambda: Models(locations), settings)
    return is_final
