"""Files of recast pairs: the official dev and test sets, and a user's training set."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from timeloom.errors import InputError
from timeloom.storage.decoding import json_values, read_user_text
from timeloom.tisa.examples import ENTAILED, NOT_ENTAILED, Example, entailment_label
from timeloom.tisa.nli.recasting import Pair

_OFFICIAL_NAMES = {"tbdense": "tbdense", "tempeval3": "te3", "red": "red"}


def official_pairs(folder: Path, subset: str) -> list[Pair]:
    """Read the official dev and test pairs from the predictions of the authors' RoBERTa.

    They were released in no other form.
    """
    pairs = []
    for split in ("dev", "test"):
        (path,) = folder.glob(
            f"src/models/roberta/results/*_{_OFFICIAL_NAMES[subset]}_*{split}.json"
        )
        entries = json.loads(path.read_text("utf-8"))
        pairs += [_pair(split, f"{path}, entry {key}", entry) for key, entry in entries.items()]
    return pairs


def read_training_pairs(path: Path) -> list[Pair]:
    entries = json_values(path, read_user_text(path), "Pairs")
    if pairs := [_pair("train", place, entry) for place, entry in entries]:
        return pairs
    raise InputError(f"{path} holds no pairs.")


def _pair(split: str, place: str, entry: Any) -> Pair:
    fields = entry if isinstance(entry, dict) else {}
    for name in ("context", "hypothesis"):
        if not isinstance(fields.get(name), str) or not fields[name].strip():
            raise InputError(f"{place}: a pair needs text under `{name}`.")
    label = entailment_label(fields.get("label", fields.get("true_label")), f"{place}: `label`")
    return Pair(split, fields["context"], fields["hypothesis"], label == ENTAILED)


def as_examples(pairs: Iterable[Pair]) -> list[Example]:
    """Number the pairs. A training pair is dropped if it repeats or its premise is held out."""
    pairs = list(pairs)
    held_out = [pair for pair in pairs if pair.split != "train"]
    held_out_premises = {pair.premise for pair in held_out}
    train = dict.fromkeys(
        pair for pair in pairs if pair.split == "train" and pair.premise not in held_out_premises
    )
    return [
        Example(
            id=f"{split}-{number}",
            split=split,
            group=premise,
            query=hypothesis,
            passages=[premise],
            answers=[ENTAILED if entailed else NOT_ENTAILED],
            words=len(premise.split()),
        )
        for number, (split, premise, hypothesis, entailed) in enumerate([*held_out, *train])
    ]
