"""Time the configured trainer of TComplEx and the textbook one."""

from pathlib import Path

from timeloom.config.multitq import TComplEx
from timeloom.kg.facts import distinct_facts_with_object, read_facts
from timeloom.multitq.embeddings.completion import completion_task
from timeloom.multitq.embeddings.ranking import Ranker, at_most
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.multitq.splits import read_part
from timeloom.storage.files import write_json
from timeloom.workflow.benchmarks.embeddings import time_to_quality, timed_curve
from timeloom.workflow.benchmarks.hardware import hardware


def main(facts: Path, split: Path, settings: TComplEx, seed: int, figures: Path) -> None:
    rows = read_facts(facts)
    graph, train = distinct_facts_with_object(rows), read_part(rows, split, "train")
    vocabulary = Vocabulary.of(graph)
    dev = Ranker(
        vocabulary, at_most(read_part(rows, split, "dev"), settings.dev_facts, seed), graph
    )
    ours, textbook = (
        timed_curve(completion_task(vocabulary, "tcomplex", train, dev, trainer), trainer, seed)
        for trainer in (settings, TComplEx(trainer="textbook", rank=settings.rank))
    )
    write_json(figures, {**time_to_quality(textbook, ours), "hardware": hardware()})
