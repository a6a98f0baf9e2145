"""Splitting a graph: by entity for questions, by fact for completion."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow as pa

from timeloom.errors import InputError
from timeloom.kg.facts import Fact, distinct_links
from timeloom.storage.decoding import content_suffix
from timeloom.storage.tables import TableFormat

COMPLETION_SPLIT = TableFormat("completion split", {"part": pa.string()})
_PART_NAMES = {"train": "train(ing)?", "dev": "dev|val|valid|validation", "test": "test(ing)?"}
_TABLE_SUFFIXES = {"", ".txt", ".csv", ".tsv", ".tab", ".jsonl", ".xlsx", ".parquet"}

# Two-entity questions need both in one fold, so a 10% fold would get 1% of them.
_DEGREE_SHARES = {"train": 0.6, "dev": 0.2, "test": 0.2}


def graph_files(source: Path) -> dict[str, Path]:
    """A graph's files by part: `all` for one table, else `train`, `dev` and `test`."""
    if not source.is_dir():
        return {"all": source}
    entries = sorted(path for path in source.iterdir() if not path.name.startswith((".", "~$")))
    if len(entries) == 1:
        return graph_files(entries[0])
    tables = [
        path for path in entries if path.is_file() and content_suffix(path) in _TABLE_SUFFIXES
    ]
    files = {}
    for part, names in _PART_NAMES.items():
        found = [path for path in tables if re.fullmatch(rf"(?i)(.*[\W_])?({names})", _stem(path))]
        if len(found) != 1:
            listed = " and ".join(path.name for path in found) or "none"
            raise InputError(
                f"{source} must hold one {part} file, and has {listed}. A graph with its own split"
                " is three tables whose names end in train, valid (or dev) and test."
            )
        files[part] = found[0]
    return files


def _stem(path: Path) -> str:
    return path.name[: path.name.lower().rindex(content_suffix(path))]


def degrees(facts: Iterable[Fact]) -> Counter[str]:
    return Counter(name for fact in facts for name in (fact.subject, fact.object) if name)


def split_entities(facts: Sequence[Fact], seed: int) -> dict[str, str]:
    """Each entity's fold. Hubs are placed first, each in the fold that is furthest behind."""
    degree, chance = degrees(facts), random.Random(seed)
    priority = {name: degree[name] * chance.uniform(0.5, 1) for name in sorted(degree)}
    load = dict.fromkeys(_DEGREE_SHARES, 0)
    folds = {}
    for name in sorted(priority, key=priority.__getitem__, reverse=True):
        folds[name] = min(load, key=lambda fold: load[fold] / _DEGREE_SHARES[fold])
        load[folds[name]] += degree[name]
    return folds


def split_facts(facts: Sequence[Fact], seed: int) -> list[str]:
    """Each row's part of an 8:1:1 split. The repeats of a fact stay together."""
    parts = dict.fromkeys(facts, "train")
    links = [fact for fact in parts if fact.object is not None]
    held_out = random.Random(seed).sample(links, min(len(links), 2 * max(1, len(links) // 10)))
    parts |= {fact: ("dev", "test")[index % 2] for index, fact in enumerate(held_out)}
    return [parts[fact] for fact in facts]


def read_part(facts: Sequence[Fact], split: Path, part: str) -> list[Fact]:
    """The distinct facts of one part. The split has a row for each row of the facts table."""
    parts = COMPLETION_SPLIT.read(split)["part"].to_pylist()
    chosen = distinct_links(fact for fact, own in zip(facts, parts, strict=True) if own == part)
    if not chosen:
        raise InputError(
            "The graph needs at least three distinct facts, to train, tune and test on."
        )
    return chosen
