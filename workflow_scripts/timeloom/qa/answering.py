"""Training MultiQA, and answering with it."""

import functools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from timeloom.config import settings as config
from timeloom.kg.tcomplex import TComplEx
from timeloom.kg.vocabulary import Vocabulary
from timeloom.qa.aggregation import Calendar
from timeloom.qa.mentions import Mentions, read_mentions
from timeloom.qa.multiqa import NO_ENTITY, Inputs, MultiQA
from timeloom.qa.scoring import is_hit
from timeloom.questions.tables import Question, read_multitq
from timeloom.storage.tensors import read_tensors
from timeloom.time.reading import read_date
from timeloom.training.device import job_device
from timeloom.training.loop import History, Task, chunks, fit, shuffled
from timeloom.training.progress import tracked
from timeloom.training.run import Run
from timeloom.training.segments import joined_ranges, logsumexp_by

_QUESTIONS_PER_BATCH = 1000


@dataclass(frozen=True)
class QuestionSet:
    """Question i has the vector `vectors[vector_of[i]]`: equal texts share one."""

    questions: list[Question]
    mentions: list[Mentions]
    vectors: Tensor
    vector_of: Tensor

    @classmethod
    def read(cls, questions: Path, mentions: Path, vectors: Path) -> "QuestionSet":
        return cls(read_multitq(questions), read_mentions(mentions), **read_tensors(vectors))

    def head(self, count: int) -> "QuestionSet":
        parts = self.questions[:count], self.mentions[:count], self.vectors, self.vector_of[:count]
        return QuestionSet(*parts)

    def inputs(self, vocabulary: Vocabulary) -> Inputs:
        """The model's inputs, on the job's device. Entities past the second are left out."""
        calendar, ids = Calendar(vocabulary), vocabulary.entity_ids
        time_index = functools.cache(lambda date: calendar.index(date and read_date(date)))
        entities = [
            [*(ids[name] for name in mentions.entities), NO_ENTITY, NO_ENTITY][:2]
            for mentions in self.mentions
        ]
        times = [time_index(mentions.date) for mentions in self.mentions]
        parts = self.vectors[self.vector_of], torch.tensor(entities), torch.tensor(times)
        return Inputs(*(part.to(job_device()) for part in parts))


def train_multiqa(
    embeddings: TComplEx, train: QuestionSet, dev: QuestionSet, settings: config.MultiQA, run: Run
) -> tuple[MultiQA, History]:
    vocabulary = embeddings.vocabulary
    inputs, dev = train.inputs(vocabulary), dev.head(settings.dev_questions)
    answer_range = functools.cache(functools.partial(_answer_range, vocabulary))
    gold = [[answer_range(a, q.answer_type) for a in q.answers] for q in train.questions]

    def loss(model: MultiQA, batch: Sequence[int]) -> Tensor:
        rows = torch.tensor(batch, device=job_device())
        scores = model(Inputs(*(part[rows] for part in inputs)))
        return answer_loss(scores, [gold[index] for index in batch])

    def dev_score(model: MultiQA) -> float:
        pairs = zip(answer(model, dev, count=1), dev.questions, strict=True)
        return sum(is_hit(best, question.answers) for best, question in pairs) / len(dev.questions)

    task = Task(
        build=lambda: MultiQA(embeddings, train.vectors.shape[1], settings),
        batches=lambda: _batches(train.mentions, settings.batch_size),
        loss=loss,
        dev_score=dev_score,
    )
    return fit(task, settings, run)


def answer_loss(scores: Tensor, gold: Sequence[Sequence[range]]) -> Tensor:
    """Cross-entropy of the gold set as a whole: any day of a gold month is right."""
    spans = [(row, span.start, len(span)) for row, own in enumerate(gold) for span in own]
    rows, starts, lengths = torch.tensor(spans, device=scores.device).T
    rows, columns = rows.repeat_interleave(lengths), joined_ranges(starts, lengths)
    return -logsumexp_by(scores.log_softmax(1)[rows, columns], rows).mean()


@torch.no_grad()
def answer(model: MultiQA, questions: QuestionSet, count: int = 10) -> list[list[str]]:
    """The best entities and time steps for each question."""
    labels = [*model.vocabulary.entities, *(step.iso() for step in model.vocabulary.steps)]
    parts = [part.split(_QUESTIONS_PER_BATCH) for part in questions.inputs(model.vocabulary)]
    answers = []
    for batch in tracked(list(zip(*parts, strict=True)), "batches of questions"):
        best = model(Inputs(*batch)).topk(min(count, len(labels))).indices
        answers += [[labels[index] for index in row] for row in best.tolist()]
    return answers


def _answer_range(vocabulary: Vocabulary, gold: str, answer_type: str | None) -> range:
    """The model's outputs that count as this answer."""
    if answer_type != "time":
        return range(vocabulary.entity_ids[gold], vocabulary.entity_ids[gold] + 1)
    steps, offset = vocabulary.steps_within(read_date(gold)), len(vocabulary.entities)
    return range(offset + steps.start, offset + steps.stop)


def _batches(mentions: Sequence[Mentions], size: int) -> list[Sequence[int]]:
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
    places = {i: rank / len(group) for group in (coarse, others) for rank, i in enumerate(group)}
    return shuffled(chunks(sorted(places, key=places.__getitem__), size))
