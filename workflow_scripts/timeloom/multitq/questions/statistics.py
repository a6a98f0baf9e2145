"""What a set of questions is like (MultiTQ's Tables 4, 6 and 9, and Figure 3)."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from timeloom.multitq.questions.tables import Question


def question_statistics(
    questions: Sequence[Question], entities: Sequence[Sequence[str]], dates: Sequence[str | None]
) -> dict[str, Any]:
    """Describe the questions, given the entities and the date that each mentions.

    Tokens are split at spaces.
    """
    lengths = Counter(len(question.question.split()) for question in questions)
    answers = [answer for question in questions for answer in question.answers]
    words: set[str] = set()
    timestamps = {date for date in dates if date}
    for question in questions:
        words.update(re.findall(r"\w+", question.question.lower()))
        if question.answer_type == "time":
            timestamps.update(question.answers)
    return {
        "questions": len(questions),
        "core": {
            "tokens_per_question": fmean(lengths.elements()),
            "tokens_per_answer": fmean(len(answer.split()) for answer in answers),
            "answers_per_question": len(answers) / len(questions),
            "entities_per_question": fmean(map(len, entities)),
            "distinct_words": len(words),
            "distinct_timestamps": len(timestamps),
        },
        "categories": Counter(question.qtype for question in questions if question.qtype),
        "granularities": Counter(
            f"{question.qtype},{question.time_level}"
            for question in questions
            if question.time_level
        ),
        "lengths": sorted(lengths.items()),
    }
