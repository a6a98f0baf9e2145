"""The shards of a run's documents, and what their jobs need."""

import functools
import sys
from pathlib import Path
from typing import Any

from timeloom.config.settings import Settings
from timeloom.errors import InputError
from timeloom.locations import resource_path
from timeloom.timeline.bundle import Locations
from timeloom.timeline.part_indexes import divide_once
from timeloom.timeline.shards import Shard, plan_documents


class Documents:
    def __init__(self, settings: Settings, part_indexes: Path) -> None:
        self.part_indexes = part_indexes
        self.folder = settings.documents or resource_path("sample/documents")
        self.uses_torch = Locations(settings.timeline_models, settings.timeline_encoder).uses_torch
        self._settings = settings
        self._digests: dict[str, str] = {}

    @functools.cached_property
    def shards(self) -> dict[str, Shard]:
        """Only on demand, or every job on a cluster would list the folder."""
        try:
            return plan_documents(
                [self.folder],
                self._settings.dates,
                self._settings.timeline_reading,
                functools.partial(divide_once, self.part_indexes),
            )
        except InputError as error:
            # Snakemake would show an exception from an input function with its traceback.
            sys.exit(str(error))

    def digest(self, wildcards: Any) -> str:
        """Kept, since a run asks several times and each would hash the shard's files."""
        if wildcards.shard not in self._digests:
            self._digests[wildcards.shard] = self.shards[wildcards.shard].digest()
        return self._digests[wildcards.shard]

    def shard_gigabytes(self, wildcards: Any) -> float:
        """The models, and more for a document at the limit, which is about a megabyte."""
        models, longest = (1.8, 7) if self.uses_torch else (1, 2)
        return models + longest * min(1, max(_megabytes(self.shards[wildcards.shard]), default=0))

    def shard_minutes(self, wildcards: Any) -> float:
        """At 190 words a second with roberta-base and else 1,000, and six bytes a word."""
        return (15 if self.uses_torch else 3) * sum(_megabytes(self.shards[wildcards.shard]))

    def join_gigabytes(self, _: Any) -> float:
        """Only the table of distinct names grows with the text."""
        return 0.6 + 0.002 * self._all_megabytes

    def join_minutes(self, _: Any) -> float:
        return 0.07 * self._all_megabytes

    @functools.cached_property
    def _all_megabytes(self) -> float:
        return sum(sum(_megabytes(shard)) for shard in self.shards.values())


def _megabytes(shard: Shard) -> list[float]:
    return [size / 1e6 for size in shard.text_bytes()]
