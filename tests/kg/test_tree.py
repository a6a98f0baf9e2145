"""The query tree against brute force: an answer is certain if it holds in every possible world.

A world gives each event a day within its dates, and each unknown end a day.
"""

import json
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.builders import event, state
from timeloom.errors import InputError
from timeloom.kg import tree
from timeloom.kg.evaluating import Evaluation
from timeloom.kg.facts import Fact, fact_table
from timeloom.kg.index import FactIndex
from timeloom.kg.selecting import COMPARISONS
from timeloom.kg.tree_json import from_json, to_json
from timeloom.kg.tree_words import in_words
from timeloom.time.period import Period
from timeloom.time.reading import read_date

DAYS = [Period.of(2011, 1, day) for day in range(1, 8)]
TODAY = DAYS[-1]
names, days = st.sampled_from("ABC"), st.sampled_from(DAYS)


@st.composite
def tables(draw, exact=False):
    """Only one event has a range of days, since two with the same would be simultaneous."""
    facts = []
    for _ in range(draw(st.integers(2, 7))):
        start, end = sorted([draw(days), draw(days)])
        parts = draw(names), draw(st.sampled_from("rq")), draw(names)
        is_state = parts[1] == "q"
        facts.append(
            Fact(*parts, start, end if is_state else start, "state" if is_state else "event")
        )
    if not exact:
        facts.append(Fact(draw(names), "r", "A", DAYS[2], DAYS[4]))
        facts.append(Fact(draw(names), "q", "B", draw(days), None, "state"))
    return list({fact[:4]: fact for fact in facts}.values())


def size_of(fact):
    return ord(fact.subject) + 2 * ord(fact.object) - 195


def index_of(facts):
    table = fact_table(facts, [""] * len(facts))
    return FactIndex(table.append_column("size", [[size_of(fact) for fact in facts]]))


def worlds(facts):
    """Yield lists of (fact, first day, last day)."""

    def options(fact):
        if fact.kind == "event":
            return [(fact, day, day) for day in range(fact.start.first, fact.end.last + 1)]
        ends = [fact.end.last] if fact.end else range(fact.start.first, TODAY.last + 1)
        return [(fact, fact.start.first, end) for end in ends]

    return product(*map(options, facts))


def select(node, world):
    if isinstance(node, tree.Facts):
        wanted = node.subject, node.relation, node.object
        return [
            row
            for row in world
            if all(w in (None, p) for w, p in zip(wanted, row[0], strict=False))
        ]
    rows = select(node.facts, world)
    match node:
        case tree.When(_, bound, period):
            day = period.first
            tests = {
                "in": lambda first, last: first <= day <= last,
                "before": lambda first, _: first < day,
                "until": lambda first, _: first <= day,
                "after": lambda _, last: last > day,
                "since": lambda _, last: last >= day,
            }
            return [row for row in rows if tests[bound](*row[1:])]
        case tree.Now():
            return [row for row in rows if row[2] >= TODAY.first]
        case tree.Moment(_, edge):
            return [(row[0], *[row[1 + (edge == "end")]] * 2) for row in rows]
        case tree.Where(_, _, comparison, value):
            return [row for row in rows if COMPARISONS[comparison](size_of(row[0]), value)]
        case tree.Among(_, part, inner):
            return [row for row in rows if getattr(row[0], part) in answers(inner, world)]
        case tree.Largest(_, _, k):
            sizes = [size_of(row[0]) for row in rows]
            return [row for row in rows if sum(size > size_of(row[0]) for size in sizes) < k]
        case tree.Nth(_, n):
            dates = sorted({row[1] for row in rows}, reverse=n < 0)
            return [row for row in rows if dates.index(row[1]) == abs(n) - 1]
    anchors = select(node.anchor, world)
    if not anchors:
        return []
    if node.side == "during":
        return [
            row
            for row in rows
            if any(
                other[0] != row[0] and other[1] <= row[2] and row[1] <= other[2]
                for other in anchors
            )
        ]
    earliest = min(anchor[1] for anchor in anchors)
    return [
        row for row in rows if (row[1] < earliest if node.side == "before" else row[1] > earliest)
    ]


def measures(groups, world):
    rows = select(groups.facts, world)
    totals = Counter()
    for key in {getattr(row[0], groups.by) for row in rows}:
        own = [row for row in rows if getattr(row[0], groups.by) == key]
        totals[key] = {
            "facts": len(own),
            "names": len({row[0].object for row in own}),
            "total": sum(size_of(row[0]) for row in own),
            "length": len({day for row in own for day in range(*row[1:])}),
        }[groups.measure]
    return totals


def answers(node, world):
    match node:
        case tree.Names(facts, part):
            return {getattr(row[0], part) for row in select(facts, world)}
        case tree.Combine(how, left, right):
            join = {"both": set.intersection, "either": set.union, "except": set.difference}[how]
            return join(answers(left, world), answers(right, world))
        case tree.Top(groups, k, least):
            totals, sign = measures(groups, world), -1 if least else 1
            ahead = {
                key: sum(sign * n > sign * totals[key] for n in totals.values()) for key in totals
            }
            return {key for key in totals if ahead[key] < k}
        case tree.Having(groups, comparison, value):
            totals = measures(groups, world)
            return {key for key in totals if COMPARISONS[comparison](totals[key], value)}
        case tree.Exists(of):
            return {"yes"} if amount(tree.Count(of), world) else set()
        case tree.Compare(left, comparison, right):
            holds = COMPARISONS[comparison](amount(left, world), amount(right, world))
            return {"yes"} if holds else set()


def amount(node, world):
    if isinstance(node, tree.Total):
        return sum(size_of(row[0]) for row in select(node.facts, world))
    return len((answers if isinstance(node.of, tree.NameSet) else select)(node.of, world))


comparisons, parts = st.sampled_from(sorted(COMPARISONS)), st.sampled_from(["subject", "object"])
leaves = st.builds(
    tree.Facts, st.none() | names, st.sampled_from(["r", "q", None]), st.none() | names
)
states = st.builds(tree.Facts, relation=st.just("q"))
bounds = st.sampled_from(["in", "before", "after", "since", "until"])
plain = st.one_of(
    leaves,
    st.builds(tree.When, leaves, bounds, days, st.none()),
    st.builds(tree.Now, states),
    st.builds(tree.Where, leaves, st.just("size"), comparisons, st.integers(0, 5)),
)
selections = st.one_of(
    plain,
    st.builds(
        tree.When,
        st.builds(tree.Moment, states, st.sampled_from(["start", "end"])),
        bounds,
        days,
        st.none(),
    ),
    st.builds(tree.Nth, plain, st.sampled_from([1, -1])),
    st.builds(tree.Largest, plain, st.just("size"), st.integers(1, 2)),
    st.builds(tree.Among, leaves, parts, st.builds(tree.Names, plain, parts)),
    st.builds(tree.Relative, plain, st.sampled_from(["before", "after", "during"]), leaves),
)
listed = st.builds(tree.Names, selections, st.sampled_from(tree.PARTS))
groups = st.one_of(
    st.builds(tree.Groups, selections, parts),
    st.builds(tree.Groups, selections, st.just("subject"), st.just("names"), st.just("object")),
    st.builds(tree.Groups, selections, parts, st.just("total"), st.just("size")),
)
name_sets = st.one_of(
    listed,
    st.builds(tree.Combine, st.sampled_from(["both", "either", "except"]), listed, listed),
    st.builds(tree.Top, groups, st.integers(1, 2), st.booleans()),
    st.builds(tree.Having, groups, comparisons, st.integers(1, 3)),
)
counts = st.builds(tree.Count, selections | listed)
claims = st.builds(tree.Exists, selections) | st.builds(tree.Compare, counts, comparisons, counts)


def outcome_of(node, facts):
    return Evaluation(index_of(facts), TODAY).answer(node)


@settings(max_examples=400)
@given(tables(), name_sets | claims)
def test_answers_hold_in_every_world_and_no_world_has_others(facts, node):
    outcome = outcome_of(node, facts)
    certain = set(outcome.answers) - {"no"}
    for world in worlds(facts):
        assert certain <= answers(node, world) <= certain | set(outcome.possible)
    assert from_json(json.loads(json.dumps(to_json(node)))) == node
    assert in_words(node)


@settings(max_examples=150)
@given(tables(), counts | st.builds(tree.Total, selections, st.just("size")))
def test_an_amount_lies_within_its_bounds(facts, node):
    least, most = outcome_of(node, facts).bounds
    assert all(least <= amount(node, world) <= most for world in worlds(facts))


@settings(max_examples=200)
@given(
    tables(exact=True),
    st.builds(tree.Names, st.builds(tree.Nth, plain, st.sampled_from([1, 2, 3, -1, -2])), parts)
    | st.builds(
        tree.Top,
        st.builds(tree.Groups, states, parts, st.just("length")),
        st.integers(1, 2),
        st.booleans(),
    )
    | name_sets.filter(lambda node: "during" not in repr(node)),
)
def test_exact_dates_leave_nothing_open(facts, node):
    outcome = outcome_of(node, facts)
    assert (set(outcome.answers), outcome.possible) == (answers(node, *worlds(facts)), [])


CHAIRS = [
    state("A", "chair", "X", "1990", "1999"),
    state("B", "chair", "X", "1999", "2004"),
    state("C", "chair", "X", "2004", "2004"),
    state("A", "chair", "X", "2004", "2010"),
    state("D", "chair", "X", "2010"),
    state("E", "chair", "Y", "2000-01-31", "2001-03-02"),
    event("B", "sued", "Y", "2003-05-01"),
]
OF_X = tree.Facts(None, "chair", "X")


@pytest.mark.parametrize(
    ("node", "certain", "possible"),
    [
        (tree.Names(tree.Succession(OF_X, "before", tree.Facts("D")), "subject"), "A C B", ""),
        (tree.Names(tree.Succession(OF_X, "after", tree.Facts("A"), True), "subject"), "B D", ""),
        (tree.Names(tree.Succession(OF_X, "after", tree.Facts("C"), True), "subject"), "A", ""),
        (tree.Names(tree.Nth(OF_X, 4, "subject"), "subject"), "D", ""),
        (tree.Names(tree.Now(OF_X), "subject"), "", "D"),
        (tree.Dates(tree.Facts("A")), "1990/1999 2004/2010", ""),
        (tree.Length(tree.Facts("A")), "P15Y", ""),
        (tree.Length(tree.Facts("E")), "P1Y1M2D", ""),
        (tree.Length(tree.Facts("E"), "day"), "P396D", ""),
        (tree.Length(tree.Facts("D")), "", "P1Y"),
        (tree.Gap(tree.Facts("E"), tree.Facts(None, "sued")), "P3Y3M1D", ""),
        (tree.Top(tree.Groups(OF_X, "subject", "length"), least=True), "C", "D"),
    ],
)
def test_terms_of_office(node, certain, possible):
    assert outcome_of(node, CHAIRS)[:2] == (certain.split(), possible.split())


def test_groups_and_events_are_lines():
    assert outcome_of(
        tree.Groups(tree.When(OF_X, "since", read_date("2005")), "year"), CHAIRS
    ).answers == ["2004: 1", "2010: 1"]
    assert outcome_of(tree.Events(tree.Facts(None, "sued")), CHAIRS).answers == [
        "2003-05-01: B | sued | Y"
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([], "“op” is one of"),
        ({"op": "Facts", "verb": "x"}, "no field “verb”"),
        ({"op": "Names", "facts": {"op": "Facts"}}, "column is missing"),
        ({"op": "Count", "of": {"op": "Count", "of": {"op": "Facts"}}}, "Count.of can't be"),
        ({"op": "When", "facts": {"op": "Facts"}, "bound": "in", "period": "soon"}, "When.period"),
        ({"op": "Nth", "facts": {"op": "Facts"}, "n": 0}, "counts from 1"),
    ],
)
def test_a_malformed_tree_is_refused(content, message):
    with pytest.raises(InputError, match=message):
        from_json(content)
