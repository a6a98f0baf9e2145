"""Time the joining of shards, on renamed copies of the sample's documents."""

from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.locations import resource_path
from timeloom.storage.files import scratch_beside, write_json
from timeloom.storage.pretrained import model_location
from timeloom.timeline.building import parse_shards
from timeloom.timeline.bundle import Locations
from timeloom.timeline.shards import plan_documents
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.scale import measure_step
from timeloom.workflow.benchmarks.timelines import copy_shards


def main(pipeline: Path, documents: int, scale: int, figures: Path) -> None:
    """The copies name the same entities, so the table of distinct names doesn't grow."""
    settings, locations = TimelineReading(), Locations(spacy_model=model_location(pipeline))
    sample = plan_documents([resource_path("sample/documents")], None, settings).values()
    joins = {}
    for count in (documents, scale * documents):
        with scratch_beside(figures) as scratch:
            (original,) = parse_shards(sample, settings, locations, scratch / "sample")
            joins[str(count)] = measure_step(
                "timeline.write_timeline",
                scratch / "join.log",
                shards=copy_shards(original, count, settings.shard_files, scratch / "shards"),
                receipt=scratch / "timeline/receipt.json",
            )
    write_json(figures, {"joins": joins, "hardware": hardware()})
