"""The best choice of one parent for each node that has no cycle (Chu-Liu/Edmonds)."""

import math
from collections import defaultdict
from collections.abc import Mapping

Scores = Mapping[int, Mapping[int, float]]


def best_parents(scores: Scores) -> dict[int, int]:
    """`scores[child][parent]` over each child's candidates. A parent with no entry is a root.

    Every child must be able to reach a root. All cycles of a round are contracted at once, which
    keeps long documents far cheaper than with networkx's implementation.
    """
    rounds = []
    while True:
        parents = {child: max(own, key=own.__getitem__) for child, own in scores.items()}
        group = _cycle_groups(parents)
        if not group:
            break
        contracted: dict[int, dict[int, float]] = defaultdict(dict)
        origins = {}
        for child, own in scores.items():
            into = group.get(child, child)
            options = contracted[into]
            for parent, score in own.items():
                source, gain = group.get(parent, parent), score - own[parents[child]]
                if source != into and gain > options.get(source, -math.inf):
                    options[source], origins[into, source] = gain, (child, parent)
        rounds.append((parents, origins))
        scores = contracted
    for greedy, origins in reversed(rounds):
        parents = greedy | dict(origins[edge] for edge in parents.items())
    return parents


def _cycle_groups(parents: Mapping[int, int]) -> dict[int, int]:
    """For each node on a cycle, the node that stands for that cycle."""
    reached_from: dict[int, int] = {}
    group = {}
    for start in parents:
        node = start
        while node in parents and node not in reached_from:
            reached_from[node], node = start, parents[node]
        if reached_from.get(node) == start:
            leader = node
            while node not in group:
                group[node], node = leader, parents[node]
    return group
