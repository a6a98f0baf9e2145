"""The query executor: exact answers, with the facts behind them."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, takewhile
from operator import attrgetter
from typing import NamedTuple

from timeloom.kg.facts import Fact, distinct_links
from timeloom.kg.query import Query
from timeloom.time.period import is_finer, period_around

FOREVER = 10**9


class Result(NamedTuple):
    """`undecided` facts could change the answers, but their dates are too coarse or unknown."""

    answers: list[str]
    evidence: list[Fact]
    undecided: list[Fact]


class _Entry(NamedTuple):
    """`first` to `last` is when an event happened or a state began; `reach`, its latest end."""

    first: int
    last: int
    subject: str
    object: str
    reach: int
    fact: Fact


class _Timeline:
    """The facts of one relation and topic, by date."""

    def __init__(self, entries: list[_Entry]) -> None:
        self.entries = entries
        self._firsts = [entry.first for entry in entries]
        self._reaches = list(accumulate((entry.reach for entry in entries), max))
        self.all_days = all(entry.first == entry.reach for entry in entries)

    def touching(self, first: int, last: int) -> list[_Entry]:
        """At least all the entries that may fall between the two days."""
        return self.entries[bisect_left(self._reaches, first) : bisect_right(self._firsts, last)]


class Graph:
    def __init__(self, facts: Iterable[Fact]) -> None:
        groups: dict[tuple[str | None, str, str | None], list[_Entry]] = defaultdict(list)
        for entry in sorted(map(_entry, distinct_links(facts)), key=lambda entry: entry[:4]):
            relation = entry.fact.relation
            groups[entry.subject, relation, None].append(entry)
            groups[None, relation, entry.object].append(entry)
            groups[entry.subject, relation, entry.object].append(entry)
        self._timelines = {key: _Timeline(entries) for key, entries in groups.items()}

    def execute(self, query: Query, enough: int | None = None) -> Result:
        """Answers come in the order of date, subject and object; for "last", in reverse.

        Once there are `enough` names, further ones and their evidence are left out.
        """
        timeline = self._timelines.get(query[:3])
        if timeline is None:
            return Result([], [], [])
        if query.anchor is not None:
            matches, undecided = self._by_anchor(timeline, query)
        elif query.period is not None:
            matches, undecided = _by_period(timeline, *_window(query, *query.period[:2]))
        else:
            matches, undecided = timeline.entries, []
        if query.order and matches:
            matches, rivals = _extreme(matches, query.order == "last", timeline.all_days)
            undecided = undecided + rivals
        if query.asked == "time":
            answers, too_coarse = _dates(matches, query)
            undecided = undecided + too_coarse
        else:
            name_of = attrgetter("subject" if query.subject is None else "object")
            if enough is not None and len(matches) > enough:
                matches = matches[: _length_with(enough, map(name_of, matches))]
            answers = list(map(name_of, matches))
        evidence = [entry.fact for entry in matches]
        return Result(list(dict.fromkeys(answers)), evidence, [entry.fact for entry in undecided])

    def _by_anchor(self, timeline: _Timeline, query: Query) -> tuple[list[_Entry], list[_Entry]]:
        """Against another fact, a state counts from when it began."""
        key = query.about_anchor()[:3]
        if key not in self._timelines:
            return [], []
        anchor = self._timelines[key].entries[0]
        if query.constraint == "in":
            period = period_around(anchor.first, query.granularity)
            if anchor.last > period.last:
                return [], [anchor]
            first, last = period[:2]
            near = [e for e in timeline.touching(first, last) if e[2:4] != anchor[2:4]]
            clashing = [e for e in near if e.last >= first and (e.first < first or e.last > last)]
        else:
            first, last = _window(query, anchor.first, anchor.last)
            near = timeline.touching(first, last)
            if timeline.all_days:
                return near, []
            clashing = _clashing(timeline.touching(anchor.first, anchor.last), anchor)
        return [entry for entry in near if first <= entry.first and entry.last <= last], clashing


def _entry(fact: Fact) -> _Entry:
    assert fact.object is not None
    reach = fact.end.last if fact.end else FOREVER
    last = reach if fact.kind == "event" else fact.start.last
    return _Entry(fact.start.first, last, fact.subject, fact.object, max(reach, last), fact)


def _window(query: Query, first: int, last: int) -> tuple[int, int]:
    if query.constraint == "before":
        return -FOREVER, first - 1
    return (last + 1, FOREVER) if query.constraint == "after" else (first, last)


def _by_period(timeline: _Timeline, first: int, last: int) -> tuple[list[_Entry], list[_Entry]]:
    """An event must lie within the days; a state must hold on one of them."""
    if timeline.all_days:
        return timeline.touching(first, last), []
    matches: list[_Entry] = []
    undecided: list[_Entry] = []
    for entry in timeline.touching(first, last):
        fact = entry.fact
        if (fact.end.last if fact.end else FOREVER) < first:
            continue
        if fact.kind == "event":
            certain = first <= entry.first and entry.last <= last
        else:
            certain = fact.end is not None or fact.ongoing or entry.first >= first
        (matches if certain else undecided).append(entry)
    return matches, undecided


def _length_with(count: int, names: Iterable[str]) -> int | None:
    """How many of the names it takes to have `count` distinct ones."""
    seen = set()
    for length, name in enumerate(names, 1):
        seen.add(name)
        if len(seen) == count:
            return length
    return None


def _extreme(
    entries: list[_Entry], latest: bool, all_days: bool
) -> tuple[list[_Entry], list[_Entry]]:
    """The entries tied for first or last, and those whose order against them is unknown."""
    if all_days:
        day = entries[-1 if latest else 0].first
        from_the_edge = reversed(entries) if latest else entries
        return list(takewhile(lambda entry: entry.first == day, from_the_edge)), []
    ordered = entries[::-1] if latest else entries
    near = [e for e in ordered if e.first <= ordered[0].last and e.last >= ordered[0].first]
    return [entry for entry in near if entry[:2] == ordered[0][:2]], _clashing(near, ordered[0])


def _clashing(entries: list[_Entry], other: _Entry) -> list[_Entry]:
    """Equal dates count as simultaneous, but 2011 is neither before nor after May 2011."""
    return [
        entry
        for entry in entries
        if entry.first <= other.last and entry.last >= other.first and entry[:2] != other[:2]
    ]


def _dates(entries: list[_Entry], query: Query) -> tuple[list[str], list[_Entry]]:
    """A fact that is dated more coarsely than asked gives its own date, and is undecided."""
    answers, too_coarse = [], []
    for entry in entries:
        period = period_around(entry.first, query.granularity)
        if entry.last > period.last:
            too_coarse.append(entry)
        start = entry.fact.start
        answers.append((start if is_finer(period.granularity, start.granularity) else period).iso())
    return answers, too_coarse
