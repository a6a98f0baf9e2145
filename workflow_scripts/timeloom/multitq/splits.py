"""Splitting a graph: by entity for questions, by fact for completion."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow as pa

from timeloom.errors import InputError
from timeloom.kg.facts import Fact, distinct_facts_with_object
from timeloom.storage.tables import TableFormat

COMPLETION_SPLIT = TableFormat("completion split", {"part": pa.string()})

# Two-entity questions need both in one fold, so a 10% fold would get 1% of them.
_DEGREE_SHARES = {"train": 0.6, "dev": 0.2, "test": 0.2}


def degrees(facts: Iterable[Fact]) -> Counter[str]:
    """Count the facts that each entity takes part in."""
    return Counter(name for fact in facts for name in (fact.subject, fact.object) if name)


def split_entities(facts: Sequence[Fact], seed: int) -> dict[str, str]:
    """Return each entity's fold. Hubs go first, each to the fold that is furthest behind."""
    degree, rng = degrees(facts), random.Random(seed)
    priority = {name: degree[name] * rng.uniform(0.5, 1) for name in sorted(degree)}
    load = dict.fromkeys(_DEGREE_SHARES, 0)
    folds = {}
    for name in sorted(priority, key=priority.__getitem__, reverse=True):
        folds[name] = min(load, key=lambda fold: load[fold] / _DEGREE_SHARES[fold])
        load[folds[name]] += degree[name]
    return folds


def split_facts(facts: Sequence[Fact], seed: int) -> list[str]:
    """Return each row's part of an 8:1:1 split. The repeats of a fact stay together."""
    parts = dict.fromkeys(facts, "train")
    links = [fact for fact in parts if fact.object is not None]
    held_out = random.Random(seed).sample(links, min(len(links), 2 * max(1, len(links) // 10)))
    parts |= dict.fromkeys(held_out[::2], "dev") | dict.fromkeys(held_out[1::2], "test")
    return [parts[fact] for fact in facts]


def read_part(facts: Sequence[Fact], split: Path, part: str) -> list[Fact]:
    """Return the distinct facts of one part. The split has a row for each of `facts`."""
    parts = COMPLETION_SPLIT.read(split)["part"].to_pylist()
    links = distinct_facts_with_object(
        fact for fact, name in zip(facts, parts, strict=True) if name == part
    )
    if not links:
        raise InputError(
            "The graph needs at least three distinct facts, to train, tune and test on."
        )
    return links
