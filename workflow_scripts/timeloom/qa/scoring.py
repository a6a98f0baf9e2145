"""Hits@k by MultiTQ's rules."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path

from timeloom.metrics.table import Evaluation, Metric, proportion
from timeloom.questions.tables import Question
from timeloom.storage.files import write_text

_ISO_DATE = re.compile(r"(-?\d{4})(-\d\d)?(-\d\d)?")
_PLAIN_MARKS = str.maketrans("_’“”", ' \'""')


def is_hit(predicted: Sequence[str], gold: Sequence[str]) -> bool:
    """A day also counts as its month and its year."""
    accepted = set(map(_plain, gold))
    for answer in predicted:
        date = _ISO_DATE.fullmatch(answer)
        readings = (answer, date[1] + (date[2] or ""), date[1]) if date else (_plain(answer),)
        if accepted.intersection(readings):
            return True
    return False


def _plain(name: str) -> str:
    """Without what varies between files: underscores, curly quotes and composed accents."""
    return unicodedata.normalize("NFC", name).translate(_PLAIN_MARKS)


def score_answers(
    questions: Sequence[Question],
    predictions: Mapping[str, Sequence[str]],
    scored: Evaluation,
    further_slices: Mapping[str, Collection[int]] | None = None,
) -> list[Metric]:
    """`predictions` are by quid, and a missing one is wrong. Further slices list positions."""
    slices: dict[str, list[int]] = defaultdict(list)
    for position, question in enumerate(questions):
        slices["all"].append(position)
        for field in ("qlabel", "qtype", "answer_type", "time_level"):
            if value := getattr(question, field):
                slices[f"{field}={value}"].append(position)
        if question.qtype and question.time_level:
            slices[f"qtype={question.qtype},time_level={question.time_level}"].append(position)
    rows = []
    for k in (1, 10):
        hits = [is_hit(predictions.get(str(q.quid), [])[:k], q.answers) for q in questions]
        for name, positions in sorted({**slices, **(further_slices or {})}.items()):
            if positions:
                rows.append(scored.row(f"hits@{k}", proportion([hits[p] for p in positions]), name))
    return rows


def write_predictions(
    path: Path, questions: Sequence[Question], answers: Sequence[list[str]]
) -> None:
    entries = (
        {"quid": question.quid, "question": question.question, "answers": best_first}
        for question, best_first in zip(questions, answers, strict=True)
    )
    write_text(path, "".join(json.dumps(entry, ensure_ascii=False) + "\n" for entry in entries))


def read_predictions(path: Path) -> dict[str, list[str]]:
    with path.open(encoding="utf-8") as lines:
        return {str(entry["quid"]): entry["answers"] for entry in map(json.loads, lines)}
