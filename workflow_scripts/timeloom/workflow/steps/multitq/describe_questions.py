"""Describe each set of questions."""

from pathlib import Path

from timeloom.multitq.answering.mentions import read_mentions
from timeloom.multitq.questions.statistics import question_statistics
from timeloom.multitq.questions.tables import read_multitq
from timeloom.storage.files import write_json


def main(questions: dict[str, Path], mentions: dict[str, Path], statistics: Path) -> None:
    """Both mappings are keyed by the name of the set."""
    sets = {}
    for name, path in questions.items():
        set_mentions = read_mentions(mentions[name])
        entities = [mention.entities for mention in set_mentions]
        dates = [mention.date for mention in set_mentions]
        sets[name] = question_statistics(read_multitq(path), entities, dates)
    write_json(statistics, sets)
