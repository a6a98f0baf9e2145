"""Reading and analysing one shard's files."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path

from timeloom.config.timeline import TimelineReading
from timeloom.storage.files import atomic
from timeloom.text.reading import read_sources
from timeloom.text.source import Problem, Source
from timeloom.timeline.analysis import analyse_all, failure
from timeloom.timeline.given_dates import day_reader
from timeloom.timeline.models import Models
from timeloom.timeline.shards import Shard
from timeloom.timeline.tables import Rows, add_rows, write_tables
from timeloom.timeline.times import DocumentDate
from timeloom.timeline.workers import workers_for
from timeloom.training.progress import tracked


def parse_shard(
    shard: Shard, models: Callable[[], Models], settings: TimelineReading, folder: Path
) -> bool:
    """Writes the shard's tables to `folder`, and returns whether they may be cached.

    They may not after an unexpected error, which might not happen again. `models` is called only
    if some document can be read.
    """
    rows: Rows = defaultdict(list)
    documents, is_final = [], True
    for file, path in shard.files.items():
        try:
            readings = list(read_sources(file, path, settings.encoding))
        except Exception as error:
            readings, is_final = [failure(file, error)], False
        sources = [source for source in readings if isinstance(source, Source)]
        declared = [source.declared for source in sources if source.declared]
        read_day = day_reader(declared, settings.date_order)
        for source in readings:
            if isinstance(source, Problem):
                missed = not sources and file in shard.asked_for
                rows["problems"].append(source._replace(failed=source.failed or missed))
                continue
            table_date = shard.dates.get(source.name) or shard.dates.get(file)
            try:
                documents.append((source, _given_date(source, table_date, settings.date, read_day)))
            except ValueError as error:
                documents.append((source, DocumentDate()))
                cause = f"declares the date {source.declared!r}, which is not used: {error}."
                rows["problems"].append(Problem(source.name, cause, failed=False))
    if documents:
        is_final &= _analyse_all(models(), documents, settings, rows)
    with atomic(folder) as partial:
        write_tables(partial, rows)
    return is_final


def _analyse_all(
    models: Models,
    documents: Sequence[tuple[Source, DocumentDate]],
    settings: TimelineReading,
    rows: Rows,
) -> bool:
    """Adds each document's rows, and returns whether all were analysed without an error."""
    is_final = True
    with workers_for([source.text for source, _ in documents]) as pool:
        futures = deque(
            pool.submit(analyse_all, models, [document], settings) for document in documents
        )
        for _ in tracked(documents, "documents"):
            for analysis in futures.popleft().result():
                if isinstance(analysis, Problem):
                    rows["problems"].append(analysis)
                    is_final = False
                else:
                    add_rows(rows, analysis)
    return is_final


def _given_date(
    source: Source,
    table_date: date | None,
    option_date: date | None,
    read_day: Callable[[str], date],
) -> DocumentDate:
    """The table of dates outranks the `date` option, which outranks the file's metadata."""
    if table_date:
        return DocumentDate(table_date, "table")
    if option_date:
        return DocumentDate(option_date, "option")
    if source.declared:
        return DocumentDate(read_day(source.declared), f"metadata: {source.declared}")
    return DocumentDate()
