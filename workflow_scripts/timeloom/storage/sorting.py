"""Sorting more rows than fit in memory, by one column of text.

A sorted stream is a series of small tables in order, in which no key is split between two tables.
"""

import tempfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from timeloom.storage.tables import bytes_held

# The sort holds about three times the first of these, and the merge the product of the other two.
RUN_BYTES = 2**23
PIECE_BYTES = 2**18
RUNS_MERGED_AT_ONCE = 16


class ExternalSort:
    """A stable merge sort, which keeps its sorted runs as files in `scratch`."""

    def __init__(self, key: str, scratch: Path) -> None:
        self._key, self._scratch = key, scratch
        self._unsorted: list[pa.Table] = []
        self._unsorted_bytes = 0
        self._runs: list[Iterator[pa.Table]] = []

    def add(self, table: pa.Table) -> None:
        # An empty table is kept only for its schema.
        if len(table) or not self._unsorted:
            self._unsorted.append(table)
            self._unsorted_bytes += bytes_held(table)
        if self._unsorted_bytes >= RUN_BYTES:
            self._runs.append(self._on_disk(_sorted_pieces(self._unsorted, self._key)))
            self._unsorted, self._unsorted_bytes = [table.schema.empty_table()], 0

    def stream(self) -> Iterator[pa.Table]:
        """Returns the rows as a sorted stream of at least one table, if any table was added."""
        runs = [*self._runs, _sorted_pieces(self._unsorted, self._key)] if self._unsorted else []
        while len(runs) > RUNS_MERGED_AT_ONCE:
            runs = [
                self._on_disk(self._merged(runs[start : start + RUNS_MERGED_AT_ONCE]))
                for start in range(0, len(runs), RUNS_MERGED_AT_ONCE)
            ]
        return runs[0] if len(runs) == 1 else self._merged(runs)

    def _merged(self, runs: Sequence[Iterator[pa.Table]]) -> Iterator[pa.Table]:
        for tables in in_step([(run, self._key) for run in runs]):
            yield from _sorted_pieces(tables, self._key)

    def _on_disk(self, pieces: Iterator[pa.Table]) -> Iterator[pa.Table]:
        first = next(pieces)
        with (
            tempfile.NamedTemporaryFile(dir=self._scratch, delete=False) as file,
            pa.ipc.new_stream(file, first.schema) as writer,
        ):
            writer.write_table(first)
            for piece in pieces:
                writer.write_table(piece)
        return _read_and_delete(Path(file.name), first.schema)


def _read_and_delete(run: Path, schema: pa.Schema) -> Iterator[pa.Table]:
    yield schema.empty_table()
    with pa.OSFile(str(run)) as file:
        for batch in pa.ipc.open_stream(file):
            yield pa.Table.from_batches([batch])
    run.unlink()


def _sorted_pieces(tables: Sequence[pa.Table], key: str) -> Iterator[pa.Table]:
    """Sorts in memory, and yields a sorted stream."""
    table = pa.concat_tables(tables)
    # Arrow can't join or sort a column of plain strings that holds 2 GB.
    wide = [
        field.with_type(pa.large_string()) if field.type == pa.string() else field
        for field in table.schema
    ]
    joined = table.cast(pa.schema(wide)).combine_chunks()
    order = pc.sort_indices(joined[key])
    keys = joined[key].take(order).to_pylist()
    rows = max(1, len(keys) * PIECE_BYTES // max(1, joined.nbytes))
    start = 0
    while start < len(keys):
        end = bisect_right(keys, keys[min(start + rows, len(keys)) - 1])
        yield joined.take(order[start:end]).cast(table.schema)
        start = end
    if not keys:
        yield table


def in_step(streams: Iterable[tuple[Iterator[pa.Table], str]]) -> Iterator[list[pa.Table]]:
    """Reads sorted streams side by side. Each comes with the name of its key's column.

    Every step has a table from each stream, and all the rows with one key come in the same step.
    """
    cursors = [_Cursor(*stream) for stream in streams]
    while cursors:
        last_key = min((cursor.keys[-1] for cursor in cursors if cursor.keys), default="")
        yield [cursor.take_through(last_key) for cursor in cursors]
        if not any(cursor.keys for cursor in cursors):
            return


class _Cursor:
    """`keys` are those of the rows at hand, and there are none once the stream has ended."""

    def __init__(self, stream: Iterator[pa.Table], key: str) -> None:
        self._stream, self._key = stream, key
        self._rows = next(stream)
        self.keys: list[str] = self._rows[key].to_pylist()
        self._refill()

    def take_through(self, last_key: str) -> pa.Table:
        count = bisect_right(self.keys, last_key)
        taken, self._rows = self._rows.slice(0, count), self._rows.slice(count)
        del self.keys[:count]
        self._refill()
        return taken

    def _refill(self) -> None:
        while not self.keys and (rows := next(self._stream, None)) is not None:
            self._rows, self.keys = rows, rows[self._key].to_pylist()
