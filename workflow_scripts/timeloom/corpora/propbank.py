"""PropBank's roles for the English Web Treebank, joined to the treebank's words."""

import logging
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from timeloom.corpora.treebank import forms, read_sentences
from timeloom.nlp.annotations import Argument
from timeloom.nlp.documents import SPLITS, Document

_FRAME_COLUMN, _FIRST_ROLE_COLUMN = 7, 8

logger = logging.getLogger(__name__)


def read_propbank(propbank: Path, treebank: Path) -> Iterator[tuple[Document, list[Argument]]]:
    """Yield each document with its arguments.

    Documents without roles, and sentences that the two corpora tokenise differently, are left out.
    """
    missing = mismatched = 0
    for split in SPLITS:
        for entry in (propbank / f"docs/evaluation/ewt.{split}.txt").read_text("utf-8").split():
            genre, section, file = entry.split("/")
            name = file.removesuffix(".conllu")
            skeleton = propbank / "data/google/ewt" / genre / section / f"{name}.gold_skel"
            if not skeleton.exists():
                missing += 1
                continue
            words = forms(
                read_sentences(treebank / "not-to-release/sources" / genre / f"{name}.conllu")
            )
            sentences: list[list[str]] = []
            arguments: list[Argument] = []
            for index, rows in _skeleton_sentences(skeleton).items():
                if index < len(words) and len(rows) == len(words[index]):
                    arguments += _arguments(rows, offset=sum(map(len, sentences)))
                    sentences.append(words[index])
                else:
                    mismatched += 1
            if sentences:
                yield Document(f"{genre}/{name}", split, sentences), arguments
    logger.info(
        "left out: %d documents without roles, %d sentences whose words don't line up",
        missing,
        mismatched,
    )


def _skeleton_sentences(path: Path) -> dict[int, list[list[str]]]:
    sentences = defaultdict(list)
    for line in path.read_text("utf-8").splitlines():
        if row := line.split():
            sentences[int(row[1])].append(row)
    return sentences


def _arguments(rows: list[list[str]], offset: int) -> Iterator[Argument]:
    """Yield a sentence's arguments. The n-th role column belongs to the n-th word with a frame."""
    predicates = [index for index, row in enumerate(rows) if row[_FRAME_COLUMN] != "-"]
    for column, predicate in enumerate(predicates, _FIRST_ROLE_COLUMN):
        open_arguments: list[tuple[int, str]] = []
        for index, row in enumerate(rows):
            open_arguments += [(index, role) for role in re.findall(r"\(([^(*]+)", row[column])]
            for _ in range(row[column].count(")")):
                start, role = open_arguments.pop()
                yield Argument(offset + predicate, offset + start, offset + index + 1, role)
