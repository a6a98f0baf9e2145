"""What a graph holds (MultiTQ's Table 2)."""

from collections.abc import Sequence
from typing import Any

from timeloom.kg.facts import UNKNOWN_START, Fact


def graph_statistics(facts: Sequence[Fact]) -> dict[str, Any]:
    """Count a graph's facts, entities, relations and timestamps.

    Semantic complexity is the mean number of relations that an entity takes part in (Eq. 1).
    """
    # A dict keeps the facts in their order in memory, so it is faster to go through than a set.
    distinct = dict.fromkeys(facts)
    participations = {
        (name, fact.relation) for fact in distinct for name in (fact.subject, fact.object) if name
    }
    entities = {name for name, _ in participations}
    periods = {period for fact in distinct for period in (fact.start, fact.end) if period}
    periods.discard(UNKNOWN_START)
    return {
        "facts": len(facts),
        "repeated": len(facts) - len(distinct),
        "without_object": sum(fact.object is None for fact in facts),
        "entities": len(entities),
        "relations": len({relation for _, relation in participations}),
        "timestamps": len(periods),
        "first": min(periods).iso(),
        "last": max(periods, key=lambda period: (period.last, period.first)).iso(),
        "semantic_complexity": len(participations) / len(entities),
    }
