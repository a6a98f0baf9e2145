"""The candidate parents of each node.

A slot is one choice of a parent. A timex has one slot. An event has one in a tree, and otherwise
two: the first for its reference time and the second for its reference event.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from timeloom.corpora.tdg import CREATION_TIME, EVENT, LABELS, TIMEX
from timeloom.doctime.inference.arrays import Array, integers
from timeloom.doctime.scheme import Link, Scheme, untimed_events
from timeloom.nlp.annotations import ROOT, Edge, Node

# A parent, the link to it, and its rank among the nodes of its kind: -1 is the nearest before the
# child, 1 the nearest after it, and 0 stands for ROOT and the creation time.
Candidate = tuple[int, Link, int]
Column = TypeVar("Column")


class Candidates(NamedTuple, Generic[Column]):
    """The candidate (child, parent) pairs of a document, ordered by slot. Each field is [pairs]."""

    slots: Column
    children: Column
    parents: Column
    links: Column
    ranks: Column


def gold_labels(
    candidates: Candidates[Any], nodes: Sequence[Node], edges: Sequence[Edge]
) -> list[int]:
    """Return each pair's position in LABELS, or -1 for a pair that isn't a gold edge."""
    gold = {
        (edge.child, edge.parent, Link.of(edge, nodes)): LABELS.index(edge.label) for edge in edges
    }
    gold |= {(event, ROOT, Link.UNTIMED): 0 for event in untimed_events(nodes, edges)}
    columns = candidates.children, candidates.parents, candidates.links
    return [gold.get(pair, -1) for pair in zip(*(c.tolist() for c in columns), strict=True)]


def find_candidates(nodes: Sequence[Node], scheme: Scheme, window: int) -> Candidates[Array]:
    """Pair each node with ROOT, the creation time, and `window` timexes and events on each side."""
    rows = []
    for slot, (child, candidates) in enumerate(_slots(nodes, scheme.tree, window)):
        for parent, link, rank in candidates:
            if scheme.labels[link]:
                rows.append((slot, child, parent, link, rank))
    return Candidates(*integers(rows).T.copy())


def _slots(nodes: Sequence[Node], tree: bool, window: int) -> Iterator[tuple[int, list[Candidate]]]:
    """Yield the child and the candidates of each slot."""
    timexes, events = (
        [index for index, node in enumerate(nodes) if node.kind == kind and index != CREATION_TIME]
        for kind in (TIMEX, EVENT)
    )

    def neighbours(child: int, others: list[int], link: Link) -> list[Candidate]:
        left, right = bisect_left(others, child), bisect_left(others, child + 1)
        before, after = others[max(0, left - window) : left], others[right : right + window]
        ranked = [*enumerate(before, -len(before)), *enumerate(after, 1)]
        return [(other, link, rank) for rank, other in ranked]

    def reference_times(event: int) -> list[Candidate]:
        creation = (CREATION_TIME, Link.EVENT_TO_CREATION, 0)
        return [creation, *neighbours(event, timexes, Link.EVENT_TO_TIMEX)]

    yield CREATION_TIME, [(ROOT, Link.TIMEX_TO_ROOT, 0)]
    for child in timexes:
        fixed = [(ROOT, Link.TIMEX_TO_ROOT, 0), (CREATION_TIME, Link.TIMEX_TO_CREATION, 0)]
        yield child, fixed + neighbours(child, timexes, Link.TIMEX_TO_TIMEX)
    if not tree:
        for child in events:
            yield child, [(ROOT, Link.UNTIMED, 0), *reference_times(child)]
    for child in events:
        candidates = [
            (ROOT, Link.EVENT_TO_ROOT, 0),
            *neighbours(child, events, Link.EVENT_TO_EVENT),
        ]
        if tree:
            candidates += reference_times(child)
        yield child, candidates
