from itertools import product

import networkx as nx
import numpy as np
import pytest

from timeloom.corpora.tdg import DEPENDS, LABELS
from timeloom.doctime.candidates import find_candidates, gold_labels
from timeloom.doctime.decoder import decode
from timeloom.doctime.scheme import Link, Scheme
from timeloom.nlp.annotations import ROOT, Edge, Node

NODES = [Node(0, 1, "timex"), *(Node(word, word + 1, "event") for word in (1, 2, 3))]
TREE = [Edge(0, ROOT, DEPENDS), Edge(1, 0, "before"), Edge(2, 1, "after"), Edge(3, 2, "after")]
UNTIMED = [*TREE, Edge(1, ROOT, DEPENDS)]
GRAPH = [*UNTIMED, Edge(2, 0, "overlap"), Edge(3, 0, "overlap")]


def candidates_under(edges):
    return find_candidates(NODES, Scheme.of([(NODES, edges)]), window=1)


def parents_by_slot(candidates):
    slots = {}
    for slot, child, parent in np.stack(
        [candidates.slots, candidates.children, candidates.parents], 1
    ).tolist():
        slots.setdefault((slot, child), []).append(parent)
    return [(child, parents) for (_, child), parents in slots.items()]


def test_the_training_graphs_decide_the_slots():
    events = [(1, [ROOT, 2]), (2, [ROOT, 1, 3]), (3, [ROOT, 2])]
    assert parents_by_slot(candidates_under(GRAPH)) == [
        (0, [ROOT]),
        (1, [0]),
        (2, [0]),
        (3, [0]),
        *events,
    ]
    assert parents_by_slot(candidates_under(TREE))[1:] == [
        (child, [*parents, 0]) for child, parents in events
    ]
    assert parents_by_slot(candidates_under(UNTIMED))[1:] == [
        *((event, [ROOT, 0]) for event in (1, 2, 3)),
        *events,
    ]


def test_a_links_labels_are_those_of_training_commonest_first():
    labels = Scheme.of([(NODES, GRAPH)]).labels
    assert (labels[Link.EVENT_TO_CREATION], labels[Link.EVENT_TO_TIMEX]) == (
        ["overlap", "before"],
        [],
    )


@pytest.mark.parametrize("edges", [GRAPH, TREE, UNTIMED])
def test_gold_scores_decode_to_the_gold_graph(edges):
    candidates = candidates_under(edges)
    gold = np.array(gold_labels(candidates, NODES, edges))
    assert candidates.slots[gold >= 0].tolist() == np.unique(candidates.slots).tolist()
    scores = (gold[:, None] == np.arange(len(LABELS))).astype(float)
    assert sorted(edge for edge, _ in decode(candidates, scores)) == sorted(edges)


@pytest.mark.parametrize("edges", [GRAPH, TREE])
@pytest.mark.parametrize("seed", range(5))
def test_decoding_finds_the_best_of_all_graphs_without_a_cycle(edges, seed):
    candidates = candidates_under(edges)
    noise = np.random.default_rng(seed).normal(size=(len(candidates.slots), len(LABELS)))
    scores = noise - 3 * (candidates.parents <= 0)[:, None]
    pairs = zip(candidates.children.tolist(), candidates.parents.tolist(), strict=True)
    best = dict(zip(pairs, scores.max(1).tolist(), strict=True))
    graphs = product(
        *([(child, parent) for parent in parents] for child, parents in parents_by_slot(candidates))
    )
    legal = (graph for graph in graphs if nx.is_directed_acyclic_graph(nx.DiGraph(list(graph))))
    expected = max(legal, key=lambda graph: sum(best[pair] for pair in graph))
    assert [edge[:2] for edge, _ in decode(candidates, scores)] == list(expected)


def test_candidates_grow_linearly():
    def count(length):
        nodes = [
            Node(word, word + 1, "event" if word % 2 else "timex") for word in range(2 * length)
        ]
        scheme = Scheme(False, [list(LABELS) for _ in Link])
        return len(find_candidates(nodes, scheme, window=3).slots)

    assert count(300) - count(200) == count(200) - count(100)
