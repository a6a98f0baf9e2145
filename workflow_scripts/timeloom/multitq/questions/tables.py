"""Questions as tables and as MultiTQ's JSON."""

import functools
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import pyarrow as pa
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)
from pydantic.dataclasses import dataclass

from timeloom.errors import InputError
from timeloom.kg.query import Query
from timeloom.storage.decoding import json_values, read_user_text
from timeloom.storage.files import atomic, write_text
from timeloom.storage.limits import QUESTION_CHARACTERS
from timeloom.storage.tables import TableFormat
from timeloom.time.reading import read_date

FOLDS = ("train", "dev", "test")
MULTITQ_FIELDS = ("quid", "question", "answers", "answer_type", "time_level", "qtype", "qlabel")

_ROWS_PER_PART = 50_000
_ENCODER = json.JSONEncoder(ensure_ascii=False)

QUESTIONS = TableFormat(
    "questions",
    dict.fromkeys(MULTITQ_FIELDS, pa.string())
    | {"quid": pa.int64(), "answers": pa.list_(pa.string()), "entities": pa.list_(pa.string())}
    | {"query": pa.struct(dict.fromkeys(Query._fields, pa.string()))},
)


class GeneratedQuestion(NamedTuple):
    """A row of QUESTIONS, before it is numbered."""

    question: str
    answers: list[str]
    answer_type: str
    time_level: str
    qtype: str
    qlabel: str
    query: Query


def _number_as_text(value: Any) -> Any:
    """Accept a year that is written as a number."""
    return str(value) if type(value) is int else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Keyword = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]


@dataclass(frozen=True, slots=True)
class Question:
    """A question as models and scorers see it, without its gold entities or its query."""

    quid: int | str
    question: Annotated[Text, StringConstraints(max_length=QUESTION_CHARACTERS)]
    answers: Annotated[
        list[Annotated[Text, BeforeValidator(_number_as_text)]],
        BeforeValidator(_as_list),
        Field(min_length=1),
    ]
    answer_type: Keyword | None = None
    time_level: Keyword | None = None
    qtype: Keyword | None = None
    qlabel: Annotated[Keyword, AfterValidator(str.title)] | None = None


def write_questions(
    table: Path, export: Path, rows: Sequence[GeneratedQuestion], first_quid: int
) -> None:
    """Write the questions both as a table with their queries and as MultiTQ's JSON."""

    def stored(query: Query) -> Query:
        return query._replace(period=query.period and query.period.iso())  # type: ignore[arg-type]

    # In parts, since millions of rows as Python objects would take gigabytes more.
    parts = []
    with atomic(export) as partial, partial.open("w", encoding="utf-8") as file:
        for start in range(0, len(rows), _ROWS_PER_PART):
            part = enumerate(rows[start : start + _ROWS_PER_PART], first_quid + start)
            numbered = [(quid, *row) for quid, row in part]
            parts.append(
                QUESTIONS.build((*row, query.entities, stored(query)) for *row, query in numbered)
            )
            entries = (dict(zip(MULTITQ_FIELDS, row, strict=False)) for row in numbered)
            file.write((",\n" if start else "[\n") + ",\n".join(map(_ENCODER.encode, entries)))
        file.write("\n]\n")
    QUESTIONS.write(table, pa.concat_tables(parts))


def read_queries(table: Path) -> dict[int | str, Query]:
    """Return the query behind each generated question, by quid."""
    content = QUESTIONS.read(table)
    period = functools.cache(lambda date: date and read_date(date))
    return {
        quid: Query(**fields | {"period": period(fields["period"])})
        for quid, fields in zip(
            *(content[column].to_pylist() for column in ("quid", "query")), strict=True
        )
    }


def write_multitq(path: Path, questions: Sequence[Question]) -> None:
    entries = (
        {field: getattr(question, field) for field in MULTITQ_FIELDS} for question in questions
    )
    write_text(path, "[\n" + ",\n".join(map(_ENCODER.encode, entries)) + "\n]\n")


def read_multitq(path: Path, encoding: str | None = None) -> list[Question]:
    """Read MultiTQ's JSON, in which only `question` and `answers` are required.

    A question without a `quid` gets its position, counted from 0.
    """
    text = read_user_text(path, encoding=encoding)
    entries = [entry for _, entry in json_values(path, text, "Questions")]
    if not entries:
        raise InputError(f"{path} must hold a JSON list of at least one question.")
    for position, entry in enumerate(entries):
        if isinstance(entry, dict) and entry.get("quid") is None:
            entry["quid"] = position
    try:
        questions = TypeAdapter(list[Question]).validate_python(entries)
    except ValidationError as error:
        problem = error.errors()[0]
        index, *field = problem["loc"]
        place = ", ".join([f"question {int(index) + 1}", *map(str, field[:1])])
        raise InputError(f"{path}, {place}: {problem['msg']}.") from None
    seen = set()
    for number, question in enumerate(questions, 1):
        if str(question.quid) in seen:
            raise InputError(f"{path}, question {number}: the quid {question.quid} is used twice.")
        seen.add(str(question.quid))
        try:
            question.answers[:] = _with_iso_dates(question)
        except ValueError as error:
            raise InputError(f"{path}, question {number}, answers: {error}.") from None
    return questions


def _with_iso_dates(question: Question) -> list[str]:
    """Return the gold answers with their dates in ISO 8601, as systems write them.

    Without an `answer_type`, "May 1968" may be a name or a date, so both forms are kept.
    """
    if question.answer_type == "entity":
        return question.answers
    answers = [] if question.answer_type == "time" else list(question.answers)
    for answer in question.answers:
        try:
            answers.append(_iso(answer))
        except ValueError as error:
            if question.answer_type == "time":
                raise ValueError(f"can't read the date {answer!r}: {error}") from None
    return list(dict.fromkeys(answers))


@functools.cache
def _iso(date: str) -> str:
    return read_date(date).iso()
