"""What a corpus's graphs look like: which links occur, and with which labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from timeloom.corpora.tdg import CREATION_TIME, DEPENDS, EVENT
from timeloom.nlp.annotations import ROOT, Edge, Node


class Link(IntEnum):
    """EVENT_TO_ROOT says that an event has no reference event, UNTIMED no reference time."""

    TIMEX_TO_ROOT = 0
    TIMEX_TO_CREATION = 1
    TIMEX_TO_TIMEX = 2
    EVENT_TO_CREATION = 3
    EVENT_TO_TIMEX = 4
    EVENT_TO_ROOT = 5
    EVENT_TO_EVENT = 6
    UNTIMED = 7

    @classmethod
    def of(cls, edge: Edge, nodes: Sequence[Node]) -> "Link":
        from_event = nodes[edge.child].kind == EVENT
        if edge.parent == ROOT:
            return cls.EVENT_TO_ROOT if from_event else cls.TIMEX_TO_ROOT
        if edge.parent == CREATION_TIME:
            return cls.EVENT_TO_CREATION if from_event else cls.TIMEX_TO_CREATION
        if nodes[edge.parent].kind == EVENT:
            return cls.EVENT_TO_EVENT
        return cls.EVENT_TO_TIMEX if from_event else cls.TIMEX_TO_TIMEX


@dataclass(frozen=True)
class Scheme:
    """In a tree an event has one parent; otherwise a reference time and a reference event.

    `labels` has an entry for each Link: its labels, commonest first, or none if it never occurs.
    """

    tree: bool
    labels: list[list[str]]

    @classmethod
    def of(cls, graphs: Iterable[tuple[Sequence[Node], Sequence[Edge]]]) -> "Scheme":
        counts: list[Counter[str]] = [Counter() for _ in Link]
        tree, untimed = True, False
        for nodes, edges in graphs:
            for edge in edges:
                counts[Link.of(edge, nodes)][edge.label] += 1
            tree &= len({edge.child for edge in edges}) == len(edges)
            untimed |= bool(untimed_events(nodes, edges))
        labels = [[label for label, _ in own.most_common()] for own in counts]
        # Every slot needs an option that is there in any document.
        labels[Link.TIMEX_TO_ROOT] = labels[Link.EVENT_TO_ROOT] = [DEPENDS]
        if not tree and (untimed or not labels[Link.EVENT_TO_CREATION]):
            labels[Link.UNTIMED] = [DEPENDS]
        return cls(tree, labels)


def untimed_events(nodes: Sequence[Node], edges: Sequence[Edge]) -> set[int]:
    timed = {e.child for e in edges if e.parent != ROOT and nodes[e.parent].kind != EVENT}
    return {index for index, node in enumerate(nodes) if node.kind == EVENT} - timed
