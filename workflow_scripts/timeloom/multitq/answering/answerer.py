"""What MultiQA and its baselines share: frozen embeddings, and layers over the question."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from timeloom.multitq.embeddings.vocabulary import Vocabulary

NO_ENTITY = -1
HIDDEN = 512


class Inputs(NamedTuple):
    """A batch of questions.

    `questions` has their vectors [batch, encoder width], `entities` their linked entities in the
    order of the text [batch, 2], and `times` their calendar indices [batch].
    """

    questions: Tensor
    entities: Tensor
    times: Tensor


class Answerer(nn.Module):
    """Scores every entity, then every time step. `time` maps calendar indices to vectors."""

    entities: Tensor
    steps: Tensor

    def __init__(
        self,
        vocabulary: Vocabulary,
        entities: Tensor,
        steps: Tensor,
        time: nn.Module,
        encoder_width: int,
        dropout: float,
    ) -> None:
        super().__init__()
        self.vocabulary, self.time = vocabulary, time
        self.width, self.encoder_width = entities.shape[1], encoder_width
        # At unit scale the embeddings match the position encodings that are added to them.
        for name, table in (("entities", entities), ("steps", steps)):
            self.register_buffer(name, table.detach() / table.detach().std(), persistent=False)
        self.question = nn.Sequential(
            nn.LayerNorm(encoder_width),
            *(nn.Linear(encoder_width, HIDDEN), nn.GELU(), nn.Dropout(dropout)),
            *(nn.Linear(HIDDEN, HIDDEN), nn.GELU(), nn.Dropout(dropout)),
        )
        self.answer_type = nn.Linear(HIDDEN, 1)
        self.dummy_entity = nn.Parameter(torch.zeros(1, self.width))

    def forward(self, inputs: Inputs) -> Tensor:
        """Return the scores [batch, entities + steps]."""
        return self.score(inputs.questions, inputs.entities, self.time(inputs.times, self.steps))

    def score(self, questions: Tensor, entities: Tensor, times: Tensor) -> Tensor:
        """As `forward`, from the vectors of the questions' times: [batch, width]."""
        raise NotImplementedError

    def entity_vectors(self, entities: Tensor) -> tuple[Tensor, ...]:
        """Return the vectors of the questions' first entities, and those of their second."""
        present = (entities != NO_ENTITY)[..., None]
        return torch.where(present, self.entities[entities], self.dummy_entity).unbind(1)
