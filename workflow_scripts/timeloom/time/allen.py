"""Allen's interval algebra. What is known of two intervals is a set of basic relations."""

import functools
from enum import Enum
from itertools import product

Interval = tuple[float, float]
START, END = 0, 1


class Basic(Enum):
    """A value compares X's start with Y's start and end, then X's end with them. -1 is earlier."""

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
    def between(cls, first: Interval, second: Interval) -> "Basic":
        """Each must start before it ends."""
        return cls(tuple((x > y) - (x < y) for x, y in product(first, second)))

    def order(self, own: int, other: int) -> int:
        """Of X's START or END against Y's."""
        return self.value[2 * own + other]

    @property
    def converse(self) -> "Basic":
        return Basic(tuple(-self.order(y, x) for x, y in product((START, END), repeat=2)))


Relation = frozenset[Basic]
UNKNOWN: Relation = frozenset(Basic)


@functools.cache
def converse(relation: Relation) -> Relation:
    return frozenset(basic.converse for basic in relation)


@functools.cache
def compose(first: Relation, second: Relation) -> Relation:
    """What X may be to Z, given what X is to Y and Y is to Z."""
    return frozenset().union(*(_compose_basic(*pair) for pair in product(first, second)))


@functools.cache
def _compose_basic(first: Basic, second: Basic) -> Relation:
    """Six endpoints can be put in order exactly if every three of them can."""
    triangles = list(product((START, END), repeat=3))
    return frozenset(
        third
        for third in Basic
        if all(
            _transitive(first.order(x, y), second.order(y, z), third.order(x, z))
            for x, y, z in triangles
        )
    )


def _transitive(first: int, second: int, both: int) -> bool:
    return first * second < 0 or both == (first or second)
