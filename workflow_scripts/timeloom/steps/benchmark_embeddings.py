"""Time the configured trainer of TComplEx and the textbook one."""

from pathlib import Path

from timeloom.benchmarks.embeddings import time_to_quality, timed_curve
from timeloom.benchmarks.hardware import hardware
from timeloom.config.settings import TComplEx
from timeloom.kg.completion import completion_task
from timeloom.kg.facts import distinct_links, read_facts
from timeloom.kg.ranking import Ranker, at_most
from timeloom.kg.splits import read_part
from timeloom.kg.vocabulary import Vocabulary
from timeloom.storage.files import write_json


def main(facts: Path, split: Path, settings: TComplEx, seed: int, figures: Path) -> None:
    rows = read_facts(facts)
    graph, train = distinct_links(rows), read_part(rows, split, "train")
    vocabulary = Vocabulary.of(graph)
    dev = Ranker(
        vocabulary, at_most(read_part(rows, split, "dev"), settings.dev_facts, seed), graph
    )
    ours, textbook = (
        timed_curve(completion_task(vocabulary, "tcomplex", train, dev, trainer), trainer, seed)
        for trainer in (settings, TComplEx(trainer="textbook", rank=settings.rank))
    )
    write_json(figures, {**time_to_quality(textbook, ours), "hardware": hardware()})
