from collections import defaultdict
from itertools import combinations, product

from timeloom.time.allen import UNKNOWN, BasicRelation, compose, converse

# Six points are enough for every order of three intervals' endpoints.
INTERVALS = list(combinations(range(6), 2))


def test_composition_is_what_enumerated_intervals_show():
    seen = defaultdict(set)
    for x, y, z in product(INTERVALS, repeat=3):
        seen[BasicRelation.between(x, y), BasicRelation.between(y, z)].add(
            BasicRelation.between(x, z)
        )
    assert len(seen) == 13 * 13
    for (first, second), thirds in seen.items():
        assert compose(frozenset([first]), frozenset([second])) == thirds


def test_entries_of_allens_own_table():
    def both(first, second):
        return compose(frozenset([first]), frozenset([second]))

    assert both(BasicRelation.MEETS, BasicRelation.MEETS) == {BasicRelation.BEFORE}
    assert both(BasicRelation.OVERLAPS, BasicRelation.OVERLAPS) == {
        BasicRelation.BEFORE,
        BasicRelation.MEETS,
        BasicRelation.OVERLAPS,
    }
    assert both(BasicRelation.MEETS, BasicRelation.DURING) == {
        BasicRelation.OVERLAPS,
        BasicRelation.DURING,
        BasicRelation.STARTS,
    }
    assert both(BasicRelation.BEFORE, BasicRelation.AFTER) == UNKNOWN


def test_the_converse_swaps_the_intervals():
    for x, y in product(INTERVALS, repeat=2):
        assert converse(frozenset([BasicRelation.between(x, y)])) == {BasicRelation.between(y, x)}
