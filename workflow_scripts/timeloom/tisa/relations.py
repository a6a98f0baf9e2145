"""From a temporal dependency graph to the relation between any two nodes, k hops apart."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timeloom.nlp.annotations import ROOT
from timeloom.nlp.text_graphs import Mention, TextGraph
from timeloom.time.allen import END, START, UNKNOWN, Basic, Relation, compose, converse


def _where(own: int, other: int, *orders: int) -> Relation:
    return frozenset(basic for basic in Basic if basic.order(own, other) in orders)


_BEFORE = _where(END, START, -1, 0)
_INCLUDED = _where(START, START, 0, 1) & _where(END, END, -1, 0)
# The most exact comes first. The last four keep what the paper's labels lose: "before" and then
# "overlap" gives none of theirs, yet tells which ends first.
LABELS: dict[str, Relation] = {
    "same": frozenset([Basic.EQUALS]),
    "before": _BEFORE,
    "after": converse(_BEFORE),
    "included": _INCLUDED,
    "includes": converse(_INCLUDED),
    "overlap": UNKNOWN - _BEFORE - converse(_BEFORE),
    "starts_earlier": _where(START, START, -1),
    "starts_later": _where(START, START, 1),
    "ends_earlier": _where(END, END, -1),
    "ends_later": _where(END, END, 1),
}
NO_RELATION = 0

# For each node, what it is to each of its neighbours.
_Links = dict[int, list[tuple[int, Relation]]]


class Relations(NamedTuple):
    """[nodes, nodes] each. A label counts from 1 in LABELS, and reads "row LABEL column"."""

    hops: NDArray[np.int8]
    labels: NDArray[np.int8]

    def shuffled(self, nodes: Sequence[int], chance: np.random.Generator) -> "Relations":
        """The same graph, with each of `nodes` in the place of one of them."""
        order = np.arange(len(self.hops))
        order[list(nodes)] = chance.permutation(nodes)
        return Relations(*(matrix[np.ix_(order, order)] for matrix in self))


def relate(graphs: Sequence[TextGraph], hops: int, asked: Sequence[Mention] = ()) -> Relations:
    """Nodes are numbered through the graphs, and then through the dates that are `asked` about.

    Those are one hop from every dated timex, by the calendar. No path leads through them, or any
    two dates of a document would be neighbours' neighbours.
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
    in_text = len(nodes)
    for index, date in enumerate(asked, in_text):
        for other, node in enumerate(nodes):
            if node.first is not None:
                link(index, other, _by_calendar(date, node))

    size = in_text + len(asked)
    found = Relations(np.zeros((size, size), np.int8), np.zeros((size, size), np.int8))
    for source in range(size):
        for target, distance, relation in _reached(links, source, hops, in_text):
            found.hops[source, target], found.labels[source, target] = distance, _label(relation)
    return found


def _by_calendar(one: Mention, other: Mention) -> Relation:
    if one.first is None or one.last is None or other.first is None or other.last is None:
        return UNKNOWN
    return frozenset([Basic.between((one.first, one.last + 1), (other.first, other.last + 1))])


def _reached(
    links: _Links, source: int, hops: int, passable: int
) -> Iterator[tuple[int, int, Relation]]:
    """Breadth first. All the shortest paths to a node must hold, or else they conflict."""
    frontier, seen = {source: LABELS["same"]}, {source}
    yield source, 0, LABELS["same"]
    for distance in range(1, hops + 1):
        further: dict[int, Relation] = {}
        for node, known in frontier.items():
            for neighbour, step in links[node] if node < passable or node == source else ():
                if neighbour not in seen:
                    further[neighbour] = further.get(neighbour, UNKNOWN) & compose(known, step)
        frontier = {node: relation or LABELS["overlap"] for node, relation in further.items()}
        seen.update(frontier)
        yield from ((node, distance, relation) for node, relation in frontier.items())


@functools.cache
def _label(relation: Relation) -> int:
    return next((n for n, label in enumerate(LABELS.values(), 1) if relation <= label), NO_RELATION)
