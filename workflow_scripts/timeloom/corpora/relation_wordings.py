"""People's wordings of Wikidata's properties, each with the number of its property."""

import json
import re
from collections.abc import Iterator
from pathlib import Path


def read_property_aliases(folder: Path) -> Iterator[tuple[int, str]]:
    """Yield the properties' labels and aliases, from Wikontic's copy of them."""
    labels, aliases = (
        json.loads(next(folder.rglob(f"prop2{name}.json")).read_bytes())
        for name in ("label", "aliases")
    )
    for name, label in labels.items():
        yield from ((int(name[1:]), text) for text in (label, *aliases.get(name, ())))


def read_pararel(folder: Path) -> Iterator[tuple[int, str]]:
    """Yield ParaRel's patterns without their two placeholders."""
    for file in sorted(folder.rglob("P*.jsonl")):
        for line in filter(str.strip, file.read_text("utf-8").splitlines()):
            yield int(file.stem[1:]), re.sub(r"\[[XY]\]", "", json.loads(line)["pattern"])


def read_simple_questions(folder: Path) -> Iterator[tuple[int, str]]:
    """Yield the training questions. A property and its inverse have the same number."""
    for line in (folder / "annotated_wd_data_train.txt").read_text("utf-8").splitlines():
        _, name, _, question = line.split("\t")
        yield int(name[1:]), question
