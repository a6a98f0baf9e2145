"""Which queries make good benchmark questions (MultiTQ §3.2.3)."""

import functools
from collections.abc import Collection

from timeloom.kg.executor import Graph, Result
from timeloom.kg.query import Query
from timeloom.time.period import GRANULARITIES, period_around

REASONS = ("no_answer", "undecided", "too_many_answers", "pseudo_temporal", "unclear_anchor")


class Filters:
    """Rejects unsuitable queries. `starts` has the days on which the graph's facts begin."""

    def __init__(self, graph: Graph, starts: Collection[int], max_answers: int) -> None:
        self._graph, self._max_answers = graph, max_answers
        # If all facts are from 2014, a question that asks for the year is trivial.
        self._trivial_units = {
            unit for unit in GRANULARITIES if len({period_around(day, unit) for day in starts}) == 1
        }
        self._answer_count = functools.cache(lambda query: len(graph.execute(query).answers))

    def rejection_reason(self, query: Query, result: Result) -> str | None:
        """Return the first of REASONS that applies, or None for a good query."""
        if not result.answers:
            return "no_answer"
        if result.undecided:
            return "undecided"
        if len(result.answers) > self._max_answers:
            return "too_many_answers"
        # A constraint only ever removes answers, so equal counts mean equal answers.
        constrained = query.constraint or query.order
        if constrained and len(result.answers) == self._answer_count(
            query.without_time_constraints()
        ):
            return "pseudo_temporal"
        if query.asked == "time" and query.granularity in self._trivial_units:
            return "pseudo_temporal"
        if query.anchor is not None and self._anchor_is_unclear(query, result):
            return "unclear_anchor"
        return None

    def _anchor_is_unclear(self, query: Query, result: Result) -> bool:
        """Tell whether the anchor is an answer itself, or has facts in several periods."""
        if query.constraint != "in":
            return query.anchor in result.answers
        return self._answer_count(query.about_anchor()) > 1
