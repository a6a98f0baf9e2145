"""MultiQA's answer scoring (Chen et al., 2023, §4.3), which CronKGQA and EmbedKGQA share."""

from typing import Any

import torch
from torch import Tensor, nn

from timeloom.multitq.answering.answerer import HIDDEN, NO_ENTITY, Answerer
from timeloom.multitq.embeddings.tcomplex import conjugate, multiply


class ComplexScoring(Answerer):
    """The question stands in for the relation in TComplEx's score."""

    def __init__(self, *shared: Any) -> None:
        super().__init__(*shared)
        self.for_entities = nn.Linear(HIDDEN, self.width)
        self.for_times = nn.Linear(HIDDEN, self.width)

    def score(self, questions: Tensor, entities: Tensor, times: Tensor) -> Tensor:
        """Return the entity scores and the time scores of Eq. 6."""
        question, (first, second) = self.question(questions.float()), self.entity_vectors(entities)
        relation = multiply(self.for_entities(question) / self.width, times)
        entity_scores = multiply(first, relation) @ self.entities.T
        rows = (entities[:, 1] != NO_ENTITY).nonzero().squeeze(1)
        from_first, from_second = (
            entity_scores.index_select(0, rows),
            multiply(second[rows], relation[rows]) @ self.entities.T,
        )
        # max(a, b) is a + relu(b - a), which updates the rows in place.
        entity_scores.index_add_(0, rows, (from_second - from_first).relu_())

        # Re⟨s, w ⊙ t, conj(o)⟩ is the real dot product of t with conj(s ⊙ w) ⊙ o.
        pair = multiply(conjugate(multiply(first, self.for_times(question) / self.width)), second)
        time_scores = torch.addmm(self.answer_type(question), pair, self.steps.T)
        return torch.cat([entity_scores, time_scores], dim=1)
