"""Joining the shards' tables, in memory that doesn't grow with their number."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from timeloom.storage.sorting import ExternalSort, in_step
from timeloom.timeline.tables import TABLES, Tables, document_column, read_table
from timeloom.training.progress import tracked

_ROLES = ("subject", "object")


def named_alike(shards: Sequence[Path]) -> Iterator[Tables]:
    """Yields each shard's tables, with names that are the same across the shards."""
    names = _usual_spellings(shards)
    for shard in tracked(shards, "joining shards"):
        yield shard_tables(shard, names)


def shard_tables(shard: Path, names: dict[str, str]) -> Tables:
    tables = {name: read_table(shard, name) for name in TABLES}
    facts = tables["facts"]
    for role in _ROLES:
        spelled = [name and names[_spelling_key(name)] for name in facts[role].to_pylist()]
        column = pa.array(spelled, pa.string())
        facts = facts.set_column(facts.column_names.index(role), role, column)
    return tables | {"facts": facts}


def _usual_spellings(shards: Sequence[Path]) -> dict[str, str]:
    """Finds each name's usual spelling: a contract's "HELIX CORP" is the news's "Helix Corp"."""
    counts: Counter[str] = Counter()
    for shard in shards:
        facts = read_table(shard, "facts")
        counts.update(name for role in _ROLES for name in facts[role].to_pylist() if name)
    usual: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (name.isupper(), -counts[name], name)):
        usual.setdefault(_spelling_key(name), name)
    return usual


def _spelling_key(name: str) -> str:
    """Ignores case and punctuation, except in a common noun or a name like "Company (a.txt)".

    "apple" is not "Apple", and the names of two files may differ by only a capital.
    """
    if name.islower() or name.endswith(")"):
        return name
    return name.upper().replace(",", "").replace(".", "")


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
