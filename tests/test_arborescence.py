from itertools import product

import networkx as nx
from hypothesis import given, settings
from hypothesis import strategies as st

from timeloom.arborescence import best_parents


@st.composite
def graphs(draw):
    nodes = range(draw(st.integers(1, 5)))
    score = st.integers(-9, 9)
    return {
        child: {-1: draw(score) - 8}
        | {p: draw(score) for p in nodes if p != child and draw(st.integers(0, 3))}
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
    found = best_parents(scores)
    assert found.keys() == scores.keys()
    assert acyclic(found)
    assert total(found) == total(next(filter(acyclic, sorted(choices, key=total, reverse=True))))
