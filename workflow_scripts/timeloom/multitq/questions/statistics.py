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
    """`entities` and `dates` are what each question mentions. Tokens are split at spaces."""
    lengths = Counter(len(question.question.split()) for question in questions)
    answers = [answer for question in questions for answer in question.answers]
    timed = (a for q in questions if q.answer_type == "time" for a in q.answers)
    words = {word for q in questions for word in re.findall(r"\w+", q.question.lower())}
    return {
        "questions": len(questions),
        "core": {
            "tokens_per_question": fmean(lengths.elements()),
            "tokens_per_answer": fmean(len(answer.split()) for answer in answers),
            "answers_per_question": len(answers) / len(questions),
            "entities_per_question": fmean(map(len, entities)),
            "distinct_words": len(words),
            "distinct_timestamps": len({*filter(None, dates), *timed}),
        },
        "categories": Counter(question.qtype for question in questions if question.qtype),
        "granularities": Counter(f"{q.qtype},{q.time_level}" for q in questions if q.time_level),
        "lengths": sorted(lengths.items()),
    }
