from itertools import product

import networkx as nx
import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from timeloom.nlp.annotations import ROOT, Edge
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.time.allen import BasicRelation
from timeloom.tisa.relations import LABELS, relate

NAMES = [None, *LABELS]


def graph(size, *edges):
    return TextGraph(
        [Mention(n, n + 1, "do") for n in range(size)], [Edge(*edge) for edge in edges]
    )


def pair(relations, first, second):
    label = NAMES[relations.labels[first, second]]
    if label is None:
        return None
    return int(relations.hops[first, second]), label


def test_a_chain_worked_by_hand():
    chain = graph(5, (1, 0, "before"), (2, 1, "included"), (3, 2, "overlap"), (4, 0, "before"))
    relations = relate([chain], hops=3)
    assert pair(relations, 1, 1) == (0, "same")
    assert pair(relations, 0, 1) == (1, "after")
    assert pair(relations, 2, 0) == (2, "before")
    assert pair(relations, 3, 1) == (2, "overlap")
    assert pair(relations, 3, 0) == (3, "starts_earlier")
    assert pair(relations, 1, 4) is None
    assert pair(relate([chain], hops=2), 3, 0) is None


def test_paths_that_conflict_give_overlap():
    square = graph(4, (0, 1, "before"), (1, 3, "before"), (0, 2, "after"), (2, 3, "after"))
    assert pair(relate([square], 2), 0, 3) == (2, "overlap")


def test_neither_root_nor_another_passage_joins_nodes():
    two = graph(2, (0, ROOT, "Depend-on"), (1, ROOT, "Depend-on"))
    assert (relate([two, two], 4).labels > 0).tolist() == np.eye(4, dtype=bool).tolist()


def test_an_asked_date_reaches_events_through_their_timexes_and_is_no_bridge():
    nodes = [Mention(0, 0), Mention(0, 4, None, 0, 364), Mention(5, 9, "join")]
    year = TextGraph(nodes, [Edge(2, 1, "included")])
    later = TextGraph([Mention(0, 0), Mention(0, 4, None, 800, 900)], [])
    relations = relate([year, later], 4, [Mention(0, 4, None, 365, 395)])
    assert pair(relations, 5, 1) == (1, "after")
    assert pair(relations, 2, 5) == (2, "before")
    assert pair(relations, 5, 4) == (1, "before")
    assert pair(relations, 1, 4) is None


@given(st.data())
def test_a_true_graph_gives_only_true_labels_at_the_shortest_distance(data):
    interval = st.lists(st.integers(0, 9), min_size=2, max_size=2, unique=True).map(sorted)
    spans = data.draw(st.lists(interval, min_size=2, max_size=7))
    node = st.integers(0, len(spans) - 1)
    joined = data.draw(st.lists(st.tuples(node, node), max_size=10))
    stated = ("before", "after", "included", "overlap")
    edges = [
        (
            a,
            b,
            next(
                name for name in stated if BasicRelation.between(spans[a], spans[b]) in LABELS[name]
            ),
        )
        for a, b in joined
    ]
    relations = relate([graph(len(spans), *edges)], 15)
    for a, b in product(range(len(spans)), repeat=2):
        if a != b and (known := pair(relations, a, b)):
            assert BasicRelation.between(spans[a], spans[b]) in LABELS[known[1]]
            assert known[0] == nx.shortest_path_length(nx.Graph(joined), a, b)
    assert all(pair(relations, a, b) for a, b in joined)


def test_shuffling_moves_the_nodes_and_keeps_the_graph():
    true = relate([graph(6, *((n + 1, n, "after") for n in range(5)))], 3)
    mixed = true.shuffled(range(1, 6), np.random.default_rng(0))
    assert (mixed.labels != true.labels).any()
    assert sorted(mixed.labels.flat) == sorted(true.labels.flat)
    assert (mixed.labels.diagonal() == 1).all()
