"""Likeliest dates, in texts of Monday 15 March 2021."""

import numpy as np
import pytest

from tests.builders import SAMPLE
from tests.timeline.test_analysis import OPENING, analysed, event
from timeloom.corpora.dated_events import DatedEvent
from timeloom.metrics.table import Evaluation
from timeloom.time.grammar.values import Bounds, read_period
from timeloom.timeline.date_scoring import score_dates
from timeloom.timeline.dating import Event
from timeloom.timeline.likely_dates.candidates import NO_DATE, Candidate, Stretch, find_stretches
from timeloom.timeline.likely_dates.choice import best_guess
from timeloom.timeline.likely_dates.examples import right_candidates
from timeloom.timeline.likely_dates.training import fit_platt_scaling

NEWS = (
    'Norvik shares fell 4% on Friday after the firm cut its forecast. "We are disappointed," its'
    " chief executive said. Norvik bought Tessel in 2018. It will close a plant."
)
LIFE = (
    "Ilse Marren was born in Leiden on 3 May 1961. She studied physics. In 1985 she joined Norvik"
    " and moved to Oslo. She died on 9 June 2020."
)
THREAD = (
    "We signed the deal today and I told the board.\n\nOn 4 January 2021, Bo Lind <bo@example.com>"
    " wrote:\n> Tern sued us today. I called our lawyer."
)
CHRONOLOGY = "1998: Ardo opens a plant.\n2004: Ardo sells Fenn Gas, which it had bought from Tern."
CONTRACT = OPENING + "Buyer shall pay the fee on March 3, 2020. Seller shall deliver the goods."


def candidates(*periods):
    return [NO_DATE, *(Candidate(read_period(period)) for period in periods)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (NEWS, {"cut": "2021-03-12", "said": "2021-03-12", "bought": "2018", "close": None}),
        (LIFE, {"born": "1961-05-03", "moved": "1985", "died": "2020-06-09"}),
        (THREAD, {"told": "2021-03-15", "called": "2021-01-04"}),
        (CHRONOLOGY, {"opens": "1998", "sells": "2004"}),
        (CONTRACT, {"pay": "2020-03-03", "deliver": None}),
    ],
    ids=["news", "biography", "mail", "chronology", "contract"],
)
def test_each_kind_of_text(models, text, expected):
    analysis = analysed(models, text)
    assert {word: event(analysis, word).date.iso() for word in expected} == expected


def test_a_date_lies_within_the_bounds_and_has_a_confidence(models):
    texts = [path.read_text() for path in (SAMPLE / "documents").iterdir()]
    for text in (*texts, NEWS, LIFE, THREAD, CHRONOLOGY):
        for found in analysed(models, text).events.values():
            assert found.date.closed == (found.confidence is not None)
            if found.date.closed:
                assert found.bounds.contains(found.date)
                assert 0 < found.confidence < 1


def test_a_long_text_offers_each_event_its_own_date_among_few(models):
    years = range(1700, 2000)
    analysis = analysed(models, " ".join(f"The mill burned in {year}." for year in years), None)
    assert max(len(stretch.candidates) for stretch in find_stretches(analysis)) < 150
    assert [found.date.iso() for found in analysis.events.values()] == [*map(str, years)]


def test_candidates_are_cut_to_the_bounds_and_then_summed():
    by_march = Bounds(None, read_period("2021-03-15").latest)
    past = Event(0, "", "", "actual", False, bounds=by_march)
    stretch = Stretch([past], candidates("2021-03", "2019", "2021-03/2021-04", "2022"), None, 0)
    period, probability = best_guess(past, stretch, np.array([0.05, 0.15, 0.2, 0.1, 0.5]))
    assert (period.iso(), probability) == ("2021-03-01/2021-03-15", pytest.approx(0.25))


@pytest.mark.parametrize(
    ("gold", "expected"), [("2009-05-14", [1, 3]), ("2009", [2]), ("2009-05", [0, 1, 3]), ("", [0])]
)
def test_the_candidates_that_training_counts_as_right(gold, expected):
    offered = candidates("2009-05-14", "2009", "2009-05-14")
    assert right_candidates(read_period(gold), offered) == expected


def test_platt_scaling_recovers_a_known_distortion():
    rng = np.random.default_rng(0)
    odds = rng.normal(0, 3, 20_000)
    is_right = rng.random(len(odds)) < 1 / (1 + np.exp(-(0.5 * odds - 1)))
    fitted = fit_platt_scaling(odds, is_right, np.full(len(odds), 1 / len(odds)))
    assert fitted == pytest.approx((0.5, -1), abs=0.07)


def test_each_gold_dated_event_has_one_outcome():
    def found(date, bounds=""):
        periods = {"date": read_period(date), "bounds": read_period(bounds)}
        return Event(0, "", "", "actual", False, confidence=0.9 if date else None, **periods)

    may = DatedEvent(0, 1, read_period("2009-05"))
    events = [found("2009-05-14"), found("2009"), found("2010", "2010"), found(""), None]
    matches = [*((may, one) for one in events), (DatedEvent(0, 1, Bounds()), found("2009"))]
    rows = score_dates(matches, Evaluation("", "", "", "", 0))
    values = {row.metric: row.value for row in rows if row.slice == "all"}
    assert values.pop("calibration_error") == pytest.approx(0.9 - 1 / 3)
    names = "right", "too_wide", "wrong", "undated", "not_found", "bounds_exclude"
    assert values == dict.fromkeys(names, 0.2)


@pytest.mark.parametrize("text", ["2009", "2009-05", "2009-05-14", "2007/2010", "2009-01/2009-03"])
def test_a_period_is_written_as_it_was_read(text):
    assert read_period(text).iso() == text
