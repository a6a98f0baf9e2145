"""Any system's answers to a set of questions, as a file."""

import functools
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import BeforeValidator, TypeAdapter, ValidationError
from pydantic.dataclasses import dataclass

from timeloom.errors import InputError
from timeloom.multitq.answering.scoring import ISO_DATE
from timeloom.multitq.questions.tables import Question
from timeloom.storage.decoding import json_values, read_user_text
from timeloom.storage.files import atomic
from timeloom.time.reading import AmbiguousDateError, read_date

_CONFUSABLE_KEYS = {"prediction", "predictions", "predicted", "pred", "predicted_answers"}


class Predictions(NamedTuple):
    """The answers to each gold question, best first.

    `missing` counts the questions without an entry, and `unused` the entries without a question.
    """

    answers: list[list[str]]
    missing: int
    unused: int


def _as_texts(value: Any) -> Any:
    """One answer may stand alone, a year may be a number, and null is no answer."""
    if value is None:
        return []
    values = value if isinstance(value, list) else [value]
    return [str(item) if type(item) is int else item for item in values]


@dataclass(frozen=True, slots=True)
class _Entry:
    answers: Annotated[list[str], BeforeValidator(_as_texts)]
    quid: int | str | None = None
    question: str | None = None


_ENTRY = TypeAdapter(_Entry)


def write_predictions(
    path: Path, questions: Sequence[Question], answers: Sequence[list[str]]
) -> None:
    with atomic(path) as partial, partial.open("w", encoding="utf-8") as file:
        for question, best_first in zip(questions, answers, strict=True):
            entry = {"quid": question.quid, "question": question.question, "answers": best_first}
            file.write(json.dumps(entry, ensure_ascii=False) + "\n")


def read_predictions(
    path: Path, questions: Sequence[Question], encoding: str | None = None
) -> Predictions:
    """Match each entry to the question with its `quid`, or else to one with its text."""
    by_quid = {str(question.quid): position for position, question in enumerate(questions)}
    by_text = functools.cache(lambda: _positions_by_text(questions))
    answered: dict[int, list[str]] = {}
    unused = 0
    for place, entry in _entries(path, encoding):
        if entry.quid is None:
            same_text = by_text().get(_normalised(entry.question or ""), [])
            # Questions with one text are answered in their order.
            unanswered = (position for position in same_text if position not in answered)
            position = next(unanswered, same_text[0] if same_text else None)
        else:
            position = by_quid.get(str(entry.quid).strip())
        if position is None:
            unused += 1
            continue
        question = questions[position]
        if position in answered:
            raise InputError(f"{place}: question {question.quid} is answered a second time.")
        if entry.question and _normalised(entry.question) != _normalised(question.question):
            raise InputError(
                f"{place} answers {entry.question!r}, but the gold question {question.quid} is"
                f" {question.question!r}. The predictions are for another set of questions."
            )
        try:
            answered[position] = _as_scored(entry.answers, question)
        except AmbiguousDateError as error:
            raise InputError(f"{place}: {error}. Write dates like 2011-03-04.") from None
    if not answered:
        raise InputError(
            f"None of the {unused} entries in {path} matches a gold question by `quid` or by"
            f" `question`. The first gold quid is {questions[0].quid}."
        )
    answers = [answered.get(position, []) for position in range(len(questions))]
    return Predictions(answers, len(questions) - len(answered), unused)


def _positions_by_text(questions: Sequence[Question]) -> dict[str, list[int]]:
    positions = defaultdict(list)
    for position, question in enumerate(questions):
        positions[_normalised(question.question)].append(position)
    return positions


def _normalised(question: str) -> str:
    return " ".join(question.split()).casefold()


def _as_scored(answers: Sequence[str], question: Question) -> list[str]:
    """Clean the answers. If the gold answer is a date, any spelling of a date becomes ISO."""
    if question.answer_type == "entity" or not any(map(ISO_DATE.fullmatch, question.answers)):
        return [answer.strip() for answer in answers]
    return [_iso_if_a_date(answer) for answer in answers]


@functools.lru_cache(maxsize=2**20)
def _iso_if_a_date(answer: str) -> str:
    try:
        return read_date(answer).iso()
    except AmbiguousDateError as error:
        raise AmbiguousDateError(f"can't read the date {answer!r}: {error}") from None
    except ValueError:
        return answer.strip()


def _entries(path: Path, encoding: str | None) -> Iterator[tuple[str, _Entry]]:
    for place, value in json_values(path, read_user_text(path, encoding=encoding), "Predictions"):
        if not isinstance(value, dict) or (value.get("quid") is None and not value.get("question")):
            raise InputError(f"{place}: write an object with `answers`, and `quid` or `question`.")
        # In a gold file with an added column, `answers` would score a perfect 1.
        if confusable := _CONFUSABLE_KEYS & value.keys():
            raise InputError(
                f"{place} has the key `{min(confusable)}`. Put the predicted answers, and nothing"
                " else, under `answers`."
            )
        try:
            yield place, _ENTRY.validate_python(value)
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"{place}, {problem['loc'][0]}: {problem['msg']}.") from None
