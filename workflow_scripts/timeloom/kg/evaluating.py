"""The one evaluator of query trees: certain and possible answers, with the facts behind them."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from timeloom.errors import InputError
from timeloom.kg import selecting, tree
from timeloom.kg.facts import UNKNOWN_START, Fact
from timeloom.kg.index import FOREVER, MATCH, FactIndex, Integers, Matches, in_unit, plain_number
from timeloom.kg.lengths import Term, days_in, iso_length
from timeloom.kg.query import Query
from timeloom.kg.selecting import COMPARISONS, Floats, compared, narrowed, ranked
from timeloom.time.period import GRANULARITIES, Granularity, Period, is_finer, period_around

_NOTHING = np.empty(0, MATCH)


class Outcome(NamedTuple):
    """`answers` are certain. The sure `matches` support them, and the others the `possible` ones.

    An amount lies within `bounds`.
    """

    answers: list[str]
    possible: list[str]
    matches: Matches
    bounds: tuple[float, float] = (0, 0)


class _Grouped(NamedTuple):
    """Each group's measure lies from `low` to `high`. `members` has each match's group."""

    keys: list[str]
    low: Floats
    high: Floats
    exists: selecting.Flags
    matches: Matches
    members: Integers


class Evaluation:
    """Evaluates one tree. Afterwards, `anchors` has the facts that set its times."""

    def __init__(
        self,
        index: FactIndex,
        today: Period | None = None,
        given: Mapping[tree.Facts, Matches] | None = None,
    ) -> None:
        """`given` has facts that stand in for those of a pattern."""
        self._index, self._today, self._given = index, today, given or {}
        self.anchors: list[Matches] = []

    @property
    def today(self) -> Period:
        return self._today or Period.of(*datetime.date.today().timetuple()[:3])

    def select(self, node: tree.Selection) -> Matches:
        match node:
            case tree.Facts():
                return self._given[node] if node in self._given else self._index.matches(node)
            case tree.When():
                return selecting.dated(self.select(node.facts), node)
            case tree.Nth():
                return selecting.nth(self.select(node.facts), node)
            case tree.Relative():
                sides = self.select(node.facts), self.select(node.anchor)
                matches, anchors = selecting.relative(*sides, node)
                self.anchors.append(anchors)
                return matches
            case tree.Succession():
                self.anchors.append(anchors := self.select(node.anchor))
                return selecting.succession(self.select(node.facts), anchors, node)
            case tree.Moment():
                return selecting.moments(self.select(node.facts), node)
            case tree.Now():
                return selecting.within(self.select(node.facts), *self.today[:2])[::-1]
            case tree.Where():
                return self._where(self.select(node.facts), node)
            case tree.Among():
                return self._among(self.select(node.facts), node)
            case tree.Largest():
                return self._largest(self.select(node.facts), node)
            case Query():
                return self.select(tree.selection_of(node))

    def answer(self, node: tree.Question) -> Outcome:
        match node:
            case tree.Names():
                return self._names(self.select(node.facts), node.column)
            case tree.Dates():
                return self._dates(self.select(node.facts), node)
            case tree.Events():
                matches = self.select(node.facts)
                return _listed(map(_line, self._index.facts(matches["row"])), matches)
            case tree.Combine():
                return self._combined(node)
            case tree.Count():
                return self._count(node.of)
            case tree.Total():
                return self._total(node)
            case tree.Length():
                return self._length(node)
            case tree.Gap():
                return self._gap(node)
            case tree.Groups():
                return self._groups(node)
            case tree.Top():
                return self._top(node)
            case tree.Having():
                groups = self._grouped(node.groups)
                value = node.value
                return _chosen(groups, *compared(*groups[1:3], node.comparison, value, value))
            case tree.Exists():
                count = self._count(node.of)
                return _yes_or_no(count.bounds[1] > 0, count.bounds[0] > 0, count.matches)
            case tree.Compare():
                return self._comparison(node)

    def _numbers(self, matches: Matches, column: str) -> Floats:
        numbers = self._index.numbers(column)
        if numbers is None:
            raise InputError(f"The column “{column}” doesn't hold numbers.")
        return numbers[matches["row"]]

    def _where(self, matches: Matches, node: tree.Where) -> Matches:
        compare = COMPARISONS[node.comparison]
        if isinstance(node.value, str | tuple):
            codes, texts = self._index.values(matches, node.column)
            values = [value.casefold() for value in tree.choices(node.value)]
            quantifier = all if node.comparison == "!=" else any
            passing = [
                code
                for code in np.unique(codes[codes >= 0]).tolist()
                if quantifier(compare(texts[code].casefold(), value) for value in values)
            ]
            passes, blank = np.isin(codes, passing), codes < 0
        else:
            numbers = self._numbers(matches, node.column)
            passes, blank = compare(numbers, node.value), np.isnan(numbers)
        return narrowed(matches, passes | blank, ~blank)

    def _among(self, matches: Matches, node: tree.Among) -> Matches:
        if isinstance(node.names, str):
            names, possible = list(self._index.kinds.get(node.names, ())), list[str]()
        else:
            names, possible, support, _ = self.answer(node.names)
            self.anchors.append(support)
        may, must = (
            np.isin(matches[node.part], [self._index.number_of(node.part, name) for name in group])
            for group in (names + possible, names)
        )
        return narrowed(matches, may, must)

    def _largest(self, matches: Matches, node: tree.Largest) -> Matches:
        matches = self._index.distinct(matches)
        numbers = self._numbers(matches, node.column) * (-1 if node.least else 1)
        order = np.argsort(-numbers, kind="stable")[: np.count_nonzero(~np.isnan(numbers))]
        matches, numbers = matches.take(order), numbers[order]
        may = ranked(np.where(matches["sure"], numbers, -np.inf), numbers, node.k)[0]
        return narrowed(matches, may, ranked(numbers, numbers, node.k)[1])

    def _names(self, matches: Matches, column: str) -> Outcome:
        codes, texts = self._index.values(matches, column)
        if len(codes) and codes.min() < 0:
            matches, codes = matches.compress(codes >= 0), codes[codes >= 0]
        sure = matches["sure"]
        certain = dict.fromkeys(codes[sure].tolist())
        possible = (code for code in dict.fromkeys(codes[~sure].tolist()) if code not in certain)
        return Outcome(
            [texts[code] for code in certain], [texts[code] for code in possible], matches
        )

    def _dates(self, matches: Matches, node: tree.Dates) -> Outcome:
        """A date is no finer than its fact's. An event with only a bound is only possible."""
        edge = _edge_of(node.facts)
        matches, times = matches.copy(), []
        for position, fact in enumerate(self._index.facts(matches["row"])):
            start, end = fact.start, fact.end
            if fact.kind == "state" and edge == "end":
                start = end or UNKNOWN_START
            elif fact.kind == "state" and (edge or not node.spans):
                end = start
            if fact.only_bounded:
                matches["sure"][position] = False
            times.append(_iso_time(start, end, node.granularity))
        outcome = _listed(times, matches)
        return outcome._replace(possible=[time for time in outcome.possible if time != "../.."])

    def _combined(self, node: tree.Combine) -> Outcome:
        left, right = self.answer(node.left), self.answer(node.right)
        right_certain, right_all = set(right.answers), {*right.answers, *right.possible}
        if node.how == "either":
            certain = list(dict.fromkeys(left.answers + right.answers))
            candidates = left.possible + right.possible
        elif node.how == "both":
            certain = [name for name in left.answers if name in right_certain]
            candidates = [name for name in left.answers + left.possible if name in right_all]
        else:
            certain = [name for name in left.answers if name not in right_all]
            candidates = [
                name for name in left.answers + left.possible if name not in right_certain
            ]
        known = set(certain)
        possible = [name for name in dict.fromkeys(candidates) if name not in known]
        support = []
        for side, outcome in ((node.left, left), (node.right, right)):
            matches = outcome.matches
            if isinstance(side, tree.Names):
                codes, texts = self._index.values(matches, side.column)
                names = np.array([texts[code] for code in codes.tolist()], str)
                may, must = np.isin(names, certain + possible), np.isin(names, certain)
                matches = narrowed(matches, may, must)
            support.append(matches)
        return Outcome(certain, possible, np.concatenate(support))

    def _count(self, node: tree.Selection | tree.NameSet) -> Outcome:
        if isinstance(node, tree.NameSet):
            names, possible, matches, _ = self.answer(node)
            return _amount(len(names), len(names) + len(possible), matches)
        matches = self.select(node)
        sure = self._index.distinct(matches.compress(matches["sure"]))
        most = len(sure) if matches["sure"].all() else len(self._index.distinct(matches))
        return _amount(len(sure), most, matches)

    def _total(self, node: tree.Total) -> Outcome:
        matches = self._index.distinct(self.select(node.facts))
        numbers = self._numbers(matches, node.column)
        matches, numbers = matches.compress(~np.isnan(numbers)), numbers[~np.isnan(numbers)]
        sure = matches["sure"]
        if not len(matches):
            return Outcome([], [], matches)
        if node.mean:
            mean = float(numbers.mean())
            text = [plain_number(round(mean, 2))]
            if sure.all():
                return Outcome(text, [], matches, (mean, mean))
            return Outcome([], text, matches, (numbers.min(), numbers.max()))
        total, open_ = numbers[sure].sum(), numbers[~sure]
        outcome = _amount(total, numbers.sum(), matches)
        return outcome._replace(
            bounds=(total + open_.clip(max=0).sum(), total + open_.clip(0).sum())
        )

    def _terms(self, matches: Matches) -> list[tuple[Term, Term]]:
        """Return the least and the most that each state lasted."""
        today, terms = self.today, []
        for fact, sure in zip(self._index.facts(matches["row"]), matches["sure"], strict=True):
            end = fact.end or max(today, fact.start)
            is_known = sure and (fact.end or fact.ongoing)
            terms.append(((fact.start, end if is_known else fact.start), (fact.start, end)))
        return terms

    def _length(self, node: tree.Length) -> Outcome:
        matches = self.select(node.facts)
        matches = narrowed(matches, _has_length(matches), matches["held"] == matches["end_last"])
        if not len(matches):
            return Outcome([], [], matches)
        least, most = zip(*self._terms(matches), strict=True)
        bounds, length = (days_in(least), days_in(most)), [iso_length(most, node.unit)]
        if bounds[0] == bounds[1] and matches["sure"].any():
            return Outcome(length, [], matches, bounds)
        return Outcome([], length, matches, bounds)

    def _gap(self, node: tree.Gap) -> Outcome:
        sides = [self.select(tree.Nth(side, 1))[:1] for side in (node.left, node.right)]
        matches = np.concatenate(sides)
        is_open = (matches["last"] == FOREVER) | (matches["first"] == UNKNOWN_START.first)
        if len(matches) < 2 or is_open.any():
            return Outcome([], [], _NOTHING)
        start, end = sorted(_period(*days) for days in matches[["first", "last"]].tolist())
        length = [iso_length([(start, end)], node.unit)]
        return Outcome(*((length, []) if matches["sure"].all() else ([], length)), matches)

    def _keys(self, matches: Matches, by: str) -> tuple[Matches, Integers, list[str]]:
        """Return the matches that have a key, the position of each one's key, and the keys."""
        if by in GRANULARITIES:
            unit = by
            matches = matches.compress(matches["first"] != UNKNOWN_START.first)
            codes, last = in_unit(matches["first"], unit)
            matches["sure"] &= matches["last"] <= last
            days, members = np.unique(codes, return_inverse=True)
            return matches, members, [period_around(day, unit).iso() for day in days.tolist()]
        codes, texts = self._index.values(matches, by)
        numbers, members = np.unique(codes[codes >= 0], return_inverse=True)
        return matches.compress(codes >= 0), members, [texts[code] for code in numbers.tolist()]

    def _grouped(self, node: tree.Groups) -> _Grouped:
        matches = self.select(node.facts)
        if node.measure == "length":
            matches = matches.compress(_has_length(matches))
        elif node.measure == "total":
            matches = matches.compress(~np.isnan(self._numbers(matches, node.of or "")))
        if node.measure != "names":
            matches = self._index.distinct(matches, node.by)
        matches, members, keys = self._keys(matches, node.by)
        sure = matches["sure"]

        def sums(weights: selecting.Flags | Floats) -> Floats:
            return np.bincount(members, weights, len(keys)).astype(float)

        if node.measure == "facts":
            low, high = sums(sure), sums(np.ones(len(sure)))
        elif node.measure == "total":
            numbers = self._numbers(matches, node.of or "")
            low, high = (sums(np.where(sure, numbers, edge(numbers, 0))) for edge in _EDGES)
        elif node.measure == "names":
            codes = self._index.values(matches, node.of or "")[0]
            pairs = (members.astype(np.int64) << 32) + codes
            low, high = (
                np.bincount(np.unique(pairs[kept]) >> 32, minlength=len(keys)).astype(float)
                for kept in (sure & (codes >= 0), codes >= 0)
            )
        else:
            terms = _by_group(members, self._terms(matches), len(keys))
            low, high = (
                np.array([days_in(term[side] for term in group) for group in terms], float)
                for side in (0, 1)
            )
        return _Grouped(keys, low, high, sums(sure) > 0, matches, members)

    def _groups(self, node: tree.Groups) -> Outcome:
        """Periods come in their order, and other keys by their measure."""
        groups = self._grouped(node)
        low, high = ([plain_number(value) for value in side.tolist()] for side in groups[1:3])
        if node.measure == "length":
            terms = _by_group(groups.members, self._terms(groups.matches), len(groups.keys))
            low, high = (
                [iso_length(term[side] for term in group) for group in terms] for side in (0, 1)
            )
        positions: Iterable[int] = range(len(groups.keys))
        if node.by not in GRANULARITIES:
            positions = sorted(positions, key=lambda at: (-groups.low[at], groups.keys[at]))
        return Outcome(
            [f"{groups.keys[at]}: {low[at]}" for at in positions if groups.exists[at]],
            [f"{groups.keys[at]}: {high[at]}" for at in positions if low[at] != high[at]],
            groups.matches,
        )

    def _top(self, node: tree.Top) -> Outcome:
        """Lengths are ranked among those that are known. An open one that may win is possible."""
        groups = self._grouped(node.groups)
        low, high = (-groups.high, -groups.low) if node.least else (groups.low, groups.high)
        may, must = ranked(np.where(groups.exists, low, -np.inf), high, node.k)
        if node.groups.measure == "length":
            known = low == high
            must[known] = ranked(low[known], high[known], node.k)[1]
            if must[~known].any():
                must = ranked(low, high, node.k)[1]
        return _chosen(groups._replace(low=low), may | must, must)

    def _comparison(self, node: tree.Compare) -> Outcome:
        left = self.answer(node.left)
        if isinstance(node.right, tree.Amount):
            right = self.answer(node.right)
        else:
            right = _amount(node.right, node.right, _NOTHING)
        matches = np.concatenate([left.matches, right.matches])
        if not all(side.answers or side.possible for side in (left, right)):
            return Outcome([], [], _NOTHING)
        return _yes_or_no(*compared(*left.bounds, node.comparison, *right.bounds), matches)


_EDGES = (np.minimum, np.maximum)


def _has_length(matches: Matches) -> selecting.Flags:
    flags: selecting.Flags = matches["state"] & (matches["first"] > UNKNOWN_START.first)
    return flags


def _listed(texts: Iterable[str], matches: Matches) -> Outcome:
    pairs = list(zip(texts, matches["sure"].tolist(), strict=True))
    certain = dict.fromkeys(text for text, sure in pairs if sure)
    possible = dict.fromkeys(text for text, _ in pairs if text not in certain)
    return Outcome(list(certain), list(possible), matches)


def _amount(certain: float, most: float, matches: Matches) -> Outcome:
    possible = [plain_number(float(most))] if most != certain else []
    return Outcome([plain_number(float(certain))], possible, matches, (certain, most))


def _yes_or_no(may: bool, must: bool, matches: Matches) -> Outcome:
    if may and not must:
        return Outcome([], ["yes"], matches)
    return Outcome(["yes" if must else "no"], [], matches)


def _chosen(groups: _Grouped, may: selecting.Flags, must: selecting.Flags) -> Outcome:
    must = must & groups.exists
    order = sorted(np.flatnonzero(may).tolist(), key=lambda at: (-groups.low[at], groups.keys[at]))
    return Outcome(
        [groups.keys[at] for at in order if must[at]],
        [groups.keys[at] for at in order if not must[at]],
        narrowed(groups.matches, may[groups.members], must[groups.members]),
    )


def _by_group(
    members: Integers, terms: Sequence[tuple[Term, Term]], count: int
) -> list[list[tuple[Term, Term]]]:
    groups = defaultdict(list)
    for member, term in zip(members.tolist(), terms, strict=True):
        groups[member].append(term)
    return [groups[member] for member in range(count)]


def _edge_of(node: tree.Selection) -> tree.Edge | None:
    """Return the edge by which a selection dates its states, if any."""
    while not isinstance(node, tree.Facts | Query):
        if isinstance(node, tree.Moment):
            return node.edge
        node = node.facts
    return None


def _period(first: int, last: int) -> Period:
    """Return the finest period that holds these days, or else the year of the first."""
    periods = [period_around(first, unit) for unit in GRANULARITIES]
    return next((period for period in periods if period.last >= last), periods[-1])


def _iso_time(start: Period, end: Period | None, unit: Granularity) -> str:
    """Return a date, or an ISO 8601 range with ".." for an open end, no finer than `unit`."""
    first, last = (
        ".."
        if date is None or date == UNKNOWN_START
        else (date if is_finer(unit, date.granularity) else period_around(date.first, unit)).iso()
        for date in (start, end)
    )
    return first if first == last != ".." else f"{first}/{last}"


def _line(fact: Fact) -> str:
    parts = (fact.subject, fact.relation, fact.object)
    return f"{_iso_time(fact.start, fact.end, 'day')}: {' | '.join(filter(None, parts))}"
