from itertools import product

import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from timeloom.doctime.arborescence import best_parents


@st.composite
def graphs(draw):
    nodes = range(draw(st.integers(1, 5)))
    score = st.integers(-9, 9)
    return {
        child: {-1: draw(score) - 8}
        | {parent: draw(score) for parent in nodes if parent != child and draw(st.integers(0, 3))}
        for child in nodes
    }


@settings(max_examples=200)
@given(graphs())
def test_the_tree_is_the_best_of_all_without_a_cycle(scores):
    def total(parents):
        return sum(scores[child][parent] for child, parent in parents.items())

    def acyclic(parents):
        return nx.is_directed_acyclic_graph(nx.DiGraph(list(parents.items())))

    choices = (dict(zip(scores, parents, strict=True)) for parents in product(*scores.values()))
    tree = best_parents(scores)
    assert tree.keys() == scores.keys()
    assert acyclic(tree)
    assert total(tree) == total(next(filter(acyclic, sorted(choices, key=total, reverse=True))))


def test_thousands_of_nested_cycles():
    """Each node likes the one before it best, so the first cycle swallows them one by one."""
    last = 5000
    scores = {node: {-1: -1e6, node - 1: 1.0, node + 1: 0.0} for node in range(1, last)}
    scores |= {0: {-1: -1e6, 1: 0.0}, last: {-1: -1e4, last - 1: 1.0}}
    assert best_parents(scores) == {node: node + 1 for node in range(last)} | {last: -1}
