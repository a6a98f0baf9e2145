"""The groups of files that this lane's steps read together."""

from pathlib import Path
from typing import NamedTuple


class EncodedQuestions(NamedTuple):
    """A set of questions, with the entities and dates found in them, and their vectors."""

    questions: Path
    mentions: Path
    vectors: Path
