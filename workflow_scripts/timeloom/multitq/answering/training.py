"""Training MultiQA or a baseline, and answering with it."""

import logging
from collections import defaultdict
from collections.abc import Sequence

import torch
from torch import Tensor

from timeloom.config import multitq as config
from timeloom.errors import InputError
from timeloom.multitq.answering.answerer import Answerer, Inputs
from timeloom.multitq.answering.mentions import Mentions
from timeloom.multitq.answering.question_sets import Gold, QuestionSet
from timeloom.multitq.answering.scoring import is_hit
from timeloom.multitq.answering.systems import build_answerer
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.training.device import job_device
from timeloom.training.loop import Task, fitted_batch_size, shuffled
from timeloom.training.progress import tracked
from timeloom.training.segments import logsumexp_by

_QUESTIONS_PER_BATCH = 500

logger = logging.getLogger(__name__)


def answering_task(
    architecture: config.Architecture,
    embeddings: TComplEx,
    train: QuestionSet,
    dev: QuestionSet,
    settings: config.MultiQA,
) -> Task[Answerer, Tensor]:
    """Return the training task, whose batches are positions among the answerable questions."""
    train, gold = answerable(train, embeddings.vocabulary)
    inputs, dev = train.inputs(embeddings.vocabulary), dev.sample(settings.dev_questions, seed=0)
    size = fitted_batch_size(len(train), settings.batch_size)

    def loss(model: Answerer, batch: Tensor) -> Tensor:
        return answer_loss(model(Inputs(*(part[batch] for part in inputs))), *gold.cells(batch))

    def dev_score(model: Answerer) -> float:
        pairs = zip(answer(model, dev, count=1), dev.questions, strict=True)
        return sum(is_hit(best, question.answers) for best, question in pairs) / len(dev)

    return Task(
        build=lambda: build_answerer(architecture, embeddings, train.vectors.shape[1], settings),
        batches=lambda: question_batches(train.mentions, size),
        loss=loss,
        dev_score=dev_score,
    )


def answerable(train: QuestionSet, vocabulary: Vocabulary) -> tuple[QuestionSet, Gold]:
    """Return the questions with a gold answer that the graph has, and those answers."""
    outputs = train.gold_outputs(vocabulary)
    lacking = [
        question for question, ranges in zip(train.questions, outputs, strict=True) if not ranges
    ]
    if lacking:
        problem = (
            f"{len(lacking)} of {len(train)} training questions have no answer in the graph, such"
            f" as quid {lacking[0].quid} with {lacking[0].answers[0]!r}"
        )
        if 2 * len(lacking) > len(train):
            raise InputError(f"{problem}. They were written for another graph.")
        logger.warning("%s. They are left out.", problem)
    positions = [position for position, ranges in enumerate(outputs) if ranges]
    return train.select(positions), Gold.of([outputs[position] for position in positions])


def answer_loss(scores: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """Return the cross-entropy of the gold set as a whole: any day of a gold month is right."""
    return -logsumexp_by(scores.float().log_softmax(1)[rows, columns], rows).mean()


@torch.no_grad()
def answer(model: Answerer, questions: QuestionSet, count: int = 10) -> list[list[str]]:
    """Return the best entities and time steps for each question."""
    labels = [*model.vocabulary.entities, *(step.iso() for step in model.vocabulary.steps)]
    inputs = questions.inputs(model.vocabulary)
    # In the order of their times, few batches need to aggregate any one period.
    order = inputs.times.argsort(stable=True)
    best = order.new_empty(len(order), min(count, len(labels)))
    for batch in tracked(order.split(_QUESTIONS_PER_BATCH), "batches of questions"):
        best[batch] = model(Inputs(*(part[batch] for part in inputs))).topk(best.shape[1]).indices
    return [[labels[index] for index in row] for row in best.tolist()]


def question_batches(mentions: Sequence[Mentions], size: int) -> list[Tensor]:
    """Month and year questions are batched year by year, so that a step aggregates few months.

    The other questions are dealt out in proportion, which gives every batch the same mix.
    """
    by_year, others = defaultdict(list), []
    for index in shuffled(range(len(mentions))):
        date = mentions[index].date
        if date is None or date.lstrip("-").count("-") == 2:
            others.append(index)
        else:
            by_year[date[:4]].append(index)
    coarse = [index for indices in by_year.values() for index in indices]
    progress = {
        index: rank / len(group) for group in (coarse, others) for rank, index in enumerate(group)
    }
    order = torch.tensor(sorted(progress, key=progress.__getitem__), device=job_device())
    return shuffled(order.split(size))
