"""The parents that each node may have, and what is known about each such pair.

A timex has one slot, for its reference time. An event has that and one for its reference event.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from torch import Tensor

from timeloom.annotators.layers import DISTANCES, distance_bucket
from timeloom.annotators.srl import TEMPORAL
from timeloom.doctime.annotated import Annotated
from timeloom.text.annotations import ROOT, Edge
from timeloom.text.tdg import DEPENDS, EVENT, LABELS, TIMEX

CREATION_TIME = 0


class Link(IntEnum):
    TIMEX_TO_ROOT = 0
    TIMEX_TO_CREATION = 1
    TIMEX_TO_TIMEX = 2
    EVENT_TO_CREATION = 3
    EVENT_TO_TIMEX = 4
    EVENT_TO_ROOT = 5
    EVENT_TO_EVENT = 6

    @property
    def labels(self) -> tuple[str, ...]:
        if self in (Link.TIMEX_TO_ROOT, Link.EVENT_TO_ROOT):
            return (DEPENDS,)
        if self in (Link.TIMEX_TO_CREATION, Link.TIMEX_TO_TIMEX):
            return (DEPENDS, "included")
        return tuple(label for label in LABELS if label != DEPENDS)


# Link; distances in sentences, in nodes of the parent's kind and in words; then same lemma, and
# how the two lie in the syntax tree, in each other's roles and in the discourse tree.
PAIR_FEATURES = (len(Link), DISTANCES, DISTANCES, DISTANCES, 2, 6, 4, 4)
# Creation time, timex or event; sentence; nodes of its kind before and after it in the sentence.
NODE_FEATURES = (3, DISTANCES, DISTANCES, DISTANCES)


@dataclass(frozen=True)
class Candidates:
    """Each is [pairs], and `features` [pairs, PAIR_FEATURES]. Time slots come first."""

    slots: Tensor
    children: Tensor
    parents: Tensor
    features: Tensor

    def gold_labels(self, edges: Sequence[Edge]) -> Tensor:
        """[pairs]: the label's position in LABELS, or -1 for a pair that isn't a gold edge."""
        gold = {edge[:2]: LABELS.index(edge.label) for edge in edges}
        pairs = zip(self.children.tolist(), self.parents.tolist(), strict=True)
        return self.slots.new_tensor([gold.get(pair, -1) for pair in pairs])


def find_candidates(document: Annotated, window: int) -> Candidates:
    """The `window` nodes of the right kind on each side, and the creation time and ROOT."""
    describe = _PairDescriber(document)
    rows = [
        (slot, child, parent, link, *describe(child, parent, rank))
        for slot, (child, options) in enumerate(_slots(document, window))
        for parent, link, rank in options
    ]
    table = document.text.tensor(rows)
    table[:, 4:7] = distance_bucket(table[:, 4:7])
    return Candidates(table[:, 0], table[:, 1], table[:, 2], table[:, 3:])


def node_features(document: Annotated) -> Tensor:
    """[nodes, NODE_FEATURES]."""
    sentence_of = document.text.document.sentence_of
    groups = defaultdict(list)
    for index, node in enumerate(document.nodes):
        groups[sentence_of[node.start], node.kind].append(index)
    rows = {
        index: (
            0 if index == CREATION_TIME else 1 + (kind == EVENT),
            sentence,
            rank,
            len(group) - rank,
        )
        for (sentence, kind), group in groups.items()
        for rank, index in enumerate(group)
    }
    table = document.text.tensor([rows[index] for index in range(len(rows))])
    table[:, 1:] = distance_bucket(table[:, 1:])
    return table


def _slots(document: Annotated, window: int) -> Iterator[tuple[int, list[tuple[int, Link, int]]]]:
    """Each slot's child, and its options as (parent, link, signed rank among its kind)."""
    timexes, events = (
        [i for i, node in enumerate(document.nodes) if node.kind == kind and i != CREATION_TIME]
        for kind in (TIMEX, EVENT)
    )

    def near(child: int, others: list[int], link: Link) -> list[tuple[int, Link, int]]:
        left, right = bisect_left(others, child), bisect_left(others, child + 1)
        before, after = others[max(0, left - window) : left], others[right : right + window]
        ranked = [*enumerate(before, -len(before)), *enumerate(after, 1)]
        return [(other, link, rank) for rank, other in ranked]

    yield CREATION_TIME, [(ROOT, Link.TIMEX_TO_ROOT, 0)]
    for child in timexes:
        fixed = [(ROOT, Link.TIMEX_TO_ROOT, 0), (CREATION_TIME, Link.TIMEX_TO_CREATION, 0)]
        yield child, fixed + near(child, timexes, Link.TIMEX_TO_TIMEX)
    for child in events:
        fixed = [(CREATION_TIME, Link.EVENT_TO_CREATION, 0)]
        yield child, fixed + near(child, timexes, Link.EVENT_TO_TIMEX)
    for child in events:
        yield child, [(ROOT, Link.EVENT_TO_ROOT, 0), *near(child, events, Link.EVENT_TO_EVENT)]


class _PairDescriber:
    def __init__(self, document: Annotated) -> None:
        self._text = text = document.text
        self._units = document.units
        self._heads = [text.head_of(node.start, node.end) for node in document.nodes]
        self._is_head = set(self._heads)
        self._unit_of = {
            word: index for index, unit in enumerate(self._units) for word in range(*unit[:2])
        }
        self._roles = {
            (argument.predicate, word): argument.role
            for argument in document.arguments
            for word in range(argument.start, argument.end)
            if word in self._is_head
        }

    def __call__(self, child: int, parent: int, rank: int) -> tuple[int, ...]:
        if parent in (ROOT, CREATION_TIME):
            return (0,) * (len(PAIR_FEATURES) - 1)
        one, other = self._heads[child], self._heads[parent]
        sentence_of, tokens = self._text.document.sentence_of, self._text.tokens
        sentences = sentence_of[other] - sentence_of[one]
        return (
            *(sentences, rank, other - one, tokens[one].lemma == tokens[other].lemma),
            *((0, 0) if sentences else (self._syntax(one, other), self._role(one, other))),
            self._discourse(one, other),
        )

    def _syntax(self, one: int, other: int) -> int:
        """1 to 4: the nearest node above, a higher one, or the same two from below; 5: neither."""
        for base, (low, high) in ((1, (one, other)), (3, (other, one))):
            above = [word for word in self._text.paths[low][1:] if word in self._is_head]
            if high in above:
                return base + (high != above[0])
        return 5

    def _role(self, one: int, other: int) -> int:
        if role := self._roles.get((one, other)):
            return 1 if role == TEMPORAL else 2
        return 3 * ((other, one) in self._roles)

    def _discourse(self, one: int, other: int) -> int:
        own, its = self._unit_of.get(one), self._unit_of.get(other)
        if own is None or its is None:
            return 0
        ties = [own == its, self._units[own].parent == its, self._units[its].parent == own]
        return 1 + ties.index(True) if any(ties) else 0
