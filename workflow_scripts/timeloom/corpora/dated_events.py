"""Texts whose events have gold dates, whichever corpus they come from."""

from datetime import date
from typing import NamedTuple

from timeloom.time.grammar.values import Bounds


class DatedEvent(NamedTuple):
    """An event's span of characters. Its `period` is open if the corpus gives it no date.

    `anchor` is its time in EventTime's notation, where the corpus has that.
    """

    start: int
    end: int
    period: Bounds
    anchor: str | None = None


class DatedText(NamedTuple):
    name: str
    split: str
    text: str
    written: date | None
    events: list[DatedEvent]
