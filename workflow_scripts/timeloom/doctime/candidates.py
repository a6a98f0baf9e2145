"""The parents that each node may have. A slot is one choice of a parent."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from torch import Tensor

from timeloom.corpora.tdg import CREATION_TIME, EVENT, LABELS, TIMEX
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.scheme import Link, Scheme, untimed_events
from timeloom.nlp.annotations import ROOT, Edge, Node

# A parent, the link to it, and its signed rank from the child among the nodes of its kind.
Option = tuple[int, Link, int]


@dataclass(frozen=True)
class Candidates:
    """Each is [pairs], by slot. An event's slot for a reference event is the later of its two."""

    slots: Tensor
    children: Tensor
    parents: Tensor
    links: Tensor
    ranks: Tensor

    def gold_labels(self, nodes: Sequence[Node], edges: Sequence[Edge]) -> Tensor:
        """[pairs]: the label's position in LABELS, or -1 for a pair that isn't a gold edge."""
        gold = {(*edge[:2], Link.of(edge, nodes)): LABELS.index(edge.label) for edge in edges}
        gold |= {(event, ROOT, Link.UNTIMED): 0 for event in untimed_events(nodes, edges)}
        pairs = zip(self.children.tolist(), self.parents.tolist(), self.links.tolist(), strict=True)
        return self.slots.new_tensor([gold.get(pair, -1) for pair in pairs])


def find_candidates(document: Annotated, scheme: Scheme, window: int) -> Candidates:
    """The `window` timexes and events on each side, and the creation time and ROOT."""
    rows = [
        (slot, child, *option)
        for slot, (child, options) in enumerate(_slots(document.nodes, scheme.tree, window))
        for option in options
        if scheme.labels[option[1]]
    ]
    return Candidates(*document.text.tensor(rows).T.contiguous())


def _slots(nodes: Sequence[Node], tree: bool, window: int) -> Iterator[tuple[int, list[Option]]]:
    timexes, events = (
        [i for i, node in enumerate(nodes) if node.kind == kind and i != CREATION_TIME]
        for kind in (TIMEX, EVENT)
    )

    def near(child: int, others: list[int], link: Link) -> list[Option]:
        left, right = bisect_left(others, child), bisect_left(others, child + 1)
        before, after = others[max(0, left - window) : left], others[right : right + window]
        ranked = [*enumerate(before, -len(before)), *enumerate(after, 1)]
        return [(other, link, rank) for rank, other in ranked]

    def times(event: int) -> list[Option]:
        creation = (CREATION_TIME, Link.EVENT_TO_CREATION, 0)
        return [creation, *near(event, timexes, Link.EVENT_TO_TIMEX)]

    yield CREATION_TIME, [(ROOT, Link.TIMEX_TO_ROOT, 0)]
    for child in timexes:
        fixed = [(ROOT, Link.TIMEX_TO_ROOT, 0), (CREATION_TIME, Link.TIMEX_TO_CREATION, 0)]
        yield child, fixed + near(child, timexes, Link.TIMEX_TO_TIMEX)
    if not tree:
        for child in events:
            yield child, [(ROOT, Link.UNTIMED, 0), *times(child)]
    for child in events:
        options = [(ROOT, Link.EVENT_TO_ROOT, 0), *near(child, events, Link.EVENT_TO_EVENT)]
        yield child, options + times(child) if tree else options
