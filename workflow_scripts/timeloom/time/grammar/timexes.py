"""A time expression with its value."""

from dataclasses import dataclass

from timeloom.time.grammar.values import Bounds
from timeloom.time.period import Period

_FIRST_DAY, _LAST_DAY = Period.of(1).first, Period.of(9999).last


@dataclass(frozen=True)
class Timex:
    """`type`, `value` and `mod` are TimeML's. `covers` has the days that the words allow.

    One that is counted from something has an `offset` ("within 10 days of") and a `trigger`
    ("notice"). A date that `is_trigger` of another is not the time of the event around it.
    """

    start: int
    end: int
    type: str
    value: str
    covers: Bounds
    ambiguous: bool = False
    mod: str | None = None
    offset: str | None = None
    trigger: str | None = None
    is_trigger: bool = False

    @property
    def bounds(self) -> Bounds:
        """When something at this time happened. A year BC sets none, as no stored date holds it."""
        days = [day for day in self.covers.days if day is not None]
        return self.covers if all(_FIRST_DAY <= day <= _LAST_DAY for day in days) else Bounds()
