"""Settings of the small model, which timelines use by default."""

from typing import Annotated

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt

from timeloom.config.base import Dropout, Training


class Distillation(Training):
    """The small encoder and its heads, trained jointly on gold labels and on the large heads."""

    model: str = "sentence-transformers/all-MiniLM-L6-v2"
    """The BERT-like model to start from."""
    window: Annotated[int, Field(ge=8)] = 192
    """The usual number of word pieces in a window. It may grow to keep a sentence whole."""
    epochs: PositiveInt = 6
    batch_size: PositiveInt = 600
    """The words in a step, unless one document has more."""
    learning_rate: PositiveFloat = 1e-3
    """The heads' highest learning rate."""
    encoder_learning_rate: PositiveFloat = 3e-4
    """The encoder's highest learning rate."""
    weight_decay: NonNegativeFloat = 0.01
    mixed_precision: bool = True
    """Whether the encoder uses bfloat16 where the GPU or the processor supports it."""
    imitation_weight: NonNegativeFloat = 3.0
    """The weight of giving each head the input that its teacher gets, on every word."""
    graph_members: PositiveInt = 2
    """How many of the teacher's parsers the small model keeps."""
    feature_dropout: Dropout = 0.1
    """The dropout on the encoder's vectors, for the tagger and the parser."""
