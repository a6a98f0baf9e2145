"""Train one model for each time granularity that the questions have (MultiTQ's Table 10)."""

from dataclasses import replace
from pathlib import Path

from timeloom.config.multitq import Architecture, MultiQA
from timeloom.multitq.answering.question_sets import QuestionSet
from timeloom.multitq.answering.systems import write_answerer
from timeloom.multitq.answering.training import answering_task
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.storage.files import atomic
from timeloom.time.period import GRANULARITIES
from timeloom.training.loop import fit
from timeloom.training.run import Run
from timeloom.workflow.steps.multitq.files import EncodedQuestions


def main(
    embeddings: Path,
    train: EncodedQuestions,
    dev: EncodedQuestions,
    architecture: Architecture,
    settings: MultiQA,
    run: Run,
    model: Path,
) -> None:
    """`model` gets a folder for each granularity that has both train and dev questions."""
    graph = TComplEx.load(embeddings)
    train_set, dev_set = QuestionSet.read(*train), QuestionSet.read(*dev)
    checkpoints = {unit: Path(f"{model}.{unit}.checkpoint") for unit in GRANULARITIES}
    with atomic(model) as partial:
        partial.mkdir()
        for unit, checkpoint in checkpoints.items():
            unit_train = train_set.select(train_set.positions_at(unit))
            unit_dev = dev_set.select(dev_set.positions_at(unit))
            if unit_train and unit_dev:
                task = answering_task(architecture, graph, unit_train, unit_dev, settings)
                trained, history = fit(task, settings, replace(run, checkpoint=checkpoint))
                write_answerer(partial / unit, trained, architecture, settings, history)
    for checkpoint in checkpoints.values():
        checkpoint.unlink(missing_ok=True)
