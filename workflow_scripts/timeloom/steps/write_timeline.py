"""Join the shards into one timeline, with its page and its exports."""

from pathlib import Path

from timeloom.storage.files import atomic
from timeloom.timeline.folder import write_timeline


def main(shards: list[Path], timeline: Path) -> None:
    with atomic(timeline) as partial:
        write_timeline(shards, partial)
