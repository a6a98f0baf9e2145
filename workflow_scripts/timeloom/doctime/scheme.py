"""What a corpus's graphs look like: which links occur, and with which labels."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from timeloom.corpora.tdg import CREATION_TIME, DEPENDS, EVENT, LABELS
from timeloom.nlp.annotations import ROOT, Edge, Node


class Link(IntEnum):
    """The kinds of edge.

    EVENT_TO_ROOT says that an event has no reference event, and UNTIMED that it has no reference
    time.
    """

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
    """The edges that a corpus allows.

    In a `tree` an event has one parent. Otherwise it has a reference time and a reference event.
    `labels` has an entry for each Link: its labels, commonest first, or none if it never occurs.
    """

    tree: bool
    labels: list[list[str]]

    @property
    def legal_labels(self) -> list[list[bool]]:
        """[Link, LABELS]: whether the link may have the label."""
        return [[label in link_labels for label in LABELS] for link_labels in self.labels]

    @classmethod
    def of(cls, graphs: Iterable[tuple[Sequence[Node], Sequence[Edge]]]) -> "Scheme":
        counts: list[Counter[str]] = [Counter() for _ in Link]
        tree, has_untimed = True, False
        for nodes, edges in graphs:
            for edge in edges:
                counts[Link.of(edge, nodes)][edge.label] += 1
            tree &= len({edge.child for edge in edges}) == len(edges)
            has_untimed |= bool(untimed_events(nodes, edges))
        labels = [[label for label, _ in label_counts.most_common()] for label_counts in counts]
        # Every slot needs a candidate that every document has.
        labels[Link.TIMEX_TO_ROOT] = labels[Link.EVENT_TO_ROOT] = [DEPENDS]
        if not tree and (has_untimed or not labels[Link.EVENT_TO_CREATION]):
            labels[Link.UNTIMED] = [DEPENDS]
        return cls(tree, labels)


def untimed_events(nodes: Sequence[Node], edges: Sequence[Edge]) -> set[int]:
    """Return the events that have no reference time."""
    timed = {
        edge.child for edge in edges if edge.parent != ROOT and nodes[edge.parent].kind != EVENT
    }
    return {index for index, node in enumerate(nodes) if node.kind == EVENT} - timed
