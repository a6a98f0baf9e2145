"""Hits@k by MultiTQ's rules."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from timeloom.metrics.paired import paired_t_test
from timeloom.metrics.table import Estimate, Evaluation, Metric, mean, proportion
from timeloom.multitq.questions.tables import Question
from timeloom.time.grammar.questions import find_date

# Each slice's name, and the positions of its questions.
Slices = Mapping[str, Sequence[int]]
Answers = Sequence[Sequence[str]]

_DEPTHS = (1, 10)
ISO_DATE = re.compile(r"(-?\d{4})(-\d\d)?(-\d\d)?")
_PLAIN_MARKS = str.maketrans("_’“”", ' \'""')


def is_hit(predicted: Sequence[str], gold: Sequence[str]) -> bool:
    """Tell whether any prediction is a gold answer. A day also counts as its month and year."""
    accepted = set(map(plain_name, gold))
    if not accepted.isdisjoint(map(plain_name, predicted)):
        return True
    dates = (date for date in map(ISO_DATE.fullmatch, predicted) if date)
    return any(date[1] in accepted or date[1] + (date[2] or "") in accepted for date in dates)


def plain_name(name: str) -> str:
    """Remove what varies between files: underscores, curly quotes and the encoding of accents."""
    if name.isascii():
        return name.replace("_", " ")
    return unicodedata.normalize("NFC", name).translate(_PLAIN_MARKS)


def question_slices(questions: Sequence[Question]) -> dict[str, list[int]]:
    """Group the questions by their labels, and by the granularity of the date in their text."""
    slices = defaultdict(list)
    for position, question in enumerate(questions):
        slices["all"].append(position)
        for field in ("qlabel", "qtype", "answer_type", "time_level"):
            if value := getattr(question, field):
                slices[f"{field}={value}"].append(position)
        if question.qtype and question.time_level:
            slices[f"qtype={question.qtype},time_level={question.time_level}"].append(position)
        date = find_date(question.question)
        slices[f"stated_date={date.period.granularity if date else 'none'}"].append(position)
    return dict(sorted(slices.items()))


def score_answers(
    questions: Sequence[Question], answers: Answers, slices: Slices, evaluation: Evaluation
) -> list[Metric]:
    """Return Hits@1 and Hits@10 for each slice."""
    rows = []
    for k in _DEPTHS:
        hits = _hits(questions, answers, k)
        rows += [
            evaluation.row(f"hits@{k}", proportion(hits[positions].tolist()), name)
            for name, positions in slices.items()
            if positions
        ]
    return rows


def score_sets(
    questions: Sequence[Question], answers: Answers, slices: Slices, evaluation: Evaluation
) -> list[Metric]:
    """Score a system that gives a set of answers. Here a day is not its month or its year."""
    first_is_right, f1_scores = [], []
    for question, best_first in zip(questions, answers, strict=True):
        gold, predicted = set(map(plain_name, question.answers)), set(map(plain_name, best_first))
        first_is_right.append(bool(best_first) and plain_name(best_first[0]) in gold)
        f1_scores.append(2 * len(gold & predicted) / (len(gold) + len(predicted)))
    rows = []
    for name, positions in slices.items():
        if positions and "," not in name:
            rows += [
                evaluation.row(
                    "exact@1",
                    proportion([first_is_right[position] for position in positions]),
                    name,
                ),
                evaluation.row(
                    "set_f1", mean([f1_scores[position] for position in positions]), name
                ),
                evaluation.row(
                    "answered",
                    proportion([bool(answers[position]) for position in positions]),
                    name,
                ),
            ]
    return rows


def compare_answers(
    questions: Sequence[Question],
    answers: Answers,
    reference: Answers,
    slices: Slices,
    evaluation: Evaluation,
) -> list[Metric]:
    """Return this system's Hits@k minus the reference's, with the paper's paired t-test."""
    rows = []
    for k in _DEPTHS:
        hits, reference_hits = _hits(questions, answers, k), _hits(questions, reference, k)
        for name, positions in slices.items():
            if positions:
                difference, p_value = paired_t_test(hits[positions], reference_hits[positions])
                rows.append(evaluation.row(f"hits@{k}_difference", difference, name))
                rows.append(
                    evaluation.row(f"hits@{k}_p", Estimate(p_value, None, None, difference.n), name)
                )
    return rows


def _hits(questions: Sequence[Question], answers: Answers, k: int) -> NDArray[np.bool_]:
    pairs = zip(answers, questions, strict=True)
    return np.array([is_hit(best_first[:k], question.answers) for best_first, question in pairs])
