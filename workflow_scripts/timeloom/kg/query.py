"""Queries over a temporal graph."""

from typing import Literal, NamedTuple

from timeloom.time.period import Granularity, Period

Asked = Literal["subject", "object", "time"]
Constraint = Literal["in", "before", "after"]
Order = Literal["first", "last"]


class Query(NamedTuple):
    """One relation with its constraints.

    Whichever of `subject` and `object` is left out is asked for. With both, the time is asked for.
    `constraint` refers to `period`, or to the earliest fact that has `anchor` in the role that is
    asked for. `granularity` is the unit of a time answer, or of "in the same ... as" the anchor.
    """

    subject: str | None
    relation: str
    object: str | None
    constraint: Constraint | None = None
    period: Period | None = None
    anchor: str | None = None
    order: Order | None = None
    granularity: Granularity = "day"

    @property
    def asked(self) -> Asked:
        if self.subject is None:
            return "subject"
        return "object" if self.object is None else "time"

    @property
    def entities(self) -> list[str]:
        return [name for name in (self.subject, self.object, self.anchor) if name is not None]

    def without_time_constraints(self) -> "Query":
        return Query(self.subject, self.relation, self.object, granularity=self.granularity)

    def about_anchor(self) -> "Query":
        """Return the query that asks when the anchor itself had such a fact."""
        subject, target = self.subject or self.anchor, self.object or self.anchor
        return Query(subject, self.relation, target, granularity=self.granularity)
