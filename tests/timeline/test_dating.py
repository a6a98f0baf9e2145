import random
from datetime import date

from timeloom.nlp.annotations import Edge
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.values import Bounds
from timeloom.time.period import Period
from timeloom.timeline.attachment import TimePhrase, TimexSpan
from timeloom.timeline.dating import Event, date_events


def on(day):
    period = Period(day, day, "day")
    return TimePhrase(
        [TimexSpan(Timex(0, 1, "DATE", "", Bounds(period, period)), 0, 1)], "within", "then"
    )


def test_carried_bounds_are_the_tightest_that_a_chain_allows():
    rng = random.Random(0)
    for _ in range(100):
        days = sorted(rng.choices(range(50), k=7))
        known = [rng.random() < 0.3 for _ in days]
        events = {
            node: Event(node, "", "", "actual", False, phrases=[on(day)] if stated else [])
            for node, (day, stated) in enumerate(zip(days, known, strict=True), 1)
        }
        links = [
            rng.choice([Edge(n, n + 1, "before"), Edge(n + 1, n, "after")]) for n in range(1, 7)
        ]
        date_events(events, {}, rng.sample(links, len(links)), [], None)
        for place, event in enumerate(events.values()):
            stated = [(other, day) for other, day in enumerate(days) if known[other]]
            assert [period and period.first for period in event.bounds] == [
                max((day for other, day in stated if other <= place), default=None),
                min((day for other, day in stated if other >= place), default=None),
            ]


def test_the_graph_gives_no_date_that_the_tense_contradicts():
    events = {1: Event(1, "left", "", "actual", False, direction="past")}
    date_events(events, {2: on(40)}, [Edge(1, 2, "included")], [], date(1970, 1, 11))
    assert events[1].bounds == (None, Period.of(1970, 1, 11))
