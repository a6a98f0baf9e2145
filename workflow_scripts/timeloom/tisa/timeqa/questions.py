"""TimeQA's files: the human-written part as annotated, and the standard ones."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from timeloom.config.tisa import QaMode
from timeloom.errors import InputError
from timeloom.nlp.documents import SPLITS
from timeloom.storage.decoding import json_values, read_user_text
from timeloom.tisa.examples import Example, stable_hash
from timeloom.tisa.timeqa.hard import harden
from timeloom.tisa.timeqa.passages import passages_of

_DEV_ONE_IN = 7


def human_questions(folder: Path, mode: QaMode, seed: int) -> Iterator[Example]:
    """Yield the human-written questions.

    A seventh of the training articles serves as dev. An article that is in the test set is left out
    of the other two.
    """
    train, test = (
        json.loads((folder / f"dataset/human_annotated_{part}.json").read_text("utf-8"))
        for part in ("train", "test")
    )
    test_articles = {fact["link"] for fact in test}
    facts = [("test", fact) for fact in test]
    for fact in train:
        if fact["link"] not in test_articles:
            is_dev = stable_hash(fact["link"]) % _DEV_ONE_IN == 0
            facts.append(("dev" if is_dev else "train", fact))
    for split, fact in facts:
        passages, questions = passages_of(fact["paras"]), fact["questions"]
        for number, (question, spans) in enumerate(questions):
            if mode == "hard":
                question = harden(question, number == 0, number == len(questions) - 1, seed)
            answers = [span["answer"] for span in spans]
            yield _example(f"{fact['index']}#{number}", split, question, passages, answers)


class _Paragraph(BaseModel):
    title: str = ""
    text: str


class _Entry(BaseModel):
    idx: str
    question: str = Field(pattern=r"\S")
    targets: list[str]
    paragraphs: list[_Paragraph] = Field(min_length=1)


def standard_questions(folder: Path, mode: QaMode) -> Iterator[Example]:
    """Yield the questions of TimeQA's standard train, dev and test files."""
    for split in SPLITS:
        names = [f"{split}.{mode}.json{suffix}" for suffix in ("", ".gzip", ".gz")]
        paths = [folder / name for name in names if (folder / name).is_file()]
        if not paths:
            raise InputError(f"timeqa_files: {folder} has neither {names[0]} nor {names[1]}.")
        yield from read_standard(paths[0], split)


def read_standard(path: Path, split: str) -> list[Example]:
    """Read one standard file. To save memory, a document's questions share one list of passages."""
    text = read_user_text(path)
    documents: dict[tuple[str, ...], list[str]] = {}
    examples: dict[str, Example] = {}
    for place, value in json_values(path, text, "TimeQA's questions"):
        try:
            entry = _Entry.model_validate(value)
        except ValidationError as error:
            problem = error.errors()[0]
            field = ".".join(map(str, problem["loc"])) or "the entry"
            raise InputError(f"{place}: {field}: {problem['msg']}.") from None
        if entry.idx in examples:
            raise InputError(f"{place}: an earlier question has the idx {entry.idx} too.")
        titles = ["", *(paragraph.title for paragraph in entry.paragraphs)]
        paragraphs = tuple(
            f"{paragraph.title} . {paragraph.text}"
            if paragraph.title and paragraph.title != previous_title
            else paragraph.text
            for previous_title, paragraph in zip(titles, entry.paragraphs, strict=False)
        )
        if paragraphs not in documents:
            documents[paragraphs] = passages_of(paragraphs)
        if not (passages := documents[paragraphs]):
            raise InputError(f"{place}: its paragraphs hold no text.")
        examples[entry.idx] = _example(entry.idx, split, entry.question, passages, entry.targets)
    if not examples:
        raise InputError(f"{path} holds no questions.")
    return list(examples.values())


def _example(
    name: str, split: str, question: str, passages: list[str], answers: list[str]
) -> Example:
    """An unanswerable question has one answer, the empty string."""
    words = sum(len(passage.split()) for passage in passages)
    gold_answers = [answer for answer in answers if answer.strip()] or [""]
    return Example(
        f"{split}:{name}", split, name.partition("#")[0], question, passages, gold_answers, words
    )
