"""A time expression with its value."""

from dataclasses import dataclass

from timeloom.time.timex.values import Bounds


@dataclass(frozen=True)
class Timex:
    """`type`, `value` and `mod` are TimeML's. `bounds` says when something at that time happened.

    One that is counted from something has an `offset` ("within 10 days of") and a `trigger`
    ("notice"). A date that `is_trigger` of another is not the time of the event around it.
    """

    start: int
    end: int
    type: str
    value: str
    bounds: Bounds
    ambiguous: bool = False
    mod: str | None = None
    offset: str | None = None
    trigger: str | None = None
    is_trigger: bool = False
