"""The maximum spanning arborescence: each node's best parent, without a cycle (Chu-Liu/Edmonds)."""

import heapq
from collections.abc import Hashable, Mapping

from networkx.utils import UnionFind

Scores = Mapping[int, Mapping[int, float]]


class _Group:
    """A node, or a contracted cycle of groups, with the edges that could give it a parent.

    `options` is a heap of (cost less `offset`, child, parent), where a cost is a negated score.
    `child` and `parent` are the edge that the group took, and `enclosing` is the group that it was
    contracted into.
    """

    def __init__(self, options: list[tuple[float, int, int]], offset: float = 0.0) -> None:
        self.options, self.offset = options, offset
        self.child = self.parent = 0
        self.enclosing: _Group | None = None

    @classmethod
    def contracting(cls, cycle: "list[_Group]") -> "_Group":
        """Merge a cycle. Smaller heaps go into the largest, so an edge moves only a few times."""
        largest = max(cycle, key=lambda member: len(member.options))
        group = cls(largest.options, largest.offset)
        for member in cycle:
            if member is not largest:
                for cost, child, parent in member.options:
                    shifted_cost = cost + member.offset - group.offset
                    heapq.heappush(group.options, (shifted_cost, child, parent))
            member.enclosing, member.options = group, []
        return group


def best_parents(scores: Scores) -> dict[int, int]:
    """Return each child's parent in the tree with the highest total score.

    `scores[child][parent]` covers each child's candidates. A parent with no entry is a root, and
    every child must be able to reach one. This is Tarjan's (1977) form of the algorithm, in which
    contracting a cycle costs only that cycle's edges: a long document has thousands of nested
    cycles.
    """
    leaves = {
        child: _Group(sorted((-score, child, parent) for parent, score in candidates.items()))
        for child, candidates in scores.items()
    }
    contracted, connected = UnionFind(), UnionFind()
    outermost: dict[Hashable, _Group] = dict(leaves.items())
    groups = list(leaves.values())
    # Each contraction adds a group for this loop to reach.
    for group in groups:
        while True:
            cost, group.child, group.parent = heapq.heappop(group.options)
            if contracted[group.child] != contracted[group.parent]:
                break
        # From here on, an edge costs what it would lose against this one.
        group.offset = -cost
        if connected[group.child] != connected[group.parent]:
            connected.union(group.child, group.parent)
            continue
        cycle = [group]
        while (above := outermost[contracted[cycle[-1].parent]]) is not group:
            cycle.append(above)
        contracted.union(*(member.child for member in cycle))
        groups.append(_Group.contracting(cycle))
        outermost[contracted[group.child]] = groups[-1]

    # Expand the cycles from the outside in. A group's edge overrules those of the groups that
    # it enters.
    parents: dict[int, int] = {}
    overruled: set[_Group] = set()
    for group in reversed(groups):
        if group not in overruled:
            parents[group.child] = group.parent
            entered: _Group | None = leaves[group.child]
            while entered and entered is not group:
                overruled.add(entered)
                entered = entered.enclosing
    return {child: parents[child] for child in scores}
