"""From a temporal dependency graph to the relation between any two nodes, k hops apart."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timeloom.nlp.annotations import ROOT
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.time.allen import END, START, UNKNOWN, BasicRelation, Relation, compose, converse


def _where(first_endpoint: int, second_endpoint: int, *orders: int) -> Relation:
    """Return the basic relations in which two intervals' endpoints are in one of the `orders`."""
    return frozenset(
        basic for basic in BasicRelation if basic.order(first_endpoint, second_endpoint) in orders
    )


_EARLIER, _EQUAL, _LATER = -1, 0, 1
_BEFORE = _where(END, START, _EARLIER, _EQUAL)
_INCLUDED = _where(START, START, _EQUAL, _LATER) & _where(END, END, _EARLIER, _EQUAL)
# The most specific label comes first. The last four keep what the paper's labels would lose:
# "before" followed by "overlap" implies none of those, but it does say which node ends first.
LABELS: dict[str, Relation] = {
    "same": frozenset([BasicRelation.EQUALS]),
    "before": _BEFORE,
    "after": converse(_BEFORE),
    "included": _INCLUDED,
    "includes": converse(_INCLUDED),
    "overlap": UNKNOWN - _BEFORE - converse(_BEFORE),
    "starts_earlier": _where(START, START, _EARLIER),
    "starts_later": _where(START, START, _LATER),
    "ends_earlier": _where(END, END, _EARLIER),
    "ends_later": _where(END, END, _LATER),
}
NO_RELATION = 0

# For each node, its neighbours and its relation to each of them.
_Links = dict[int, list[tuple[int, Relation]]]


class Relations(NamedTuple):
    """The k-hop distance and the relation of every pair of nodes. Both are [nodes, nodes].

    A label is a position in LABELS, counted from 1, or NO_RELATION. It reads "row LABEL column".
    """

    hops: NDArray[np.int8]
    labels: NDArray[np.int8]

    def shuffled(self, nodes: Sequence[int], generator: np.random.Generator) -> "Relations":
        """Return the same graph with `nodes` randomly permuted among themselves."""
        order = np.arange(len(self.hops))
        order[list(nodes)] = generator.permutation(nodes)
        return Relations(*(matrix[np.ix_(order, order)] for matrix in self))


def relate(graphs: Sequence[TextGraph], hops: int, asked: Sequence[Mention] = ()) -> Relations:
    """Infer by Allen's algebra the relation of any two nodes that are at most `hops` apart.

    Nodes are numbered through the graphs, and then through the dates that are `asked` about. Such a
    date is one hop from every dated timex, and the calendar gives their relation. No path leads
    through it, since any two dates of a document would then be two hops apart.
    """
    nodes: list[Mention] = []
    links: _Links = defaultdict(list)

    def link(first: int, second: int, relation: Relation) -> None:
        links[first].append((second, relation))
        links[second].append((first, converse(relation)))

    for graph in graphs:
        offset = len(nodes)
        nodes += graph.nodes
        for child, parent, label in graph.edges:
            if parent != ROOT:
                stated = LABELS.get(label) or _by_calendar(graph.nodes[child], graph.nodes[parent])
                link(offset + child, offset + parent, stated)
    text_node_count = len(nodes)
    for index, date in enumerate(asked, text_node_count):
        for other, node in enumerate(nodes):
            if node.first is not None:
                link(index, other, _by_calendar(date, node))

    size = text_node_count + len(asked)
    relations = Relations(np.zeros((size, size), np.int8), np.zeros((size, size), np.int8))
    for source in range(size):
        for target, distance, relation in _related_nodes(links, source, hops, text_node_count):
            relations.hops[source, target], relations.labels[source, target] = (
                distance,
                _label(relation),
            )
    return relations


def _by_calendar(one: Mention, other: Mention) -> Relation:
    if one.first is None or one.last is None or other.first is None or other.last is None:
        return UNKNOWN
    return frozenset(
        [BasicRelation.between((one.first, one.last + 1), (other.first, other.last + 1))]
    )


def _related_nodes(
    links: _Links, source: int, hops: int, text_node_count: int
) -> Iterator[tuple[int, int, Relation]]:
    """Yield each node within `hops` of `source`, with its distance and the source's relation to it.

    The search is breadth first. The relation must hold along all the shortest paths. If they
    conflict, it is "overlap", as in the paper.
    """
    frontier, seen = {source: LABELS["same"]}, {source}
    yield source, 0, LABELS["same"]
    for distance in range(1, hops + 1):
        next_relations: dict[int, Relation] = {}
        for node, so_far in frontier.items():
            if node >= text_node_count and node != source:
                continue
            for neighbour, step in links[node]:
                if neighbour not in seen:
                    next_relations[neighbour] = next_relations.get(neighbour, UNKNOWN) & compose(
                        so_far, step
                    )
        frontier = {
            node: relation or LABELS["overlap"] for node, relation in next_relations.items()
        }
        seen.update(frontier)
        yield from ((node, distance, relation) for node, relation in frontier.items())


@functools.cache
def _label(relation: Relation) -> int:
    """Return the number of the most specific label that covers the relation."""
    for number, label in enumerate(LABELS.values(), 1):
        if relation <= label:
            return number
    return NO_RELATION
