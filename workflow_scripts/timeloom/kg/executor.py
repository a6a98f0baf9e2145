"""The query executor: exact answers, with the facts behind them.

- "In T": an event lies within T, or a state holds on some day of T.
- "Before T" and "after T": the same test, on the days strictly before or after T.
- "Before Y" and "after Y": the date is strictly before or after Y's earliest fact with the same
  relation and other party.
- "In the same day, month or year as Y": the date is in that period of Y's earliest fact. Y itself
  is not an answer.
- "First" and "last": the earliest or latest date that meets the other constraints, with all ties.
- "When": the matching dates, cut to the granularity asked for.

In the last four forms, a state counts from its start.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, takewhile
from operator import attrgetter
from typing import NamedTuple

from timeloom.kg.facts import Fact, distinct_facts_with_object
from timeloom.kg.query import Query
from timeloom.time.period import is_finer, period_around

FOREVER = 10**9


class Result(NamedTuple):
    """A query's answers, and the facts that support them.

    `undecided` facts could change the answers, but their dates are too coarse or unknown.
    """

    answers: list[str]
    evidence: list[Fact]
    undecided: list[Fact]


class _Entry(NamedTuple):
    """A fact with its days as numbers.

    An event happened, or a state began, from `first` to `last`. `reach` is its latest possible end.
    """

    first: int
    last: int
    subject: str
    object: str
    reach: int
    fact: Fact


class _DatedEntries:
    """The facts that share a relation and a subject, an object or both, sorted by date."""

    def __init__(self, entries: list[_Entry]) -> None:
        self.entries = entries
        self._firsts = [entry.first for entry in entries]
        self._reaches = list(accumulate((entry.reach for entry in entries), max))
        self.all_days = all(entry.first == entry.reach for entry in entries)

    def overlapping(self, first: int, last: int) -> list[_Entry]:
        """Return every entry that may fall between the two days, and perhaps some others."""
        return self.entries[bisect_left(self._reaches, first) : bisect_right(self._firsts, last)]


class Graph:
    """A temporal graph, indexed so that it can execute queries."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        groups: dict[tuple[str | None, str, str | None], list[_Entry]] = defaultdict(list)
        for entry in sorted(
            map(_entry, distinct_facts_with_object(facts)), key=lambda entry: entry[:4]
        ):
            relation = entry.fact.relation
            groups[entry.subject, relation, None].append(entry)
            groups[None, relation, entry.object].append(entry)
            groups[entry.subject, relation, entry.object].append(entry)
        self._indexes = {key: _DatedEntries(entries) for key, entries in groups.items()}

    def execute(self, query: Query, enough: int | None = None) -> Result:
        """Return the answers in the order of date, subject and object, or in reverse for "last".

        Once there are `enough` names, further ones and their evidence are left out.
        """
        index = self._indexes.get(query[:3])
        if index is None:
            return Result([], [], [])
        if query.anchor is not None:
            matches, undecided = self._by_anchor(index, query)
        elif query.period is not None:
            matches, undecided = _by_period(index, *_window(query, *query.period[:2]))
        else:
            matches, undecided = index.entries, []
        if query.order and matches:
            matches, rivals = _first_or_last(matches, query.order == "last", index.all_days)
            undecided = undecided + rivals
        if query.asked == "time":
            answers, too_coarse = _dates(matches, query)
            undecided = undecided + too_coarse
        else:
            name_of = attrgetter("subject" if query.subject is None else "object")
            if enough is not None and len(matches) > enough:
                matches = matches[: _prefix_length(enough, map(name_of, matches))]
            answers = list(map(name_of, matches))
        evidence = [entry.fact for entry in matches]
        return Result(list(dict.fromkeys(answers)), evidence, [entry.fact for entry in undecided])

    def _by_anchor(self, index: _DatedEntries, query: Query) -> tuple[list[_Entry], list[_Entry]]:
        """Return the matching and the undecided entries, relative to the anchor's first fact.

        In such a comparison a state counts from when it began.
        """
        key = query.about_anchor()[:3]
        if key not in self._indexes:
            return [], []
        anchor = self._indexes[key].entries[0]
        if query.constraint == "in":
            period = period_around(anchor.first, query.granularity)
            if anchor.last > period.last:
                return [], [anchor]
            first, last = period[:2]
            near = [entry for entry in index.overlapping(first, last) if entry[2:4] != anchor[2:4]]
            undecided = [
                entry
                for entry in near
                if entry.last >= first and (entry.first < first or entry.last > last)
            ]
        else:
            first, last = _window(query, anchor.first, anchor.last)
            near = index.overlapping(first, last)
            if index.all_days:
                return near, []
            undecided = _unordered_against(index.overlapping(anchor.first, anchor.last), anchor)
        return [entry for entry in near if first <= entry.first and entry.last <= last], undecided


def _entry(fact: Fact) -> _Entry:
    assert fact.object is not None
    reach = fact.end.last if fact.end else FOREVER
    last = reach if fact.kind == "event" else fact.start.last
    return _Entry(fact.start.first, last, fact.subject, fact.object, max(reach, last), fact)


def _window(query: Query, first: int, last: int) -> tuple[int, int]:
    """Return the first and the last day that the query's constraint allows."""
    if query.constraint == "before":
        return -FOREVER, first - 1
    return (last + 1, FOREVER) if query.constraint == "after" else (first, last)


def _by_period(index: _DatedEntries, first: int, last: int) -> tuple[list[_Entry], list[_Entry]]:
    """Return the matching and the undecided entries for a range of days.

    An event must lie within the range, and a state must hold on at least one of its days.
    """
    if index.all_days:
        return index.overlapping(first, last), []
    matches: list[_Entry] = []
    undecided: list[_Entry] = []
    for entry in index.overlapping(first, last):
        fact = entry.fact
        if (fact.end.last if fact.end else FOREVER) < first:
            continue
        if fact.kind == "event":
            certain = first <= entry.first and entry.last <= last
        else:
            certain = fact.end is not None or fact.ongoing or entry.first >= first
        if certain:
            matches.append(entry)
        else:
            undecided.append(entry)
    return matches, undecided


def _prefix_length(count: int, names: Iterable[str]) -> int | None:
    """Return how many of the names it takes to have `count` distinct ones."""
    seen = set()
    for length, name in enumerate(names, 1):
        seen.add(name)
        if len(seen) == count:
            return length
    return None


def _first_or_last(
    entries: list[_Entry], latest: bool, all_days: bool
) -> tuple[list[_Entry], list[_Entry]]:
    """Return the entries tied for first or last, and those that can't be ordered against them."""
    if all_days:
        day = entries[-1 if latest else 0].first
        from_the_edge = reversed(entries) if latest else entries
        return list(takewhile(lambda entry: entry.first == day, from_the_edge)), []
    ordered = entries[::-1] if latest else entries
    near = [
        entry
        for entry in ordered
        if entry.first <= ordered[0].last and entry.last >= ordered[0].first
    ]
    return [entry for entry in near if entry[:2] == ordered[0][:2]], _unordered_against(
        near, ordered[0]
    )


def _unordered_against(entries: list[_Entry], other: _Entry) -> list[_Entry]:
    """Return the entries whose order against `other` is unknown.

    Equal dates count as simultaneous, but 2011 is neither before nor after May 2011.
    """
    return [
        entry
        for entry in entries
        if entry.first <= other.last and entry.last >= other.first and entry[:2] != other[:2]
    ]


def _dates(entries: list[_Entry], query: Query) -> tuple[list[str], list[_Entry]]:
    """Return the entries' dates, and the entries that are dated more coarsely than was asked."""
    answers, too_coarse = [], []
    for entry in entries:
        period = period_around(entry.first, query.granularity)
        if entry.last > period.last:
            too_coarse.append(entry)
        start = entry.fact.start
        answers.append((start if is_finer(period.granularity, start.granularity) else period).iso())
    return answers, too_coarse
