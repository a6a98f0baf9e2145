"""The one table of both tasks: a query about some passages, and its right answers."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from timeloom.config.tisa import SplitSizes
from timeloom.errors import InputError
from timeloom.nlp.documents import SPLITS
from timeloom.storage.files import write_json
from timeloom.storage.tables import TableFormat

ENTAILED, NOT_ENTAILED = "entailed", "not-entailed"


class Example(NamedTuple):
    """A hypothesis with its premise, or a question with passages of a document of `words` words.

    Those of one `group`, a premise or an article, are sampled and resampled together.
    """

    id: str
    split: str
    group: str
    query: str
    passages: Sequence[str]
    answers: Sequence[str]
    words: int


EXAMPLES = TableFormat(
    "examples",
    dict.fromkeys(("id", "split", "group", "query"), pa.string())
    | dict.fromkeys(("passages", "answers"), pa.list_(pa.string()))
    | {"words": pa.int32()},
)


def read_examples(path: Path) -> list[Example]:
    return [Example(*row) for row in EXAMPLES.rows(path)]


def entailment_label(value: object, place: str) -> str:
    label = "-".join(str(value).lower().replace("_", " ").split())
    if label not in (ENTAILED, NOT_ENTAILED):
        raise InputError(f"{place} must be {ENTAILED} or {NOT_ENTAILED}, not {value!r}.")
    return label


def of_split(examples: Iterable[Example], split: str) -> list[Example]:
    if found := [example for example in examples if example.split == split]:
        return found
    raise InputError(f"There are no {split} examples.")


def drawn(*key: object) -> int:
    """A random number that depends on nothing but the key."""
    return int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:8])


def subsample(examples: Sequence[Example], sizes: SplitSizes | None, seed: int) -> list[Example]:
    """Whole groups in a seeded order, until each split has its size."""
    if sizes is None:
        return list(examples)
    groups = defaultdict(list)
    for example in examples:
        groups[example.split, example.group].append(example)
    kept: dict[str, list[Example]] = {split: [] for split in SPLITS}
    for split, group in sorted(groups, key=lambda key: drawn(seed, *key)):
        if len(kept[split]) < getattr(sizes, split):
            kept[split] += groups[split, group]
    return [example for own in kept.values() for example in own]


def counts(examples: Iterable[Example]) -> dict[str, int]:
    return dict(Counter(example.split for example in examples))


def write_subsample(
    examples: Sequence[Example], sizes: SplitSizes | None, seed: int, table: Path, statistics: Path
) -> None:
    kept = subsample(examples, sizes, seed)
    write_json(statistics, {"all": counts(examples), "used": counts(kept)})
    EXAMPLES.write(table, kept)
