"""Building a timeline's folder from files, as `timeloom timeline` does."""

import functools
import logging
import shutil
from collections.abc import Collection, Iterable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from timeloom.arguments import (
    PathLike,
    as_optional_path,
    as_output_folder,
    as_paths,
    wrong_argument,
)
from timeloom.config.timeline import TimelineReading
from timeloom.storage.digests import cache_key, package_digest
from timeloom.timeline.bundle import Locations
from timeloom.timeline.folder import Summary, claim_folder, write_timeline
from timeloom.timeline.joining import named_alike
from timeloom.timeline.shards import Shard, plan_documents

if TYPE_CHECKING:
    from timeloom.timeline.models import Models

logger = logging.getLogger(__name__)


def build_timeline(
    paths: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    dates: PathLike | None = None,
    settings: TimelineReading | None = None,
    locations: Locations | None = None,
) -> Summary:
    """Writes the timeline of files and folders to `out`. `dates` is a table of `file,date`.

    Shards that `out` has from an earlier or an interrupted run are not parsed again. A file that
    can't be read is among the summary's problems; any other bad input raises InputError.
    """
    settings, locations = settings or TimelineReading(), locations or Locations()
    if not isinstance(settings, TimelineReading):
        raise wrong_argument("settings", "a timeloom.config.timeline.TimelineReading", settings)
    if not isinstance(locations, Locations):
        raise wrong_argument("locations", "a timeloom.timeline.bundle.Locations", locations)
    out = as_output_folder(out, "out")
    locations.check()  # refuses unusable models before anything is written
    shards = plan_documents(as_paths(paths, "paths"), as_optional_path(dates, "dates"), settings)
    with claim_folder(out):
        shard_cache = out / ".shards"
        folders = parse_shards(shards.values(), settings, locations, shard_cache)
        summary = write_timeline(named_alike(folders), out)
        for stale in set(shard_cache.iterdir()) - set(folders):
            shutil.rmtree(stale)
    return summary


def parse_shards(
    shards: Collection[Shard], settings: TimelineReading, locations: Locations, cache: Path
) -> list[Path]:
    """Returns the folder of each shard's tables in `cache`, parsing those that aren't there yet."""
    locations.check()
    models_key = locations.key()
    recipe = cache_key(package_digest(), models_key, settings)
    given = (
        as_optional_path(locations.models, "models"),
        as_optional_path(locations.encoder, "encoder"),
        locations.spacy_name,
    )
    models = functools.partial(_load_models, given, models_key)
    cache.mkdir(exist_ok=True)
    folders = [cache / cache_key(recipe, shard.digest()) for shard in shards]
    # A result that isn't final keeps this suffix, so the next run parses the shard again.
    attempts = {
        folder.with_suffix(".attempt"): shard
        for folder, shard in zip(folders, shards, strict=True)
        if not folder.is_dir()
    }
    if attempts:
        # Imported here, so that a run with nothing to parse doesn't wait for spaCy.
        from timeloom.timeline.parsing import parse_into

        with closing(parse_into(attempts, models, settings)) as parsed:
            for number, (attempt, is_final) in enumerate(parsed, 1):
                logger.info("Read part %d of %d.", number, len(attempts))
                if is_final:
                    attempt.rename(attempt.with_suffix(""))
    return [folder if folder.is_dir() else folder.with_suffix(".attempt") for folder in folders]


@functools.lru_cache(maxsize=1)
def _load_models(given: tuple[Path | None, Path | None, str | None], content_key: str) -> "Models":
    """Loads the models once for the process, and again only if their files change."""
    from timeloom.timeline.models import Models

    return Models(Locations(*given))
