"""Joining the shards' tables, in memory that doesn't grow with their number."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from timeloom.storage.sorting import ExternalSort, in_step
from timeloom.timeline.entities.folder_names import Usage, fullest_names, renamed, tally_names
from timeloom.timeline.tables import TABLES, Tables, document_column, read_table
from timeloom.training.progress import tracked


def named_alike(shards: Sequence[Path]) -> Iterator[Tables]:
    """Yields each shard's tables, with names that are the same across the shards."""
    tally: Counter[Usage] = Counter()
    for shard in shards:
        tally.update(tally_names(read_table(shard, "entities")))
    names = fullest_names(tally)
    for shard in tracked(shards, "joining shards"):
        tables = {name: read_table(shard, name) for name in TABLES}
        tables["entities"], tables["facts"] = renamed(tables["entities"], tables["facts"], names)
        yield tables


def in_document_order(shards: Iterable[Tables], scratch: Path) -> Iterator[Tables]:
    """Yields all the tables' rows for a few documents at a time, in the order of their names."""
    sorts = {name: ExternalSort(document_column(name), scratch) for name in TABLES}
    for tables in shards:
        for name, sort in sorts.items():
            sort.add(tables[name])
    for step in in_step((sort.stream(), document_column(name)) for name, sort in sorts.items()):
        yield dict(zip(sorts, step, strict=True))


def join_in_memory(shards: Sequence[Path], scratch: Path) -> Tables:
    steps = list(in_document_order(named_alike(shards), scratch))
    return {name: pa.concat_tables(step[name] for step in steps) for name in TABLES}
