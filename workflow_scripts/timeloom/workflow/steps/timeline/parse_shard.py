"""Find the events and dates of one shard of a folder."""

from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.errors import InputError
from timeloom.storage.pretrained import model_location
from timeloom.timeline.bundle import Locations
from timeloom.timeline.models import Models
from timeloom.timeline.parsing import parse_shard
from timeloom.timeline.shards import plan_documents


def main(
    folder: Path,
    dates: Path | None,
    name: str,
    digest: str,
    settings: TimelineReading,
    encoder: Path,
    pipeline: Path,
    tables: Path,
    models: Path | None = None,
) -> bool:
    """The shard is planned again here, since its files' names may not fit on a command line."""
    shard = plan_documents([folder], dates, settings).get(name)
    if not shard or shard.digest() != digest:
        raise InputError(f"{folder} has changed since the run began. Start it again.")
    locations = Locations(models, Path(model_location(encoder)), model_location(pipeline))
    return parse_shard(shard, lambda: Models(locations), settings, tables)
