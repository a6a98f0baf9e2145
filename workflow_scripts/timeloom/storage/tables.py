"""Parquet tables that declare their schema, name and format version."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from timeloom.errors import InputError
from timeloom.storage.files import FORMAT_VERSION, atomic, check_version
from timeloom.storage.parquet_sizes import check_parquet_size

_VERSION_KEY = b"timeloom.format_version"
# Turning rows into columns is slow once they no longer fit the processor's cache.
_BATCH_ROWS = 8192
_ROW_GROUP_BYTES = 2**23
_BYTES_OF_A_COLUMN = 500


def read_parquet(path: Path, within_limits: bool = False) -> pa.Table:
    """Read and validate a Parquet file. Set `within_limits` for a table that a user brings."""
    try:
        if within_limits:
            check_parquet_size(path)
        table = pq.ParquetFile(path, page_checksum_verification=True).read()
        table.validate(full=True)
    except (FileNotFoundError, MemoryError):
        raise
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not a readable Parquet file: {error}") from error
    # Another tool may fill one of our formats, and then states no version.
    if version := (table.schema.metadata or {}).get(_VERSION_KEY):
        check_version(path, version.decode(errors="replace"))
    return table


def bytes_held(table: pa.Table) -> int:
    """Estimate a table's memory. In one of few rows, Arrow's own objects outweigh the data."""
    return table.nbytes + _BYTES_OF_A_COLUMN * table.num_columns


@dataclass(frozen=True)
class TableFormat:
    """A kind of table. A file may have further columns after the declared ones.

    Files of an earlier release lack the `added` columns, which are then null.
    """

    name: str
    columns: dict[str, pa.DataType]
    added: tuple[str, ...] = ()

    def build(self, rows: Iterable[Sequence[Any]]) -> pa.Table:
        """Return a table from rows whose values are in the order of the declared columns."""
        schema, remaining, batches = pa.schema(self.columns), iter(rows), []
        while batch := list(islice(remaining, _BATCH_ROWS)):
            columns = zip(zip(*batch, strict=True), schema, strict=True)
            arrays = [pa.array(values, field.type) for values, field in columns]
            batches.append(pa.record_batch(arrays, schema=schema))
        return pa.Table.from_batches(batches, schema)

    def write(self, path: Path, content: pa.Table | Iterable[Sequence[Any]]) -> None:
        table = content if isinstance(content, pa.Table) else self.build(content)
        with atomic(path) as partial:
            pq.write_table(self._labelled(table, path), partial, write_page_checksum=True)

    @contextmanager
    def appending(self, path: Path, schema: pa.Schema) -> Iterator[Callable[[pa.Table], None]]:
        """Yield a function that adds rows to a new file, and holds only one row group of them."""
        schema = self._labelled(schema.empty_table(), path).schema
        group: list[pa.Table] = []
        group_bytes = 0

        def write_group() -> None:
            writer.write_table(pa.concat_tables(group).combine_chunks().cast(schema))
            group.clear()

        def append(rows: pa.Table) -> None:
            nonlocal group_bytes
            if len(rows):
                group.append(rows)
                group_bytes += bytes_held(rows)
            if group_bytes >= _ROW_GROUP_BYTES:
                write_group()
                group_bytes = 0

        with (
            atomic(path) as partial,
            pq.ParquetWriter(partial, schema, write_page_checksum=True) as writer,
        ):
            yield append
            if group:
                write_group()

    def _labelled(self, table: pa.Table, path: Path) -> pa.Table:
        metadata = {b"timeloom.table": self.name, _VERSION_KEY: str(FORMAT_VERSION)}
        return self.conformed(table, path).replace_schema_metadata(metadata)

    def read(self, path: Path) -> pa.Table:
        return self.conformed(read_parquet(path), path)

    def rows(self, path: Path) -> list[tuple[Any, ...]]:
        table = self.read(path)
        return list(zip(*(table[name].to_pylist() for name in self.columns), strict=True))

    def conformed(self, table: pa.Table, path: Path) -> pa.Table:
        """Cast the declared columns to their types, or raise an InputError that names `path`."""
        for name, data_type in self.columns.items():
            if name in self.added and name not in table.column_names:
                table = table.append_column(name, pa.nulls(len(table), data_type))
            if name not in table.column_names:
                raise InputError(f"{path} is not a {self.name} table: it has no column {name}.")
            if table[name].type == data_type:
                continue
            try:
                column = table[name].cast(data_type)
            except pa.ArrowException as error:
                raise InputError(f"{path}: column {name} must be {data_type}: {error}") from error
            table = table.set_column(table.column_names.index(name), name, column)
        return table
