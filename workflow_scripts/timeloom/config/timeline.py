"""Settings of timelines."""

from pydantic import PositiveInt

from timeloom.config.base import DateOrder, Encoding, Fraction, OptionalDay, Section


class Timeline(Section):
    """Timelines of documents."""

    link_threshold: Fraction = 0.8
    """The lowest probability at which a link of the graph dates an event."""
    shard_files: PositiveInt = 32
    """The most files in one job. In JSON Lines or a mailbox, each 8 kB count as a file."""


class TimelineReading(Timeline):
    date: OptionalDay = None
    date_order: DateOrder | None = None
    encoding: Encoding | None = None
