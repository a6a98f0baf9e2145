"""Find the events and dates of one shard of a folder."""

from functools import partial
from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.errors import InputError
from timeloom.storage.pretrained import model_location
from timeloom.timeline.bundle import Locations
from timeloom.timeline.lean_process import lean_process


def main(
    folder: Path,
    dates: Path | None,
    part_indexes: Path,
    name: str,
    digest: str,
    settings: TimelineReading,
    pipeline: Path,
    tables: Path,
    models: Path | None = None,
    encoder: Path | None = None,
) -> bool:
    """The shard is planned again here, since its files' names may not fit on a command line."""
    encoder_folder = encoder and model_location(encoder)
    locations = Locations(models, encoder_folder, model_location(pipeline))
    with lean_process(locations):
        from timeloom.timeline.models import Models
        from timeloom.timeline.parsing import parse_into
        from timeloom.timeline.part_indexes import divide_once
        from timeloom.timeline.shards import plan_documents

        shards = plan_documents([folder], dates, settings, partial(divide_once, part_indexes))
        if name not in shards or shards[name].digest() != digest:
            raise InputError(f"{folder} has changed since the run began. Start it again.")
        ((_, is_final),) = parse_into({tables: shards[name]}, lambda: Models(locations), settings)
    return is_final
