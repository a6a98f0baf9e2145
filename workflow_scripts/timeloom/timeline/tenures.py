"""States between two facts: who "joined in 2005" and "left in 2008" was there in between."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from timeloom.time.grammar.values import Bounds
from timeloom.timeline.dating import Event
from timeloom.timeline.facts import Triple

_LEAVING = ("leave", "quit", "resign", "retire", "depart", "step down")
# The relation that opens a state, the state's own, and the verbs that close it.
_STATES = {
    "join": ("be at", _LEAVING),
    "rejoin": ("be at", _LEAVING),
    "sign for": ("be at", _LEAVING),
    "become": ("be", ("resign", "retire", "step down")),
    "marry": ("be married to", ("divorce",)),
    "acquire": ("own", ("sell",)),
    "buy": ("own", ("sell",)),
}
# "Left for Oslo" and "sold to Tern" don't name what was left or sold.
_NAMES_THE_SAME = ("", "from", "as")


class Tenure(NamedTuple):
    """A state, with the nodes of the events that open and close it."""

    triple: Triple
    period: Bounds
    opening: int
    closing: int


def find_tenures(
    events: Mapping[int, Event], facts: Mapping[int, Sequence[Triple]]
) -> Iterator[Tenure]:
    """Pairs each dated fact that closes a state with its subject's last such opening."""
    opened: dict[str, list[tuple[int, Triple]]] = {}
    for node in sorted(facts):
        if not events[node].has_stated_period:
            continue
        for triple in facts[node]:
            subject, relation, target = triple
            for opening in reversed(opened.get(subject, [])):
                first, (_, opener, other) = opening
                period = Bounds(events[first].bounds.earliest, events[node].bounds.latest)
                state, closers = _STATES[opener]
                if _closes(relation, target, closers, other) and period.within(period):
                    yield Tenure((subject, state, other), period, first, node)
                    opened[subject].remove(opening)
                    break
            if relation in _STATES and target:
                opened.setdefault(subject, []).append((node, triple))


def _closes(relation: str, target: str | None, closers: Sequence[str], other: str | None) -> bool:
    wordings = {f"{verb} {word}".strip() for verb in closers for word in _NAMES_THE_SAME}
    return relation in wordings and target in (None, other)
