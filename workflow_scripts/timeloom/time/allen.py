"""Allen's interval algebra. What is known of two intervals is a set of basic relations."""

import functools
from enum import Enum
from itertools import product

Interval = tuple[float, float]
START, END = 0, 1


def _compare(x: float, y: float) -> int:
    if x == y:
        return 0
    return -1 if x < y else 1


class BasicRelation(Enum):
    """One of the 13 basic relations of an interval X to an interval Y.

    Its value compares X's start with Y's start and end, and then X's end with them. A comparison is
    -1 for earlier, 0 for equal and 1 for later.
    """

    BEFORE = (-1, -1, -1, -1)
    MEETS = (-1, -1, 0, -1)
    OVERLAPS = (-1, -1, 1, -1)
    FINISHED_BY = (-1, -1, 1, 0)
    CONTAINS = (-1, -1, 1, 1)
    STARTS = (0, -1, 1, -1)
    EQUALS = (0, -1, 1, 0)
    STARTED_BY = (0, -1, 1, 1)
    DURING = (1, -1, 1, -1)
    FINISHES = (1, -1, 1, 0)
    OVERLAPPED_BY = (1, -1, 1, 1)
    MET_BY = (1, 0, 1, 1)
    AFTER = (1, 1, 1, 1)

    @classmethod
    def between(cls, first: Interval, second: Interval) -> "BasicRelation":
        """Return the relation between two intervals, each of which must start before it ends."""
        return cls(tuple(_compare(x, y) for x, y in product(first, second)))

    def order(self, x_point: int, y_point: int) -> int:
        """Return the comparison of X's START or END with Y's START or END."""
        return self.value[2 * x_point + y_point]

    @property
    def converse(self) -> "BasicRelation":
        return BasicRelation(tuple(-self.order(y, x) for x, y in product((START, END), repeat=2)))


Relation = frozenset[BasicRelation]
UNKNOWN: Relation = frozenset(BasicRelation)


@functools.cache
def converse(relation: Relation) -> Relation:
    return frozenset(basic.converse for basic in relation)


@functools.cache
def compose(first: Relation, second: Relation) -> Relation:
    """Return what X may be to Z, given what X is to Y and what Y is to Z."""
    return frozenset().union(*(_compose_basic(*pair) for pair in product(first, second)))


@functools.cache
def _compose_basic(first: BasicRelation, second: BasicRelation) -> Relation:
    """Keep each relation that is consistent on every triple of an endpoint of X, Y and Z."""
    triangles = list(product((START, END), repeat=3))
    return frozenset(
        third
        for third in BasicRelation
        if all(
            _transitive(first.order(x, y), second.order(y, z), third.order(x, z))
            for x, y, z in triangles
        )
    )


def _transitive(x_to_y: int, y_to_z: int, x_to_z: int) -> bool:
    """Tell whether the comparisons of three points can all hold."""
    if x_to_y * y_to_z < 0:
        # Y is after both or before both, which says nothing of their order.
        return True
    return x_to_z == (y_to_z if x_to_y == 0 else x_to_y)
