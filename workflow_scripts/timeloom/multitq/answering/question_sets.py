"""Questions as the models take them: vectors, linked entities, a time, and gold outputs."""

import functools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from timeloom.multitq.answering.aggregation import Calendar
from timeloom.multitq.answering.answerer import NO_ENTITY, Inputs
from timeloom.multitq.answering.mentions import Mentions, read_mentions
from timeloom.multitq.answering.scoring import plain_name
from timeloom.multitq.embeddings.vocabulary import Vocabulary
from timeloom.multitq.questions.tables import Question, read_multitq
from timeloom.storage.tensors import read_tensors
from timeloom.time.reading import read_date
from timeloom.training.device import job_device
from timeloom.training.segments import joined_ranges


class Gold(NamedTuple):
    """The right outputs for each question.

    Question i has `counts[i]` rows of `spans`, starting at `offsets[i]`. A row is the first of some
    consecutive outputs and their number.
    """

    offsets: Tensor
    counts: Tensor
    spans: Tensor

    @classmethod
    def of(cls, outputs: Sequence[Sequence[range]]) -> "Gold":
        counts = torch.tensor([len(ranges) for ranges in outputs], device=job_device())
        spans = [(span.start, len(span)) for ranges in outputs for span in ranges]
        return cls(counts.cumsum(0) - counts, counts, torch.tensor(spans, device=job_device()))

    def cells(self, batch: Tensor) -> tuple[Tensor, Tensor]:
        """Return the rows and columns of the right answers among the batch's scores."""
        counts = self.counts[batch]
        starts, lengths = self.spans[joined_ranges(self.offsets[batch], counts)].T
        rows = torch.repeat_interleave(counts).repeat_interleave(lengths)
        return rows, joined_ranges(starts, lengths)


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

    def __len__(self) -> int:
        return len(self.questions)

    def select(self, positions: Sequence[int]) -> "QuestionSet":
        return QuestionSet(
            [self.questions[position] for position in positions],
            [self.mentions[position] for position in positions],
            self.vectors,
            self.vector_of[list(positions)],
        )

    def sample(self, count: int, seed: int) -> "QuestionSet":
        """Return a random subset. With the same seed, a smaller sample is part of a larger one."""
        order = torch.randperm(len(self), generator=torch.Generator().manual_seed(seed))
        return self.select(order[:count].sort().values.tolist())

    def positions_at(self, granularity: str) -> list[int]:
        return [
            position
            for position, question in enumerate(self.questions)
            if question.time_level == granularity
        ]

    def inputs(self, vocabulary: Vocabulary) -> Inputs:
        """Return the model's inputs on the job's device. Entities after the second are left out."""
        calendar, ids = Calendar(vocabulary), vocabulary.entity_ids
        time_index = functools.cache(lambda date: calendar.index(date and read_date(date)))
        entities = [
            [*(ids[name] for name in mentions.entities), NO_ENTITY, NO_ENTITY][:2]
            for mentions in self.mentions
        ]
        times = [time_index(mentions.date) for mentions in self.mentions]
        parts = self.vectors[self.vector_of], torch.tensor(entities), torch.tensor(times)
        return Inputs(*(part.to(job_device()) for part in parts))

    def gold_outputs(self, vocabulary: Vocabulary) -> list[list[range]]:
        """Return each question's right outputs, of which there are none if the graph lacks them."""
        exact = vocabulary.entity_ids
        plain = {plain_name(name): index for name, index in exact.items()}

        @functools.cache
        def outputs(answer: str, answer_type: str | None) -> range:
            entity = exact.get(answer, plain.get(plain_name(answer)))
            if answer_type != "time" and entity is not None:
                return range(entity, entity + 1)
            if answer_type != "entity":
                with suppress(ValueError):
                    steps = vocabulary.steps_within(read_date(answer))
                    return range(len(exact) + steps.start, len(exact) + steps.stop)
            return range(0)

        gold = []
        for question in self.questions:
            ranges = (outputs(answer, question.answer_type) for answer in question.answers)
            gold.append(list(dict.fromkeys(span for span in ranges if span)))
        return gold
