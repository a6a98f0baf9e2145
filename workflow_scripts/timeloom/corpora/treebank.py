"""The words of a CoNLL-U file."""

from pathlib import Path
from typing import Any

import conllu


def read_sentences(path: Path) -> list[list[dict[str, Any]]]:
    """Return each sentence's syntactic words, without multi-word ranges and empty nodes."""
    return [
        [token for token in sentence if isinstance(token["id"], int)]
        for sentence in conllu.parse(path.read_text("utf-8"))
    ]


def forms(sentences: list[list[dict[str, Any]]]) -> list[list[str]]:
    """Return each sentence's words as they are written, from the FORM column."""
    return [[token["form"] for token in sentence] for sentence in sentences]
