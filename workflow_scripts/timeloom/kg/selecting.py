"""The operators that select facts. Each keeps what may match, and marks what certainly does.

Equal dates count as simultaneous, but 2011 is neither before nor after May 2011. A state holds on
every day of its written start and end. If one of the two is unknown, only the other is certain.
"""

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from timeloom.kg.facts import UNKNOWN_START
from timeloom.kg.index import FOREVER, Matches
from timeloom.kg.tree import PARTS, Comparison, Moment, Nth, Part, Relative, Succession, When
from timeloom.time.period import period_around

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]

COMPARISONS: dict[Comparison, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def narrowed(matches: Matches, possible: Flags, sure: Flags | bool = True) -> Matches:
    kept = matches.compress(possible)
    kept["sure"] &= sure if isinstance(sure, bool) else sure[possible]
    return kept


def window(node: When) -> tuple[int, int]:
    """Return the first and the last day that a bound allows."""
    first, last = node.period.first, (node.through or node.period).last
    return {
        "in": (first, last),
        "before": (-FOREVER, first - 1),
        "after": (last + 1, FOREVER),
        "since": (first, FOREVER),
        "until": (-FOREVER, last),
    }[node.bound]


def within(matches: Matches, first: int, last: int) -> Matches:
    kept = matches.compress((matches["first"] <= last) & (matches["end_last"] >= first))
    inside = (kept["first"] >= first) & (kept["last"] <= last)
    if kept["state"].any():
        began = (kept["first"] > UNKNOWN_START.first) | (kept["end_first"] <= last)
        inside = np.where(kept["state"], began & (kept["held"] >= first), inside)
    kept["sure"] &= inside
    return kept


def dated(matches: Matches, node: When) -> Matches:
    """On the day or in the month of a handover, the incoming term comes before the outgoing."""
    first, last = window(node)
    kept = within(matches, first, last)
    if node.bound == "in" and node.period.granularity != "year" and not node.through:
        outgoing = kept["state"] & (kept["end_first"] <= last)
        return kept.take(np.argsort(outgoing, kind="stable"))
    return kept


def moments(matches: Matches, node: Moment) -> Matches:
    kept = matches.copy()
    if node.unbroken:
        kept = kept.compress(~_is_bridged(kept, node.edge == "end"))
    if node.edge == "end":
        kept = kept.compress(kept["end_first"] < FOREVER)
        kept["sure"] &= ~kept["state"] | (kept["end_last"] < FOREVER)
        kept["first"], kept["last"] = kept["end_first"], kept["end_last"]
        kept = kept.take(np.lexsort((kept["last"], kept["first"])))
    kept["end_first"], kept["state"] = kept["first"], False
    kept["end_last"] = kept["held"] = kept["last"]
    return kept


def _is_bridged(matches: Matches, at_end: bool) -> Flags:
    """Tell for each term whether another one of the same parties carries on across its edge."""
    bridged = np.zeros(len(matches), bool)
    terms: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
    records = matches[["subject", "object", "first", "end_last"]].tolist()
    for position, (subject, target, first, end) in enumerate(records):
        terms.setdefault((subject, target), []).append((position, first, end))
    for group in terms.values():
        for position, first, end in group:
            bridged[position] = any(
                start <= end + 1 and stop > end if at_end else start < first <= stop + 1
                for _, start, stop in group
            )
    return bridged & matches["state"]


def nth(matches: Matches, node: Nth) -> Matches:
    if node.n < 0:
        matches = matches[::-1]
    if node.distinct and abs(node.n) > 1:
        matches = _without_repeats(matches, node.distinct, node.n < 0)
    if not len(matches):
        return matches
    first, last = _ranges(matches, node.n < 0)
    sure = matches["sure"]
    if abs(node.n) == 1:
        near = first <= last[sure].min(initial=FOREVER)
        matches, first, last, sure = matches.compress(near), first[near], last[near], sure[near]
        if len(matches) == 1 or (first.min() == last.max()):
            return matches
    # A fact with only a bound ties with no other, so its row tells it apart.
    is_open = (matches["last"] == FOREVER) | (matches["first"] == UNKNOWN_START.first)
    dates = np.stack([first, last, np.where(is_open, matches["row"], -1)], axis=1)
    fewest = np.searchsorted(np.sort(np.unique(dates[sure], axis=0)[:, 1]), first)
    most = np.searchsorted(np.unique(dates, axis=0)[:, 0], last) - (first < last)
    earlier = abs(node.n) - 1
    return narrowed(matches, (fewest <= earlier) & (earlier <= most), fewest == most)


def _ranges(matches: Matches, backwards: bool) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    first, last = matches["first"], matches["last"]
    return (-last, -first) if backwards else (first, last)


def _without_repeats(matches: Matches, part: Part, backwards: bool) -> Matches:
    """Drop each fact that comes after a sure one with the same name."""
    first, last = _ranges(matches, backwards)
    earliest = np.full(matches[part].max(initial=0) + 2, FOREVER)
    np.minimum.at(earliest, matches[part][matches["sure"]], last[matches["sure"]])
    return matches.compress(first <= earliest[matches[part]])


def relative(matches: Matches, anchors: Matches, node: Relative) -> tuple[Matches, Matches]:
    """Return the selected facts, and the anchors that set their time."""
    possible, sure = np.zeros((2, len(matches)), bool)
    used = [anchors[:0]]
    for agrees, group in _by_shared_parts(matches, anchors, node.shared):
        if node.side == "during":
            may, must = _during(matches, group)
        else:
            group = nth(group, Nth(node.anchor, 1))
            may, must = _against(matches, group, node)
        possible |= agrees & may
        sure |= agrees & must
        used.append(group)
    return narrowed(matches, possible, sure), used[-1] if len(used) < 3 else np.concatenate(used)


def _by_shared_parts(
    matches: Matches, anchors: Matches, shared: Sequence[Part]
) -> Iterator[tuple[Flags | bool, Matches]]:
    """Yield which matches agree with a group of anchors in the shared parts, and that group."""
    if not shared:
        if len(anchors):
            yield True, anchors
        return
    for values in dict.fromkeys(anchors[list(shared)].tolist()):
        yield _has(matches, shared, values), anchors.compress(_has(anchors, shared, values))


def _has(matches: Matches, parts: Sequence[str], values: Sequence[int]) -> Flags:
    flags = np.ones(len(matches), bool)
    for part, value in zip(parts, values, strict=True):
        flags &= matches[part] == value
    return flags


def _against(matches: Matches, earliest: Matches, node: Relative) -> tuple[Flags, Flags]:
    """Compare with the anchor's earliest fact, which is one of `earliest`."""
    first, last = matches["first"], matches["last"]
    low, high = int(earliest["first"].min()), int(earliest["last"].max())
    # `nth` leaves no fact sure if their order is open, though one of them must be the earliest.
    exists = len(earliest) > 1 or bool(earliest["sure"][0])
    if node.side == "same":
        period = period_around(low, node.granularity)
        end = period_around(min(high, FOREVER // 1000), node.granularity).last
        other = ~_has(matches, PARTS, earliest[list(PARTS)][0].tolist())
        inside = (first >= period.first) & (last <= period.last) & (end == period.last)
        return other & (last >= period.first) & (first <= end), other & inside & exists
    simultaneous = (first == low) & (last == high)
    if node.side == "before":
        return (first < high) & ~simultaneous, (last < low) & exists
    if isinstance(node.anchor, Moment) and node.anchor.edge == "end":
        # A term that begins on the date on which another ends comes after it.
        follows = simultaneous & (matches["state"] | isinstance(node.facts, Moment))
        follows &= ~np.isin(matches["row"], earliest["row"])
        return (last > low) & ~simultaneous | follows, ((first > high) | follows) & exists
    return (last > low) & ~simultaneous, (first > high) & exists


def _during(matches: Matches, anchors: Matches) -> tuple[Flags, Flags]:
    """Two terms that only meet, one ending on the date on which the other starts, may overlap."""
    possible, sure = np.zeros((2, len(matches)), bool)
    first, last, held, is_state = (matches[name] for name in ("first", "last", "held", "state"))
    for anchor in anchors:
        may = (first <= anchor["end_last"]) & (matches["end_last"] >= anchor["first"])
        may &= matches["row"] != anchor["row"]
        if anchor["state"]:
            overlaps = (first < anchor["end_first"]) & (matches["end_first"] > anchor["first"])
            overlaps |= (first == anchor["first"]) | (first > anchor["first"]) & (
                first < anchor["end_first"]
            )
            inside = (first >= anchor["first"]) & (last <= anchor["held"])
            must = np.where(is_state, overlaps, inside)
        else:
            covers = (first <= anchor["first"]) & (held >= anchor["last"])
            must = np.where(is_state, covers, (first == last) & (anchor["first"] == anchor["last"]))
        possible |= may
        sure |= may & must & anchor["sure"]
    return possible, sure


def succession(matches: Matches, anchors: Matches, node: Succession) -> Matches:
    order = np.lexsort((matches["end_last"], matches["first"]))
    matches = matches.take(order[::-1] if node.side == "before" else order)
    first, last, end = matches["first"], matches["last"], matches["end_last"]
    others = ~np.isin(matches["row"], anchors["row"])
    beyond = operator.lt if node.side == "before" else operator.gt
    possible, sure = np.zeros((2, len(matches)), bool)
    for agrees, group in _by_shared_parts(matches, anchors, node.shared):
        for anchor in group if node.adjacent else group[:1]:
            together = (first == anchor["first"]) & (last == anchor["last"])
            unclear = (first <= anchor["last"]) & (last >= anchor["first"]) & ~together
            may = np.where(
                together, beyond(end, anchor["end_last"]), beyond(first, anchor["first"])
            )
            may &= agrees
            if node.adjacent and anchor["state"]:
                # Someone who came and went during a term, or who outlasted it, is no neighbour.
                if node.side == "after":
                    may &= (end >= anchor["end_first"]) & (anchor["end_first"] < FOREVER)
                else:
                    may &= matches["end_first"] <= anchor["end_last"]
            if node.adjacent and may.any():
                nearest = may.argmax()
                may &= (first == first[nearest]) & (end == end[nearest])
            possible |= may & others
            sure |= (
                may & ~(unclear & (matches["end_first"] == anchor["end_first"])) & anchor["sure"]
            )
    return narrowed(matches, possible, sure)


def ranked(low: Floats, high: Floats, k: int) -> tuple[Flags, Flags]:
    """Tell which amounts, each from `low` to `high`, may be and must be among the `k` largest."""
    surely_larger = len(low) - np.searchsorted(np.sort(low), high, "right")
    maybe_larger = len(low) - np.searchsorted(np.sort(high), low, "right") - (high > low)
    return surely_larger < k, maybe_larger < k


def compared(
    low: Any, high: Any, comparison: Comparison, other_low: float, other_high: float
) -> tuple[Any, Any]:
    """Tell whether an amount in one range may, and must, compare so with an amount in another."""
    if comparison in ("=", "!="):
        may = (low <= other_high) & (high >= other_low)
        must = (low == other_high) & (high == other_low)
        return (may, must) if comparison == "=" else (np.logical_not(must), np.logical_not(may))
    one, two = COMPARISONS[comparison](low, other_high), COMPARISONS[comparison](high, other_low)
    return one | two, one & two
