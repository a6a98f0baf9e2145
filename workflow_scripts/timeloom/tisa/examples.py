"""The table that both tasks use. An example is a query about passages, with its right answers."""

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
    """A hypothesis with its premise, or a question with passages of its document.

    `words` is the length of the whole document. The examples of one `group`, which is a premise or
    an article, are sampled and resampled together.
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
    """Normalise a label such as "Not_Entailed". `place` locates it in an error message."""
    label = "-".join(str(value).lower().replace("_", " ").split())
    if label not in (ENTAILED, NOT_ENTAILED):
        raise InputError(f"{place} must be {ENTAILED} or {NOT_ENTAILED}, not {value!r}.")
    return label


def of_split(examples: Iterable[Example], split: str) -> list[Example]:
    if in_split := [example for example in examples if example.split == split]:
        return in_split
    raise InputError(f"There are no {split} examples.")


def stable_hash(*key: object) -> int:
    """Return a pseudo-random number that depends only on the key, in any process."""
    return int.from_bytes(hashlib.sha256(repr(key).encode()).digest()[:8])


def subsample(examples: Sequence[Example], sizes: SplitSizes | None, seed: int) -> list[Example]:
    """Take whole groups in a seeded order, until each split has reached its size."""
    if sizes is None:
        return list(examples)
    groups = defaultdict(list)
    for example in examples:
        groups[example.split, example.group].append(example)
    sampled: dict[str, list[Example]] = {split: [] for split in SPLITS}
    for split, group in sorted(groups, key=lambda key: stable_hash(seed, *key)):
        if len(sampled[split]) < getattr(sizes, split):
            sampled[split] += groups[split, group]
    return [example for split_examples in sampled.values() for example in split_examples]


def split_sizes(examples: Iterable[Example]) -> dict[str, int]:
    """Return the number of examples in each split."""
    return dict(Counter(example.split for example in examples))


def write_subsample(
    examples: Sequence[Example], sizes: SplitSizes | None, seed: int, table: Path, statistics: Path
) -> None:
    sampled = subsample(examples, sizes, seed)
    write_json(statistics, {"all": split_sizes(examples), "used": split_sizes(sampled)})
    EXAMPLES.write(table, sampled)
