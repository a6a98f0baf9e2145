"""Why a first answer is wrong (MultiTQ's App. A.5), judged by the query behind the question."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, get_args

from timeloom.kg.executor import Graph
from timeloom.kg.facts import Fact, distinct_facts_with_object
from timeloom.kg.query import Query
from timeloom.multitq.answering.mentions import Mentions
from timeloom.multitq.answering.scoring import is_hit

Cause = Literal["linking", "answer_type", "time_constraint", "relation", "no_such_fact"]
CAUSES: tuple[Cause, ...] = get_args(Cause)


def entities_are_right(query: Query, mentions: Mentions) -> bool:
    return set(query.entities) == set(mentions.entities)


def date_is_right(query: Query, mentions: Mentions) -> bool:
    return (query.period and query.period.iso()) == mentions.date


class Diagnosis:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self._graph = Graph(facts)
        self._relations: dict[tuple[str | None, str | None], set[str]] = defaultdict(set)
        for fact in distinct_facts_with_object(facts):
            self._relations[fact.subject, fact.object].add(fact.relation)
        self._entities = {name for pair in self._relations for name in pair}

    def cause(self, query: Query, mentions: Mentions, wrong_answer: str) -> Cause:
        """Return the first of CAUSES that applies."""
        if not (entities_are_right(query, mentions) and date_is_right(query, mentions)):
            return "linking"
        if (wrong_answer in self._entities) == (query.asked == "time"):
            return "answer_type"
        if self._supports(query.without_time_constraints(), wrong_answer):
            return "time_constraint"
        one, other = query.subject or wrong_answer, query.object or wrong_answer
        links = [
            Query(subject, relation, target, granularity=query.granularity)
            for subject, target in ((one, other), (other, one))
            for relation in self._relations.get((subject, target), ())
        ]
        if any(query.asked != "time" or self._supports(link, wrong_answer) for link in links):
            return "relation"
        return "no_such_fact"

    def _supports(self, query: Query, answer: str) -> bool:
        return is_hit([answer], self._graph.execute(query).answers)
