"""The Python API of `timeloom timeline`."""

import functools
import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from timeloom.config.timeline import TimelineReading
from timeloom.storage.digests import cache_key, package_digest
from timeloom.timeline.bundle import Locations
from timeloom.timeline.folder import Summary, claim_folder, write_timeline
from timeloom.timeline.shards import plan_documents

if TYPE_CHECKING:
    from timeloom.timeline.models import Models

logger = logging.getLogger(__name__)


def build_timeline(
    paths: Sequence[Path],
    out: Path,
    *,
    dates: Path | None = None,
    settings: TimelineReading | None = None,
    locations: Locations | None = None,
) -> Summary:
    """Writes the timeline of files and folders to `out`. `dates` is a table of `file,date`.

    Shards that `out` has from an earlier or an interrupted run are not parsed again. A file that
    can't be read is among the summary's problems; any other bad input raises InputError.
    """
    settings, locations = settings or TimelineReading(), locations or Locations()
    locations.description()
    shards = plan_documents(paths, dates, settings)
    recipe = cache_key(package_digest(), locations.folder, str(locations.spacy_model), settings)

    @functools.cache
    def models() -> "Models":
        from timeloom.timeline.models import Models

        return Models(locations)

    with claim_folder(out):
        kept = out / ".shards"
        kept.mkdir(exist_ok=True)
        folders = []
        for number, shard in enumerate(shards.values(), 1):
            folder = kept / cache_key(recipe, shard.digest())
            if not folder.is_dir():
                # Imported here, so that a run with nothing to parse doesn't wait for transformers.
                from timeloom.timeline.parsing import parse_shard

                logger.info("Reading part %d of %d.", number, len(shards))
                # The next run looks only for the name without the suffix.
                attempt = folder.with_suffix(".attempt")
                is_final = parse_shard(shard, models, settings, attempt)
                folder = attempt.rename(folder) if is_final else attempt
            folders.append(folder)
        summary = write_timeline(folders, out)
        for stale in set(kept.iterdir()) - set(folders):
            shutil.rmtree(stale)
    return summary
