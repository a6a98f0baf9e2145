from itertools import pairwise, product

import numpy as np

from timeloom.doctime.inference.tagging import best_tags, to_spans, to_tags


def test_the_best_tags_are_the_best_of_all_legal_sequences():
    scores = np.random.default_rng(0).normal(size=(60, 4, 5))
    legal = [
        tags
        for tags in product(range(5), repeat=4)
        if all(
            tag not in (2, 4) or before in (tag - 1, tag) for before, tag in pairwise((0, *tags))
        )
    ]
    expected = [
        list(max(legal, key=lambda tags: sequence[range(4), tags].sum())) for sequence in scores
    ]
    assert best_tags(scores) == expected


def test_touching_spans_stay_apart():
    spans = [(0, 2, 1), (2, 3, 1), (4, 5, 0)]
    assert to_spans(to_tags(spans, 6)) == spans
