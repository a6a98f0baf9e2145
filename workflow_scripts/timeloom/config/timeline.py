"""Settings of timelines."""

from pydantic import (
    PositiveInt,
)

from timeloom.config.base import DateOrder, Encoding, Fraction, OptionalDay, Section


class Timeline(Section):
    """`link_threshold` is the least probability of a link along which a date is carried."""

    link_threshold: Fraction = 0.8
    shard_files: PositiveInt = 32


class TimelineReading(Timeline):
    date: OptionalDay = None
    date_order: DateOrder | None = None
    encoding: Encoding | None = None
