"""Describe each set of questions."""

from pathlib import Path

from timeloom.multitq.answering.mentions import read_mentions
from timeloom.multitq.questions.statistics import question_statistics
from timeloom.multitq.questions.tables import read_multitq
from timeloom.storage.files import write_json


def main(names: list[str], questions: list[Path], mentions: list[Path], statistics: Path) -> None:
    sets = {}
    for name, asked, found in zip(names, questions, map(read_mentions, mentions), strict=True):
        entities, dates = [own.entities for own in found], [own.date for own in found]
        sets[name] = question_statistics(read_multitq(asked), entities, dates)
    write_json(statistics, sets)
