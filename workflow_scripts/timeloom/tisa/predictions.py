"""A system's answers, as JSON Lines of `id` and `answer`."""

import json
from collections.abc import Mapping
from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage.decoding import json_values, read_user_text
from timeloom.storage.files import write_text


def write_answers(path: Path, answers: Mapping[str, str]) -> None:
    rows = ({"id": name, "answer": answer} for name, answer in answers.items())
    write_text(path, "".join(f"{json.dumps(row)}\n" for row in rows))


def read_answers(path: Path, encoding: str | None = None) -> dict[str, str]:
    answers: dict[str, str] = {}
    for place, row in json_values(path, read_user_text(path, encoding=encoding), "Predictions"):
        match row:
            case {"id": str(name), "answer": str(answer)}:
                if answers.setdefault(name, answer) != answer:
                    raise InputError(f"{place}: {name} has another answer above.")
            case _:
                raise InputError(f"{place}: a prediction needs text under `id` and `answer`.")
    return answers
