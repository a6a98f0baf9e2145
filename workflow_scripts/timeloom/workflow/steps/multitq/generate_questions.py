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
    tables: list[Path],
    exports: list[Path],
    statistics: Path,
) -> None:
    """`tables` and `exports` are in the order of FOLDS."""
    folds, figures = generate_questions(read_facts(facts), settings, seed, every_relation)
    first_quid = 0
    for fold, table, export in zip(FOLDS, tables, exports, strict=True):
        write_questions(table, export, folds[fold], first_quid)
        first_quid += len(folds[fold])
    write_json(statistics, figures)
