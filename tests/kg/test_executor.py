"""The executor against an oracle that scans every fact and thinks in sets of days."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.builders import event, state
from timeloom.kg.executor import Graph
from timeloom.kg.facts import Fact
from timeloom.kg.query import Query
from timeloom.time.period import Period
from timeloom.time.reading import read_date

CALENDAR = set(range(Period.of(2010).first, Period.of(2013).last + 1))
names = st.sampled_from("ABC")
parts = st.tuples(
    st.sampled_from([2011, 2012]), st.sampled_from([1, 2, 12]), st.sampled_from([1, 2, 28])
)
days = parts.map(lambda date: Period.of(*date))
periods = st.builds(lambda date, length: Period.of(*date[:length]), parts, st.integers(1, 3))


def events(dates):
    objects = st.sampled_from(["A", "B", "C", None])
    return st.builds(
        lambda s, r, o, d: Fact(s, r, o, d, d), names, st.sampled_from("rrq"), objects, dates
    )


@st.composite
def states(draw):
    start, end = sorted([draw(periods), draw(periods)])
    end, ongoing = draw(st.sampled_from([(end, False), (None, False), (None, True)]))
    return Fact(draw(names), "r", draw(names), start, end, "state", ongoing)


@st.composite
def queries(draw):
    subject, target = draw(st.sampled_from([(None, "A"), ("A", None), ("A", "B")]))
    constraint = draw(st.sampled_from([None, "in", "before", "after"]))
    anchored = constraint and None in (subject, target) and draw(st.booleans())
    period = draw(periods) if constraint and not anchored else None
    order = draw(st.sampled_from([None, "first", "last"]))
    granularity = draw(st.sampled_from(["day", "month", "year"]))
    return Query(
        subject,
        "r",
        target,
        constraint,
        period,
        draw(names) if anchored else None,
        order,
        granularity,
    )


def days_of(period):
    return set(range(period.first, period.last + 1))


def cut(period, granularity):
    return period.iso()[: {"day": 10, "month": 7, "year": 4}[granularity]]


def oracle(facts, query):
    def asked_party(fact):
        return fact.subject if query.subject is None else fact.object

    matches = [
        fact
        for fact in facts
        if fact.relation == query.relation
        and fact.object is not None
        and query.subject in (None, fact.subject)
        and query.object in (None, fact.object)
    ]
    reference = query.period
    if query.anchor:
        anchor_dates = [fact.start for fact in matches if asked_party(fact) == query.anchor]
        if not anchor_dates:
            return set()
        reference = min(anchor_dates)
        if query.constraint == "in":
            reference = read_date(cut(reference, query.granularity))
            if (
                not days_of(min(anchor_dates)) <= days_of(reference)
                or reference.granularity != query.granularity
            ):
                return set()
            matches = [fact for fact in matches if asked_party(fact) != query.anchor]
    if reference:
        allowed = {
            "in": days_of(reference),
            "before": {day for day in CALENDAR if day < reference.first},
            "after": {day for day in CALENDAR if day > reference.last},
        }[query.constraint]

        def fits(fact):
            if fact.kind == "event" or query.anchor:
                return days_of(fact.start) <= allowed
            # With an unknown end, only the first day is sure.
            ended = fact.end.last if fact.end else fact.start.first
            last = max(CALENDAR) if fact.ongoing else ended
            return not allowed.isdisjoint(range(fact.start.first, last + 1))

        matches = list(filter(fits, matches))
    if query.order and matches:
        starts = [fact.start for fact in matches]
        extreme = min(starts) if query.order == "first" else max(starts)
        matches = [fact for fact in matches if fact.start == extreme]
    return {
        cut(fact.start, query.granularity) if query.asked == "time" else asked_party(fact)
        for fact in matches
    }


@settings(max_examples=500)
@given(
    st.lists(st.one_of(events(days), events(periods), states()), min_size=8, max_size=30), queries()
)
def test_answers_match_the_oracle(facts, query):
    answers, _, undecided = Graph(facts).execute(query)
    if undecided and (query.order or query.anchor):
        # The oracle picks one order of the coarse dates. test_tree.py tries them all.
        assert set(answers) <= oracle(facts, query._replace(order=None))
    else:
        assert sorted(answers) == sorted(oracle(facts, query))


@settings(max_examples=300)
@given(st.lists(events(days), min_size=8, max_size=30), queries())
def test_facts_dated_by_day_leave_nothing_undecided(facts, query):
    result = Graph(facts).execute(query)
    assert result.undecided == []
    assert set(result.answers) == oracle(facts, query)
    if query.asked != "time":
        assert Graph(facts).execute(query, enough=2).answers == result.answers[:2]
    assert bool(result.evidence) == bool(result.answers)
    assert set(result.evidence) <= set(facts)


VISITS = Graph(
    event(visitor, "visit", "X", date)
    for visitor, date in [
        ("D", "2015-05-01"),
        ("A", "2015-05-01"),
        ("B", "2015-05-31"),
        ("C", "2015-06-01"),
        ("A", "2015-06-01"),
    ]
)


def test_after_a_month_starts_when_it_ends():
    assert VISITS.execute(Query(None, "visit", "X", "after", read_date("2015-05"))).answers == [
        "A",
        "C",
    ]


def test_ties_are_all_answers_in_the_order_that_multitq_breaks_them():
    assert VISITS.execute(Query(None, "visit", "X", order="first")).answers == ["A", "D"]
    assert VISITS.execute(Query(None, "visit", "X", order="last")).answers == ["C", "A"]


def test_the_same_month_leaves_out_the_anchor():
    query = Query(None, "visit", "X", "in", anchor="B", granularity="month")
    assert VISITS.execute(query).answers == ["A", "D"]


def test_an_unknown_end_is_undecided_and_an_ongoing_one_is_not():
    unknown, ongoing = state("A", "led", "B", "1990"), state("A", "led", "C", "1990", ongoing=True)
    result = Graph([unknown, ongoing]).execute(Query("A", "led", None, "in", read_date("1995")))
    assert result == (["C"], [ongoing], [unknown])


def test_a_year_is_neither_before_nor_after_its_months():
    coarse, fine = event("A", "r", "B", "2011"), event("A", "r", "C", "2011-05-05")
    graph = Graph([coarse, fine])
    assert graph.execute(Query("A", "r", None, "in", read_date("2011-05"))) == (
        ["C"],
        [fine],
        [coarse],
    )
    assert graph.execute(Query("A", "r", None, order="first")) == ([], [], [coarse, fine])
    assert graph.execute(Query("A", "r", None, "before", anchor="C")) == ([], [], [coarse])
