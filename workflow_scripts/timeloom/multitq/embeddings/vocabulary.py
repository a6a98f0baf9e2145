"""The numbering of a graph's entities, relations and time steps."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from timeloom.kg.facts import Fact
from timeloom.time.period import Period
from timeloom.time.reading import read_date


def _coarse_first(period: Period) -> tuple[int, int]:
    """With this order, the steps inside any calendar period are consecutive."""
    return period.first, -period.last


@dataclass(frozen=True)
class Vocabulary:
    """A graph's entities, relations and time steps: the dates on which its facts start or end."""

    entities: list[str]
    relations: list[str]
    steps: list[Period]

    @classmethod
    def of(cls, facts: Sequence[Fact]) -> "Vocabulary":
        return cls(
            sorted({name for fact in facts for name in (fact.subject, fact.object) if name}),
            sorted({fact.relation for fact in facts}),
            sorted(
                {date for fact in facts for date in (fact.start, fact.end) if date},
                key=_coarse_first,
            ),
        )

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> "Vocabulary":
        return cls(content["entities"], content["relations"], [*map(read_date, content["steps"])])

    def to_json(self) -> dict[str, Any]:
        steps = [step.iso() for step in self.steps]
        return {"entities": self.entities, "relations": self.relations, "steps": steps}

    @cached_property
    def entity_ids(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.entities)}

    def steps_within(self, period: Period) -> range:
        start = bisect_left(self.steps, _coarse_first(period), key=_coarse_first)
        return range(start, bisect_left(self.steps, period.last + 1, key=lambda step: step.first))

    def nearest_step(self, period: Period) -> int:
        """Return the shortest step that contains the period, or else the closest step."""

        def distance(index: int) -> tuple[int, int]:
            step = self.steps[index]
            gap = max(0, step.first - period.last, period.first - step.last)
            return gap, step.last - step.first

        return min(range(len(self.steps)), key=distance)

    def fact_ids(self, facts: Sequence[Fact]) -> list[tuple[int, int, int, int, int]]:
        """Return each fact as the ids of its subject, relation, object, first step and last step.

        A fact with an unknown end covers only the step of its start.
        """
        entity_ids = self.entity_ids
        relation_ids = {name: index for index, name in enumerate(self.relations)}
        step_ids = {period: index for index, period in enumerate(self.steps)}
        rows = []
        for fact in facts:
            if fact.object is not None:
                first = step_ids[fact.start]
                last = (
                    len(step_ids) - 1
                    if fact.ongoing
                    else max(first, step_ids[fact.end or fact.start])
                )
                triple = (
                    entity_ids[fact.subject],
                    relation_ids[fact.relation],
                    entity_ids[fact.object],
                )
                rows.append((*triple, first, last))
        return rows
