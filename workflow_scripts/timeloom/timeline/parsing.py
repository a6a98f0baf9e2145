"""Reading and analysing the shards' files."""

from collections import defaultdict, deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import ExitStack
from dataclasses import dataclass, field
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
from timeloom.timeline.workers import Workers, workers_for
from timeloom.training.progress import tracked

_Dated = tuple[Source, DocumentDate]

# A worker is worth starting for about two thousand words.
_BYTES_FOR_A_WORKER = 12_000


@dataclass
class _Progress:
    """A shard whose files have been read. Its documents are being analysed in `batches`."""

    folder: Path
    problems: list[Problem] = field(default_factory=list)
    is_final: bool = True
    batches: list[Future[Rows]] = field(default_factory=list)


def parse_into(
    shards: Mapping[Path, Shard], models: Callable[[], Models], settings: TimelineReading
) -> Generator[tuple[Path, bool], None, None]:
    """Writes each shard's tables to its folder, and yields that and whether it may be cached.

    It may not after an unexpected error, which might not happen again. `models` is called only if
    some document can be read. The next shard is begun before one ends, so that no worker is idle.
    """
    workers: Workers | None = None
    begun: deque[_Progress] = deque()
    with ExitStack() as stack:
        try:
            for folder, shard in shards.items():
                progress = _Progress(folder)
                documents = list(_read_documents(shard, settings, progress))
                if documents and not workers:
                    workers = stack.enter_context(workers_for(models(), _most(shards, documents)))
                if workers:
                    batches = list(_batches(documents, workers.models.batch_words))
                    progress.batches = [
                        workers.submit(words, _rows_of, batch, settings)
                        for words, batch in tracked(batches, "batches of documents")
                    ]
                begun.append(progress)
                while begun and all(batch.done() for batch in begun[0].batches):
                    yield _finish(begun.popleft())
            yield from map(_finish, begun)
        except BrokenExecutor:
            raise MemoryError("a worker was killed, as happens when memory runs out") from None


def _most(shards: Mapping[Path, Shard], first_documents: Sequence[_Dated]) -> int:
    """Returns how many workers would have enough to do."""
    if len(shards) == 1:
        characters = sum(len(source.text) for source, _ in first_documents)
        return min(len(first_documents), characters // _BYTES_FOR_A_WORKER)
    return sum(sum(shard.text_bytes()) for shard in shards.values()) // _BYTES_FOR_A_WORKER


def _read_documents(
    shard: Shard, settings: TimelineReading, progress: _Progress
) -> Iterator[_Dated]:
    for file, path in shard.files.items():
        try:
            readings = list(read_sources(file, path, settings.encoding, shard.part))
        except Exception as error:
            readings, progress.is_final = [failure(file, error)], False
        missed = file in shard.asked_for and not any(isinstance(one, Source) for one in readings)
        for source in readings:
            if isinstance(source, Problem):
                progress.problems.append(source._replace(failed=source.failed or missed))
                continue
            table_date = shard.dates.get(source.name) or shard.dates.get(file)
            try:
                given_date = _given_date(source, table_date, settings)
            except ValueError as error:
                given_date = DocumentDate()
                cause = f"declares the date {source.declared!r}, which is not used: {error}."
                progress.problems.append(Problem(source.name, cause, failed=False))
            yield source, given_date


def _given_date(source: Source, table_date: date | None, settings: TimelineReading) -> DocumentDate:
    """The table of dates outranks the `date` option, which outranks the file's metadata."""
    if table_date:
        return DocumentDate(table_date, "table")
    if settings.date:
        return DocumentDate(settings.date, "option")
    if source.declared:
        read_day = day_reader([source.declared, *source.order_clues], settings.date_order)
        return DocumentDate(read_day(source.declared), f"metadata: {source.declared}")
    return DocumentDate()


def _batches(documents: Sequence[_Dated], most_words: int) -> Iterator[tuple[int, list[_Dated]]]:
    """Yields each batch after its words. The longest come first, so the workers end together."""
    counted = [(len(source.text.split()), (source, day)) for source, day in documents]
    batch: list[_Dated] = []
    batch_words = 0
    for words, document in sorted(counted, key=lambda pair: -pair[0]):
        if batch and batch_words + words > most_words:
            yield batch_words, batch
            batch, batch_words = [], 0
        batch.append(document)
        batch_words += words
    if batch:
        yield batch_words, batch


def _rows_of(models: Models, documents: Sequence[_Dated], settings: TimelineReading) -> Rows:
    rows: Rows = defaultdict(list)
    for analysis in analyse_all(models, documents, settings):
        if isinstance(analysis, Problem):
            rows["problems"].append(analysis)
        else:
            add_rows(rows, analysis)
    return rows


def _finish(progress: _Progress) -> tuple[Path, bool]:
    rows: Rows = defaultdict(list, problems=list(progress.problems))
    for batch in progress.batches:
        for name, batch_rows in batch.result().items():
            rows[name] += batch_rows
    with atomic(progress.folder) as partial:
        write_tables(partial, rows)
    return progress.folder, progress.is_final and len(rows["problems"]) == len(progress.problems)
