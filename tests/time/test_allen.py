from collections import defaultdict
from itertools import combinations, product

from timeloom.time.allen import UNKNOWN, Basic, compose, converse

# Six points are enough for every order of three intervals' endpoints.
INTERVALS = list(combinations(range(6), 2))


def test_composition_is_what_enumerated_intervals_show():
    seen = defaultdict(set)
    for x, y, z in product(INTERVALS, repeat=3):
        seen[Basic.between(x, y), Basic.between(y, z)].add(Basic.between(x, z))
    assert len(seen) == 13 * 13
    for (first, second), thirds in seen.items():
        assert compose(frozenset([first]), frozenset([second])) == thirds


def test_entries_of_allens_own_table():
    def both(first, second):
        return compose(frozenset([first]), frozenset([second]))

    assert both(Basic.MEETS, Basic.MEETS) == {Basic.BEFORE}
    assert both(Basic.OVERLAPS, Basic.OVERLAPS) == {Basic.BEFORE, Basic.MEETS, Basic.OVERLAPS}
    assert both(Basic.MEETS, Basic.DURING) == {Basic.OVERLAPS, Basic.DURING, Basic.STARTS}
    assert both(Basic.BEFORE, Basic.AFTER) == UNKNOWN


def test_the_converse_swaps_the_intervals():
    for x, y in product(INTERVALS, repeat=2):
        assert converse(frozenset([Basic.between(x, y)])) == {Basic.between(y, x)}
