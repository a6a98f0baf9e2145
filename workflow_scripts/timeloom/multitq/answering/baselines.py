"""The parts in which the paper's baselines (§5.1) differ from MultiQA.

A baseline is a time module, which turns each question's date into a vector, or a subclass of
`Answerer` that overrides `score`. `systems.py` puts the parts together.
"""

from typing import Any

import torch
from torch import Tensor, nn

from timeloom.multitq.answering.aggregation import Calendar
from timeloom.multitq.answering.answerer import HIDDEN, Answerer
from timeloom.multitq.embeddings.vocabulary import Vocabulary


class RandomStep(nn.Module):
    """CronKGQA's time: a month or year stands for one of its days, drawn at random."""

    spans: Tensor

    def __init__(self, vocabulary: Vocabulary, width: int) -> None:
        super().__init__()
        count = len(vocabulary.steps)
        coarse = map(vocabulary.steps_within, Calendar(vocabulary).periods[count:])
        spans = [
            *((step, 1) for step in range(count)),
            *((span.start, len(span)) for span in coarse),
        ]
        self.register_buffer("spans", torch.tensor([*spans, (count, 1)]), persistent=False)
        self.undated_shift = nn.Parameter(torch.zeros(1, width))

    def forward(self, times: Tensor, steps: Tensor) -> Tensor:
        # Answering draws from a fixed stream, so that it gives the same answers each time.
        generator = None if self.training else torch.Generator(steps.device).manual_seed(0)
        draws = torch.rand(len(times), generator=generator, device=steps.device)
        starts, lengths = self.spans[times].T
        drawn = starts + (draws * lengths).long()
        undated = steps.mean(0, keepdim=True) + self.undated_shift
        dated = drawn < len(steps)
        return torch.where(dated[:, None], steps[drawn.where(dated, 0)], undated)


class NoTime(nn.Module):
    """EmbedKGQA's time: 1 + 0i, which leaves ComplEx's score."""

    def forward(self, times: Tensor, steps: Tensor) -> Tensor:
        one = steps.new_zeros(len(times), steps.shape[1])
        one[:, : steps.shape[1] // 2] = 1
        return one


class Projection(Answerer):
    """BERT and its kin: the question, entities and time are joined, projected and compared."""

    def __init__(self, *shared: Any) -> None:
        super().__init__(*shared)
        self.projection = nn.Linear(HIDDEN + 3 * self.width, self.width)

    def score(self, questions: Tensor, entities: Tensor, times: Tensor) -> Tensor:
        question = self.question(questions.float())
        joined = torch.cat([question, *self.entity_vectors(entities), times], dim=1)
        query = self.projection(joined) / self.width**0.5
        time_scores = torch.addmm(self.answer_type(question), query, self.steps.T)
        return torch.cat([query @ self.entities.T, time_scores], dim=1)
