"""Which queries make good benchmark questions (MultiTQ §3.2.3)."""

import functools
from collections.abc import Collection

from timeloom.kg.executor import Graph, Result
from timeloom.kg.query import Query
from timeloom.time.period import GRANULARITIES, period_around

REASONS = ("no_answer", "undecided", "too_many_answers", "pseudo_temporal", "unclear_anchor")


class Filters:
    """`starts` are the days on which the graph's facts begin."""

    def __init__(self, graph: Graph, starts: Collection[int], max_answers: int) -> None:
        self._graph, self._max_answers = graph, max_answers
        # Nobody needs a graph of 2014 to say in which year something in it happened.
        self._foregone = {
            unit for unit in GRANULARITIES if len({period_around(day, unit) for day in starts}) == 1
        }
        self._count = functools.cache(lambda query: len(graph.execute(query).answers))

    def objection(self, query: Query, result: Result) -> str | None:
        """The first of REASONS that applies."""
        if not result.answers:
            return "no_answer"
        if result.undecided:
            return "undecided"
        if len(result.answers) > self._max_answers:
            return "too_many_answers"
        # A constraint only ever removes answers, so equal counts mean equal answers.
        constrained = query.constraint or query.order
        if constrained and len(result.answers) == self._count(query.without_time_constraints()):
            return "pseudo_temporal"
        if query.asked == "time" and query.granularity in self._foregone:
            return "pseudo_temporal"
        if query.anchor is not None and self._anchor_is_unclear(query, result):
            return "unclear_anchor"
        return None

    def _anchor_is_unclear(self, query: Query, result: Result) -> bool:
        """Nobody answers "who came after Y?" with Y, or can tell which of Y's months is meant."""
        if query.constraint != "in":
            return query.anchor in result.answers
        return self._count(query.about_anchor()) > 1
