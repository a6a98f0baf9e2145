"""What a graph holds (MultiTQ's Table 2)."""

from collections.abc import Sequence
from typing import Any

from timeloom.kg.facts import Fact


def graph_statistics(facts: Sequence[Fact]) -> dict[str, Any]:
    """Semantic complexity is the mean number of relations that an entity takes part in (Eq. 1)."""
    # In the order of memory, which a set would lose.
    distinct = dict.fromkeys(facts)
    roles = {(name, f.relation) for f in distinct for name in (f.subject, f.object) if name}
    entities = {name for name, _ in roles}
    periods = {period for fact in distinct for period in (fact.start, fact.end) if period}
    return {
        "facts": len(facts),
        "repeated": len(facts) - len(distinct),
        "without_object": sum(fact.object is None for fact in facts),
        "entities": len(entities),
        "relations": len({relation for _, relation in roles}),
        "timestamps": len(periods),
        "first": min(periods).iso(),
        "last": max(periods, key=lambda period: (period.last, period.first)).iso(),
        "semantic_complexity": len(roles) / len(entities),
    }
