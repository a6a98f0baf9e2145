"""Running a question's query. The executor gets just the facts that the query can touch."""

import functools
from collections import Counter, defaultdict
from typing import Any, Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from timeloom.ask.grammar import Frame
from timeloom.ask.names import NameIndex
from timeloom.kg.executor import FOREVER, Graph
from timeloom.kg.facts import FACTS, Fact, facts_of
from timeloom.kg.query import Query
from timeloom.time.period import Period

Moment = Literal["start", "end"]
Row = dict[str, Any]

_ANYONE = ""
_GROUPS_KEPT = 4096


class Pattern(NamedTuple):
    """The facts that a question is about, by entity number; None is unnamed.

    `asked`: the unnamed party is the answer, so facts that lack it don't count. With a `moment`,
    a state counts as the event of its start or its end.
    """

    subject: int | None
    relation: str
    object: int | None
    asked: bool
    either_way: bool = False
    moment: Moment | None = None


class Found(NamedTuple):
    """`undecided` facts may match or not: their dates are too coarse, or their end is unknown.

    `anchors` has the fact that set the time, as in "after Japan".
    """

    answers: list[str]
    facts: list[Fact]
    undecided: list[Fact]
    anchors: list[Fact]
    rows: dict[Fact, list[Row]]


class _Group(NamedTuple):
    """`originals` leads from the facts that the executor sees to the graph's own."""

    graph: Graph
    originals: dict[Fact, list[Fact]]
    rows: dict[Fact, list[Row]]
    endless: list[Fact]


class Lookup:
    def __init__(self, facts: pa.Table, names: NameIndex) -> None:
        self._facts, self._entities = facts, names.entities
        self._others = facts.drop_columns([name for name in FACTS.columns if name != "source"])
        known = pa.array(names.entities, pa.string())
        self._subjects, self._objects = (
            pc.index_in(facts[role], known).fill_null(-1).to_numpy()
            for role in ("subject", "object")
        )
        numbers = {name: number for number, name in enumerate(names.entities)}
        self._members = {
            numbers[parent]: [entity for entity, *_ in own]
            for parent, own in names.members.items()
            if parent in numbers
        }
        # A placeholder comes last, for the -1 of a missing object.
        self._parents = np.append(np.arange(len(names.entities)), -1)
        for parent, members in self._members.items():
            self._parents[members] = parent
        self._relation = functools.cache(self._rows_of_relation)
        self._group = functools.lru_cache(_GROUPS_KEPT)(self._build_group)
        self.has_states = functools.cache(self._has_states)

    def exists(self, pattern: Pattern) -> bool:
        """At any time."""
        return any(len(rows) for rows in self._rows(pattern, with_members=False))

    def relations_between(self, subject: int, target: int) -> list[str]:
        """The commonest first."""
        rows = np.flatnonzero((self._subjects == subject) & (self._objects == target))
        counts = Counter(self._facts["relation"].take(rows).to_pylist())
        return [relation for relation, _ in counts.most_common()]

    def has_members(self, pattern: Pattern) -> bool:
        return pattern.subject in self._members or pattern.object in self._members

    def run(
        self, pattern: Pattern, frame: Frame, anchor: int | None, with_members: bool = False
    ) -> Found:
        """With `with_members`, the facts of a parent's members count as the parent's."""
        group = self._group(pattern, with_members)
        first = -FOREVER if frame.first_day is None else frame.first_day
        last = FOREVER if frame.last_day is None else frame.last_day
        subject, target = self._parties(pattern)
        query = Query(
            subject,
            pattern.relation,
            target,
            frame.side or ("in" if frame.time_words else None),
            Period(first, last, "day") if frame.time_words else None,
            None if anchor is None else self._entities[anchor],
            frame.order,
            frame.unit,
        )
        answers, matches, undecided = group.graph.execute(query)
        if frame.order and matches:
            # What is undecided matters only if it could come as early, or as late.
            best = matches[0].start
            if frame.order == "first":
                undecided = [fact for fact in undecided if fact.start.first <= best.last]
            else:
                undecided = [
                    f
                    for f in undecided
                    if ((f.kind == "event" and f.end) or f.start).last >= best.first
                ]
        certain = set(matches) if undecided else set()
        facts, open_ = (
            [original for fact in own for original in group.originals[fact]]
            for own in (matches, [fact for fact in dict.fromkeys(undecided) if fact not in certain])
        )
        open_ += [fact for fact in group.endless if fact.start.first <= last]
        anchors = []
        if query.anchor is not None:
            for earliest in group.graph.execute(query.about_anchor()).evidence[:1]:
                anchors = group.originals[earliest]
        return Found(answers, facts, open_, anchors, group.rows)

    def _parties(self, pattern: Pattern) -> tuple[str | None, str | None]:
        unnamed = None if pattern.asked else _ANYONE
        subject, target = (
            unnamed if e is None else self._entities[e] for e in (pattern.subject, pattern.object)
        )
        return subject, target

    def _rows_of_relation(self, relation: str) -> tuple[NDArray[np.int64], ...]:
        rows = (
            pc.indices_nonzero(pc.equal(self._facts["relation"], relation))
            .to_numpy()
            .astype(np.int64)
        )
        subjects, objects = self._subjects[rows], self._objects[rows]
        return rows, subjects, objects, self._parents[subjects], self._parents[objects]

    def _has_states(self, relation: str) -> bool:
        return "state" in self._facts["kind"].take(self._relation(relation)[0]).unique().to_pylist()

    def _rows(self, pattern: Pattern, with_members: bool) -> list[NDArray[np.int64]]:
        """The rows that fit as they stand, and for `either_way` those that fit when turned."""
        rows, *parties = self._relation(pattern.relation)
        found = []
        for sides in ((0, 1), (1, 0))[: 1 + pattern.either_way]:
            fits = np.ones(len(rows), bool)
            for side, entity in zip(sides, (pattern.subject, pattern.object), strict=True):
                if entity is not None:
                    fits &= parties[side + 2 * (with_members and entity in self._members)] == entity
                elif pattern.asked:
                    fits &= parties[side] >= 0
            found.append(rows[fits])
        return found

    def _build_group(self, pattern: Pattern, with_members: bool) -> _Group:
        subject, target = self._parties(pattern)
        originals: dict[Fact, dict[Fact, None]] = defaultdict(dict)
        rows: dict[Fact, list[Row]] = {}
        endless = []
        for turned, numbers in enumerate(self._rows(pattern, with_members)):
            own: dict[Fact, list[Row]] = defaultdict(list)
            others = [] if with_members else self._others.take(numbers).to_pylist()
            for position, fact in enumerate(
                facts_of(self._facts.take(numbers)) if len(numbers) else ()
            ):
                own[fact] += [fact.as_row() | other for other in others[position : position + 1]]
                one, two = (
                    (fact.object or _ANYONE, fact.subject)
                    if turned
                    else (fact.subject, fact.object)
                )
                parties = (
                    one if subject is None else subject,
                    fact.relation,
                    two if target is None else target,
                )
                if fact.kind == "event" or pattern.moment is None:
                    originals[Fact._make((*parties, *fact[3:]))][fact] = None
                elif day := fact.start if pattern.moment == "start" else fact.end:
                    originals[Fact(*parties, day, day)][fact] = None
                elif not fact.ongoing:
                    endless.append(fact)
            rows |= own
        seen = {fact: list(own) for fact, own in originals.items()}
        return _Group(Graph(seen), seen, rows, list(dict.fromkeys(endless)))
