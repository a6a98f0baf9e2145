"""Settings of `ask` and of its relation encoder."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from timeloom.config.base import Folder, Section, Training


class RelationEncoder(Training):
    """The training of the adapter with which `ask` matches words to relations."""

    epochs: PositiveInt = 10
    steps: PositiveInt = 300
    """The batches of new examples in an epoch."""
    batch_size: Annotated[int, Field(ge=2, le=256)] = 48
    """The meanings in a step."""
    learning_rate: PositiveFloat = 2e-3
    max_gradient_norm: PositiveFloat | None = 1.0
    rank: PositiveInt = 32
    """The adapter's rank."""
    pretrained_weight: NonNegativeFloat = 1.5
    """The weight of the loss that keeps each meaning near its pretrained vector."""


class Ask(Section):
    """`ask` within the workflow."""

    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    """all-MiniLM-L6-v2 or a copy. Another BERT sentence encoder needs an adapter of its own."""
    adapter: Folder | None = None
    """An adapter that you trained, like `--adapter` in `timeloom ask`."""
    questions_per_wording: PositiveInt = 3
    """The answerable probes for each natural wording."""
