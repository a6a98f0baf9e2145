"""Train embeddings on the train facts, for completion, or on the whole graph, for answering."""

from pathlib import Path
from typing import Literal

from timeloom.config.multitq import Embedding, TComplEx
from timeloom.kg.facts import distinct_facts_with_object, read_facts
from timeloom.multitq.embeddings.completion import completion_task, train_embeddings
from timeloom.multitq.embeddings.ranking import Ranker, at_most
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.multitq.splits import read_part
from timeloom.storage.tensors import write_model
from timeloom.training.run import Run


def main(
    facts: Path,
    split: Path,
    embedding: Embedding,
    scope: Literal["train", "whole"],
    settings: TComplEx,
    run: Run,
    model: Path,
) -> None:
    """On the whole graph the dev facts are trained on too: their score measures recall."""
    rows = read_facts(facts)
    graph, dev = distinct_facts_with_object(rows), read_part(rows, split, "dev")
    vocabulary = Vocabulary.of(graph)
    ranker = Ranker(vocabulary, at_most(dev, settings.dev_facts, run.seed), graph)
    train = graph if scope == "whole" else read_part(rows, split, "train")
    task = completion_task(vocabulary, embedding, train, ranker, settings)
    trained, history = train_embeddings(task, settings, run)
    description = {"embedding": embedding, "settings": settings.model_dump(), "history": history}
    write_model(model, trained.state_dict(), description | vocabulary.to_json())
