"""Train MultiQA or one of its baselines."""

import math
from pathlib import Path

from timeloom.config.multitq import Architecture, MultiQA
from timeloom.multitq.answering.question_sets import QuestionSet
from timeloom.multitq.answering.systems import write_answerer
from timeloom.multitq.answering.training import answering_task
from timeloom.multitq.embeddings.tcomplex import TComplEx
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
    share: float = 1,
) -> None:
    """`share` is the fraction of the training questions that is used."""
    train_set, dev_set = QuestionSet.read(*train), QuestionSet.read(*dev)
    train_set = train_set.sample(math.ceil(share * len(train_set)), run.seed)
    task = answering_task(architecture, TComplEx.load(embeddings), train_set, dev_set, settings)
    trained, history = fit(task, settings, run)
    write_answerer(model, trained, architecture, settings, history)
