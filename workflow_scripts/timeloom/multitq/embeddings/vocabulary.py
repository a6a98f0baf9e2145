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
    """The time steps are the dates that the graph's facts start or end on."""

    entities: list[str]
    relations: list[str]
    steps: list[Period]

    @classmethod
    def of(cls, facts: Sequence[Fact]) -> "Vocabulary":
        return cls(
            sorted({name for fact in facts for name in (fact.subject, fact.object) if name}),
            sorted({fact.relation for fact in facts}),
            sorted({p for fact in facts for p in (fact.start, fact.end) if p}, key=_coarse_first),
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
        """The shortest step that contains the period, or else the closest."""

        def distance(index: int) -> tuple[int, int]:
            step = self.steps[index]
            gap = max(0, step.first - period.last, period.first - step.last)
            return gap, step.last - step.first

        return min(range(len(self.steps)), key=distance)

    def number(self, facts: Sequence[Fact]) -> list[tuple[int, int, int, int, int]]:
        """Subject, relation, object, first step and last step. An unknown end adds no steps."""
        entity = self.entity_ids
        relation = {name: index for index, name in enumerate(self.relations)}
        step = {period: index for index, period in enumerate(self.steps)}
        rows = []
        for fact in facts:
            if fact.object is not None:
                first = step[fact.start]
                last = len(step) - 1 if fact.ongoing else max(first, step[fact.end or fact.start])
                triple = entity[fact.subject], relation[fact.relation], entity[fact.object]
                rows.append((*triple, first, last))
        return rows
