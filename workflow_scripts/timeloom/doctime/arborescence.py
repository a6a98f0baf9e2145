"""The best choice of one parent for each node that has no cycle (Chu-Liu/Edmonds)."""

import heapq
from collections.abc import Hashable, Mapping

from networkx.utils import UnionFind

Scores = Mapping[int, Mapping[int, float]]


class _Group:
    """A node, or a contracted cycle of groups, with the edges by which it could be given a parent.

    An edge in `options` is (cost less `offset`, child, parent), and the cheapest is the best.
    """

    def __init__(self, options: list[tuple[float, int, int]], offset: float = 0.0) -> None:
        self.options, self.offset = options, offset
        self.child = self.parent = 0
        self.inside: _Group | None = None

    @classmethod
    def contracting(cls, cycle: "list[_Group]") -> "_Group":
        """The smaller heaps go into the largest, so that an edge moves only a few times."""
        largest = max(cycle, key=lambda member: len(member.options))
        group = cls(largest.options, largest.offset)
        for member in cycle:
            if member is not largest:
                for cost, child, parent in member.options:
                    moved = cost + member.offset - group.offset
                    heapq.heappush(group.options, (moved, child, parent))
            member.inside, member.options = group, []
        return group


def best_parents(scores: Scores) -> dict[int, int]:
    """`scores[child][parent]` over each child's candidates. A parent with no entry is a root.

    Every child must be able to reach a root. This is Tarjan's (1977) form, in which a cycle costs
    only its own edges: a long document has thousands, nested in one another.
    """
    leaves = {
        child: _Group(sorted((-score, child, parent) for parent, score in own.items()))
        for child, own in scores.items()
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

    parents: dict[int, int] = {}
    overruled: set[_Group] = set()
    for group in reversed(groups):
        if group not in overruled:
            parents[group.child] = group.parent
            entered: _Group | None = leaves[group.child]
            while entered and entered is not group:
                overruled.add(entered)
                entered = entered.inside
    return {child: parents[child] for child in scores}
