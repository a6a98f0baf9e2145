"""Settings of `ask` and of its relation encoder."""

from typing import Annotated

from pydantic import (
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
)

from timeloom.config.base import Folder, Section, Training


class RelationEncoder(Training):
    """An epoch is `steps` batches of new examples, each of `batch_size` meanings."""

    epochs: PositiveInt = 10
    steps: PositiveInt = 300
    batch_size: Annotated[int, Field(ge=2, le=256)] = 48
    learning_rate: PositiveFloat = 2e-3
    max_gradient_norm: PositiveFloat | None = 1.0
    rank: PositiveInt = 32
    pretrained_weight: NonNegativeFloat = 1.5


class Ask(Section):
    """`encoder` is the pretrained model that the adapter was, or is to be, trained over."""

    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    adapter: Folder | None = None
    questions_per_wording: PositiveInt = 3
