"""Settings of timelines."""

from pydantic import PositiveFloat, PositiveInt

from timeloom.config.base import (
    DateOrder,
    Dropout,
    Encoding,
    Fraction,
    OptionalDay,
    Section,
    Training,
    Width,
)


class Timeline(Section):
    """Timelines of documents."""

    link_threshold: Fraction = 0.8
    """The lowest probability at which a link of the graph dates an event."""
    shard_files: PositiveInt = 32
    """The most files in one job. In JSON Lines or a mailbox, each 8 kB count as a file."""


class Dates(Training):
    """The network that chooses each event's likeliest date."""

    epochs: PositiveInt = 5
    batch_size: PositiveInt = 4
    learning_rate: PositiveFloat = 3e-3
    members: PositiveInt = 3
    """The networks whose probabilities are averaged."""
    hidden: Width = 64
    """Each network's width."""
    dropout: Dropout = 0.2
    """The dropout of its states."""
    vector_dropout: Dropout = 0.75
    """The dropout of the encoder's vectors. It is high, since the encoder saw the same labels."""
    vector_scale: PositiveFloat = 0.04
    """The deviation to which those vectors are scaled."""
    threshold: Fraction = 0.05
    """The lowest probability, before calibration, at which an event is given a date."""


class TimelineReading(Timeline):
    date: OptionalDay = None
    date_order: DateOrder | None = None
    encoding: Encoding | None = None
