"""Answering a file of questions."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from timeloom.ask.asker import Asker
from timeloom.errors import InputError
from timeloom.storage.decoding import json_values, lines_of, read_user_text
from timeloom.storage.files import atomic

_ENCODER = json.JSONEncoder(ensure_ascii=False, default=str)
_HEADER = re.compile(r"""(.*[,;\t])?\s*"?questions?"?\s*([,;\t].*)?""", re.IGNORECASE)


class QuestionEntry(NamedTuple):
    """A question from a file. `labels` has its `quid` or `id`, which its answer repeats."""

    question: str
    labels: dict[str, Any]


def read_questions(path: Path, encoding: str | None = None) -> list[QuestionEntry]:
    """Read MultiTQ's JSON, JSON Lines, or one question a line. Gold answers are ignored."""
    text = read_user_text(path, encoding=encoding)
    if re.match(r"""\s*(\{|\[\s*[{"\]])""", text) or path.suffix.lower() in (".json", ".jsonl"):
        questions = [_question_entry(*entry) for entry in json_values(path, text, "Questions")]
    else:
        lines = [line.strip() for line in lines_of(text) if line.strip()]
        if lines and (header := _HEADER.fullmatch(lines[0])):
            if any(header.groups()):
                raise InputError(f"{path} is a table. Save its questions alone, one a line.")
            lines = lines[1:]
        questions = [QuestionEntry(line, {}) for line in lines]
    if not questions:
        raise InputError(f"{path} has no questions.")
    return questions


def read_tree(path: Path) -> Any:
    """Read the JSON of one query tree."""
    values = [value for _, value in json_values(path, read_user_text(path), "Queries")]
    if len(values) != 1:
        raise InputError(f"{path} must hold one query tree.")
    return values[0]


def _question_entry(place: str, entry: Any) -> QuestionEntry:
    if isinstance(entry, str):
        return QuestionEntry(entry, {})
    if not isinstance(entry, dict) or not isinstance(entry.get("question"), str):
        raise InputError(f"{place}: write an object with the text under `question`.")
    return QuestionEntry(
        entry["question"], {key: entry[key] for key in ("quid", "id") if key in entry}
    )


def write_answers(asker: Asker, questions: list[QuestionEntry], out: Path) -> Counter[str | None]:
    """Write one JSON line for each question, in order, and count the answers by `cause`."""
    causes: Counter[str | None] = Counter()

    def lines() -> Iterator[dict[str, Any]]:
        answers = asker.ask_many(entry.question for entry in questions)
        for entry, answer in zip(questions, answers, strict=True):
            causes[answer.cause] += 1
            yield entry.labels | vars(answer)

    write_json_lines(out, lines())
    return causes


def write_json_lines(out: Path, entries: Iterable[dict[str, Any]]) -> None:
    # A question may hold a lone surrogate from a JSON escape, which UTF-8 can't encode.
    with (
        atomic(out) as partial,
        partial.open("w", encoding="utf-8", errors="backslashreplace") as file,
    ):
        file.writelines(f"{_ENCODER.encode(entry)}\n" for entry in entries)


def summary(causes: Counter[str | None]) -> str:
    """Say how many questions were answered, and how many were refused for each cause."""
    refused = (f"{count:,} {cause}" for cause, count in causes.most_common() if cause)
    return ", ".join([f"{causes[None]:,} answered", *refused])
