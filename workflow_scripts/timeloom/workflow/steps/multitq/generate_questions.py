"""Generate the question benchmark."""

from pathlib import Path

from timeloom.config.multitq import Questions
from timeloom.kg.facts import read_facts
from timeloom.multitq.questions.generation import generate_questions
from timeloom.multitq.questions.tables import FOLDS, write_questions
from timeloom.storage.files import write_json


def main(
    facts: Path,
    settings: Questions,
    seed: int,
    every_relation: bool,
    tables: dict[str, Path],
    exports: dict[str, Path],
    statistics: Path,
) -> None:
    """`tables` and `exports` have a file for each fold."""
    folds, figures = generate_questions(read_facts(facts), settings, seed, every_relation)
    first_quid = 0
    for fold in FOLDS:
        write_questions(tables[fold], exports[fold], folds[fold], first_quid)
        first_quid += len(folds[fold])
    write_json(statistics, figures)
