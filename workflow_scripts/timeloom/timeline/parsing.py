"""Reading and analysing one shard's files."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

import torch

from timeloom.config.settings import TimelineReading
from timeloom.storage.files import atomic
from timeloom.text.sources import Problem, Source, read_sources
from timeloom.timeline.analysis import analyse
from timeloom.timeline.given_dates import read_day
from timeloom.timeline.models import Models
from timeloom.timeline.shards import Shard
from timeloom.timeline.tables import Rows, add_rows, write_tables
from timeloom.timeline.times import Written
from timeloom.timeline.workers import workers_for
from timeloom.training.progress import tracked

logger = logging.getLogger(__name__)


def parse_shard(
    shard: Shard, models: Callable[[], Models], settings: TimelineReading, folder: Path
) -> None:
    """`models` is called only if some document can be read."""
    rows: Rows = defaultdict(list)
    dated = []
    for file, path in shard.files.items():
        for source in read_sources(file, path):
            if isinstance(source, Problem):
                missed = file in shard.asked_for
                rows["problems"].append(source._replace(failed=source.failed or missed))
                continue
            listed = shard.dates.get(source.name) or shard.dates.get(file)
            try:
                dated.append((source, _given_date(source, listed, settings)))
            except ValueError as error:
                dated.append((source, Written()))
                cause = f"declares the date {source.declared!r}, which is not used: {error}."
                rows["problems"].append(Problem(source.name, cause, failed=False))
    if dated:
        _analyse_all(models(), dated, settings, rows)
    with atomic(folder) as partial:
        write_tables(partial, rows)


def _analyse_all(
    models: Models, dated: Sequence[tuple[Source, Written]], settings: TimelineReading, rows: Rows
) -> None:
    with workers_for([source.text for source, _ in dated]) as pool:
        waiting = deque(
            pool.submit(analyse, models, source.name, source.text, given, settings)
            for source, given in dated
        )
        for source, _ in tracked(dated, "documents"):
            try:
                analysis = waiting.popleft().result()
            except (MemoryError, torch.OutOfMemoryError):
                raise  # no fault of the document, and a retry may have more
            except Exception as error:  # one odd document must not cost the user all the others
                logger.exception("%s could not be analysed.", source.name)
                rows["problems"].append(Problem(source.name, f"could not be analysed: {error!r}."))
            else:
                add_rows(rows, analysis, source.text)


def _given_date(source: Source, listed: date | None, settings: TimelineReading) -> Written:
    if listed:
        return Written(listed, "table")
    if settings.date:
        return Written(settings.date, "option")
    if source.declared:
        return Written(
            read_day(source.declared, settings.date_order), f"metadata: {source.declared}"
        )
    return Written()
