"""Answers and their evidence as DataFrames."""

from collections.abc import Iterable

import pandas as pd

from timeloom.ask.answers import Answer
from timeloom.kg.facts import Fact

_ANSWER_COLUMNS = [
    "question", "answers", "possible", "reading", "notes", "cause", "reason", "suggestions",
]  # fmt: skip
_ADDED_COLUMNS = ["question", "supports"]


def answer_frame(answers: Iterable[Answer], questions: object) -> pd.DataFrame:
    """Returns a row for each answer, with the query in words and without the evidence."""
    rows = [
        vars(answer) | {"reading": answer.query["reading"] if answer.query else None}
        for answer in answers
    ]
    frame = pd.DataFrame(rows, index=_labels(questions, len(rows)), columns=_ANSWER_COLUMNS)
    return frame.astype(dict.fromkeys(["question", "reading", "cause", "reason"], "str"))


def evidence_frame(answers: Iterable[Answer], questions: object) -> pd.DataFrame:
    """Returns a row for each fact. `supports` is `answers`, `possible` or `anchor`."""
    answers = list(answers)
    facts, question_texts, supported, positions = [], [], [], []
    for position, answer in enumerate(answers):
        evidence = {
            "answers": answer.evidence,
            "possible": answer.possible_evidence,
            "anchor": answer.anchor_evidence,
        }
        for field, rows in evidence.items():
            facts += rows
            question_texts += [answer.question] * len(rows)
            supported += [field] * len(rows)
            positions += [position] * len(rows)
    frame = pd.DataFrame(facts) if facts else pd.DataFrame(columns=[*Fact._fields, "source"])
    # A user's column gives way as it does in the table of facts.
    frame = frame.rename(columns={name: f"user_{name}" for name in _ADDED_COLUMNS})
    frame.insert(0, "question", question_texts)
    frame.insert(1, "supports", supported)
    return frame.set_axis(_labels(questions, len(answers)).take(positions))


def _labels(questions: object, count: int) -> pd.Index:
    return questions.index if isinstance(questions, pd.Series) else pd.RangeIndex(count)
