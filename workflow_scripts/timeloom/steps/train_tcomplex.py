"""Train TComplEx on the train facts, for completion, or on the whole graph, for answering."""

import random
from pathlib import Path
from typing import Literal

from timeloom.config.settings import TComplEx
from timeloom.kg.completion import Ranker, train_tcomplex
from timeloom.kg.facts import distinct_links, read_facts
from timeloom.kg.splits import read_part
from timeloom.kg.vocabulary import Vocabulary
from timeloom.storage.tensors import write_model
from timeloom.training.run import Run


def main(
    facts: Path,
    split: Path,
    scope: Literal["train", "whole"],
    settings: TComplEx,
    run: Run,
    model: Path,
) -> None:
    """On the whole graph the dev facts are trained on too: their score measures recall."""
    rows = read_facts(facts)
    graph, dev = distinct_links(rows), read_part(rows, split, "dev")
    vocabulary = Vocabulary.of(graph)
    dev = random.Random(run.seed).sample(dev, min(len(dev), settings.dev_facts))
    train = graph if scope == "whole" else read_part(rows, split, "train")
    ranker = Ranker(vocabulary, dev, graph)
    trained, history = train_tcomplex(vocabulary, train, ranker, settings, run)
    description = {"settings": settings.model_dump(), "history": history, **vocabulary.to_json()}
    write_model(model, trained, description)
