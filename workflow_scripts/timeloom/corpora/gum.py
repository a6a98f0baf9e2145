"""The GUM corpus: words, RST dependencies and coreference."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from timeloom.corpora.treebank import forms, read_sentences
from timeloom.errors import InputError
from timeloom.nlp.annotations import Mention, Unit
from timeloom.nlp.documents import SPLITS, Document

# An opening "(7-person-...", which may close at once, or a closing "7)".
_BRACKET = re.compile(r"\((?P<opens>\d+)[^()]*(?P<single>\))?|(?P<closes>\d+)\)")
_NON_COMMERCIAL_GENRES = {"essay", "fiction", "letter", "podcast", "whow"}
# Two documents share their text if this share of their phrases of so many words is the same.
_PHRASE_WORDS = 8
_SHARED_PHRASES = 0.2


def read_gum(folder: Path) -> Iterator[tuple[Document, list[Unit], list[Mention]]]:
    for name, split in _splits(folder / "splits.md").items():
        treebank = folder / "dep" / f"{name}.conllu"
        # The splits also list Reddit threads, whose text GUM may not distribute.
        if split in SPLITS and treebank.exists():
            sentences = read_sentences(treebank)
            document = Document(name, split, forms(sentences))
            units = _units(folder / "rst/dependencies" / f"{name}.rsd", len(document.words))
            yield (
                document,
                units,
                _mentions([token for sentence in sentences for token in sentence]),
            )


def allows_commercial_use(name: str) -> bool:
    """A document is named GUM_<genre>_<title>."""
    return name.split("_")[1] not in _NON_COMMERCIAL_GENRES


def shares_text(documents: Iterable[Document], others: Iterable[Document]) -> set[str]:
    """Return the names of the `documents` that repeat at least a fifth of one of the `others`.

    GUM and TDG both draw on Wikinews. They tokenise it differently, so phrases are compared.
    """
    held_out = [phrases for other in others if (phrases := _phrases(other))]
    names = set()
    for document in documents:
        phrases = _phrases(document)
        if any(len(phrases & other) >= _SHARED_PHRASES * len(other) for other in held_out):
            names.add(document.name)
    return names


def _phrases(document: Document) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", " ".join(document.words).lower())
    return set(zip(*(words[shift:] for shift in range(_PHRASE_WORDS)), strict=False))


def _splits(path: Path) -> dict[str, str]:
    splits, split = {}, ""
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("## "):
            split = line[3:].strip()
        elif line.strip().startswith("* "):
            splits[line.strip()[2:]] = split
    return splits


def _units(path: Path, word_count: int) -> list[Unit]:
    """Read an .rsd file. Relations become coarse: `elaboration`, not `elaboration-attribute_r`."""
    units, start = [], 0
    for line in filter(str.strip, path.read_text("utf-8").split("\n")):
        row = line.split("\t")
        text, parent_id, label = row[1], row[6], row[7]
        end = start + len(text.split(" "))
        relation = label.removesuffix("_r").removesuffix("_m").lower()
        coarse = relation if relation == "same-unit" else relation.split("-")[0]
        # Units count from 1, and the root's parent 0 becomes ROOT.
        units.append(Unit(start, end, int(parent_id) - 1, coarse))
        start = end
    if start != word_count:
        raise InputError(f"{path} has {start} words, and its treebank file has {word_count}.")
    return units


def _mentions(tokens: list[dict[str, Any]]) -> list[Mention]:
    open_starts: dict[int, list[int]] = defaultdict(list)
    mentions = []
    for index, token in enumerate(tokens):
        for bracket in _BRACKET.finditer((token["misc"] or {}).get("Entity") or ""):
            cluster = int(bracket["opens"] or bracket["closes"])
            if bracket["opens"]:
                open_starts[cluster].append(index)
            if bracket["single"] or bracket["closes"]:
                mentions.append(Mention(cluster, open_starts[cluster].pop(), index + 1))
    return sorted(mentions, key=lambda mention: (mention.start, mention.end))
