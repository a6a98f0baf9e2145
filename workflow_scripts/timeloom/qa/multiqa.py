"""MultiQA (Chen et al., 2023, §4) over frozen question vectors and frozen TComplEx embeddings."""

from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn

from timeloom.config import settings as config
from timeloom.kg.tcomplex import TComplEx, conjugate, multiply
from timeloom.qa.aggregation import Calendar, TimeEncoder
from timeloom.storage.tensors import read_model

NO_ENTITY = -1
_HIDDEN = 512


class Inputs(NamedTuple):
    """[batch, encoder width], [batch, 2] in the order of the text, and [batch] calendar indices."""

    questions: Tensor
    entities: Tensor
    times: Tensor


class MultiQA(nn.Module):
    entities: Tensor
    steps: Tensor

    def __init__(self, embeddings: TComplEx, encoder_width: int, settings: config.MultiQA) -> None:
        super().__init__()
        self.vocabulary = embeddings.vocabulary
        self.calendar = Calendar(self.vocabulary)
        width = embeddings.entities.shape[1]
        # At unit scale the embeddings match the position encodings that are added to them.
        for name, table in (("entities", embeddings.entities), ("steps", embeddings.steps)):
            self.register_buffer(name, table.detach() / table.detach().std(), persistent=False)
        self.question = nn.Sequential(
            nn.LayerNorm(encoder_width),
            *(nn.Linear(encoder_width, _HIDDEN), nn.GELU(), nn.Dropout(settings.dropout)),
            *(nn.Linear(_HIDDEN, _HIDDEN), nn.GELU(), nn.Dropout(settings.dropout)),
        )
        self.for_entities = nn.Linear(_HIDDEN, width)
        self.for_times = nn.Linear(_HIDDEN, width)
        self.answer_type = nn.Linear(_HIDDEN, 1)
        self.dummy_entity = nn.Parameter(torch.zeros(1, width))
        self.time = TimeEncoder(
            self.calendar, width, settings.layers, settings.heads, settings.dropout
        )

    @classmethod
    def load(cls, folder: Path, embeddings: TComplEx) -> "MultiQA":
        weights, description = read_model(folder)
        settings = config.MultiQA(**description["settings"])
        model = cls(embeddings, description["encoder_width"], settings)
        model.load_state_dict(weights)
        return model.eval()

    def forward(self, inputs: Inputs) -> Tensor:
        """[batch, entities + steps]: Eq. 6."""
        question = self.question(inputs.questions.float())
        scale = 1 / self.entities.shape[1]
        named = inputs.entities != NO_ENTITY
        first, second = torch.where(
            named[..., None], self.entities[inputs.entities], self.dummy_entity
        ).unbind(1)

        relation = multiply(
            scale * self.for_entities(question), self.time(inputs.times, self.steps)
        )
        entity_scores = multiply(first, relation) @ self.entities.T
        rows = named[:, 1].nonzero().squeeze(1)
        from_second = multiply(second[rows], relation[rows]) @ self.entities.T
        entity_scores.index_copy_(0, rows, entity_scores.index_select(0, rows).maximum(from_second))

        # Re⟨s, w ⊙ t, conj(o)⟩ is the real dot product of t with conj(s ⊙ w) ⊙ o.
        pair = multiply(conjugate(multiply(first, scale * self.for_times(question))), second)
        time_scores = pair @ self.steps.T + self.answer_type(question)
        return torch.cat([entity_scores, time_scores], dim=1)
