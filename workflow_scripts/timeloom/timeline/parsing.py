"""Reading and analysing one shard's files."""

import logging
from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from timeloom.config.base import DateOrder
from timeloom.config.timeline import TimelineReading
from timeloom.errors import is_out_of_memory
from timeloom.storage.files import atomic
from timeloom.text.reading import read_sources
from timeloom.text.source import Problem, Source
from timeloom.time.reading import shown_order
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
) -> bool:
    """Whether the result may be kept. A failure that names no fault of a file may not recur.

    `models` is called only if some document can be read.
    """
    rows: Rows = defaultdict(list)
    dated, final = [], True
    for file, path in shard.files.items():
        try:
            found = list(read_sources(file, path, settings.encoding))
        except Exception as error:
            found, final = [_failure(file, error)], False
        is_unread = not any(isinstance(source, Source) for source in found)
        shown = _shown_order(found)
        for source in found:
            if isinstance(source, Problem):
                missed = is_unread and file in shard.asked_for
                rows["problems"].append(source._replace(failed=source.failed or missed))
                continue
            listed = shard.dates.get(source.name) or shard.dates.get(file)
            is_dotted = "." in (source.declared or "")[:6]
            order = settings.date_order or (None if is_dotted else shown)
            try:
                dated.append((source, _given_date(source, listed, settings.date, order)))
            except ValueError as error:
                dated.append((source, Written()))
                cause = f"declares the date {source.declared!r}, which is not used: {error}."
                rows["problems"].append(Problem(source.name, cause, failed=False))
    if dated:
        final &= _analyse_all(models(), dated, settings, rows)
    with atomic(folder) as partial:
        write_tables(partial, rows)
    return final


def _analyse_all(
    models: Models, dated: Sequence[tuple[Source, Written]], settings: TimelineReading, rows: Rows
) -> bool:
    final = True
    with workers_for([source.text for source, _ in dated]) as pool:
        waiting = deque(
            pool.submit(analyse, models, source, given, settings) for source, given in dated
        )
        for source, _ in tracked(dated, "documents"):
            try:
                analysis = waiting.popleft().result()
            except Exception as error:
                rows["problems"].append(_failure(source.name, error))
                final = False
            else:
                add_rows(rows, analysis, source)
    return final


def _failure(name: str, error: Exception) -> Problem:
    """One odd document must not cost the user all the others."""
    if is_out_of_memory(error):
        # The job fails, since a cluster gives its retry more.
        raise MemoryError(f"while analysing {name}") from error
    logger.exception("%s could not be analysed.", name)
    return Problem(name, f"could not be analysed: {error!r}.")


def _shown_order(found: Sequence[Source | Problem]) -> DateOrder | None:
    """One record's 25/03/2021 settles the order of day and month for the others of its file."""
    declared = (source.declared or "" for source in found if isinstance(source, Source))
    orders = {shown_order(written) for written in declared if "." not in written[:6]} - {None}
    return orders.pop() if len(orders) == 1 else None


def _given_date(
    source: Source, listed: date | None, option: date | None, order: DateOrder | None
) -> Written:
    if listed:
        return Written(listed, "table")
    if option:
        return Written(option, "option")
    if source.declared:
        return Written(read_day(source.declared, order), f"metadata: {source.declared}")
    return Written()
