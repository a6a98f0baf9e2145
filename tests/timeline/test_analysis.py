"""The bundled models on short texts, written on Monday 15 March 2021."""

import json
from datetime import date
from pathlib import Path

import pytest

from timeloom.config.timeline import TimelineReading
from timeloom.text.source import Source
from timeloom.time.grammar.values import date_of
from timeloom.timeline.analysis import analyse, text_graph
from timeloom.timeline.times import DocumentDate

CASES = Path(__file__).parents[1] / "data/timex"
OPENING = 'This Agreement is made as of January 1, 2020 (the "Effective Date") by the parties. '


def cases(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def analysed(models, text, day=date(2021, 3, 15), name="a.txt"):
    return analyse(models, Source(name, text), DocumentDate(day), TimelineReading())


def event(analysis, word):
    (match,) = (event for event in analysis.events.values() if event.text == word)
    return match


def bounds(analysis, word):
    return "/".join(period.iso() if period else "" for period in event(analysis, word).bounds)


def facts(analysis):
    return [triple for triples in analysis.facts.values() for triple in triples]


@pytest.mark.parametrize("case", cases("timexes"), ids=lambda case: case["kind"])
def test_known_faults_of_other_taggers(models, case):
    analysis = analysed(models, case["text"], case["date"] and date.fromisoformat(case["date"]))
    assert [timex.value for timex in analysis.timexes.values()] == case["values"]


@pytest.mark.parametrize(
    ("first", "second", "story", "expected"),
    [
        ("1982", "1983-1985", "In January 1984 they attacked.", "1984-02-15"),
        ("490 BC", "480 BC", "The fleet sailed at last.", "BC0480-02-15"),
    ],
)
def test_a_heading_lends_its_year_only_if_it_has_one(models, first, second, story, expected):
    text = f"{first}\n\nThe war went on all over.\n\n{second}\n\n{story} On 15 February it ended."
    assert [*analysed(models, text, None).timexes.values()][-1].value == expected


@pytest.mark.parametrize("case", cases("events"), ids=lambda case: case["kind"])
def test_an_event_has_the_days_of_its_whole_date_and_its_stance(models, case):
    found = event(analysed(models, case["text"], date.fromisoformat(case["date"])), case["event"])
    days = [day and date_of(day).isoformat() for day in found.bounds.days]
    assert days == [case["earliest"], case["latest"]]
    assert (found.modality, found.negated) == (case["modality"], case["polarity"] == "negative")


@pytest.mark.parametrize("case", cases("contracts"))
def test_a_term_ends_after_its_whole_length(models, case):
    ends = {key.name: key.stated.day for key in analysed(models, case["text"], None).key_dates}
    assert ends["expiration"].isoformat() == case["expiration"]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Helix Corp acquired Borealis Labs on Friday.", "acquired", "2021-03-12/2021-03-12"),
        ("Helix Corp acquired Borealis Labs.", "acquired", "/2021-03-15"),
        ("Helix Corp will close the plant.", "close", "2021-03-15/"),
        ("The factory closed before 2015.", "closed", "/2014"),
        ("The firm will repay the loan by June 30.", "repay", "2021-03-15/2021-06-30"),
        ("The fair ran from 12 to 14 April 2019.", "ran", "2019-04-12/2019-04-14"),
        ("They landed on July 20, 1969. The next day they left.", "left", "1969-07-21/1969-07-21"),
        ("Smith died before the trial began on March 3.", "died", "/2021-03-03"),
        ("Two days before March 3, 2021, the board resigned.", "resigned", "2021-03-01/2021-03-01"),
        ("March 15, 2021 - Helix acquired Borealis.", "acquired", "/2021-03-15"),
        ("LARKFIELD, March 15 (Wire) - Helix acquired Borealis.", "acquired", "/2021-03-15"),
        (
            "3 May 2019: Helix opens a plant\n9 June 2020: Tern buys it",
            "buys",
            "2020-06-09/2020-06-09",
        ),
        ("Profit rose 5% from 2019.", "rose", "/2021-03-15"),
        ("The vote is scheduled for April 2.", "vote", "2021-04-02/2021-04-02"),
        ("March 15, 2021\n\nOn Wednesday, she withdrew.", "withdrew", "2021-03-10/2021-03-10"),
    ],
)
def test_events_get_their_bounds(models, text, word, expected):
    assert bounds(analysed(models, text), word) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Rooms\n\n1901: The guest broke a window.\n1902: We painted the walls.",
        "Repairs\n\n- 1901: The guest broke a window.\n- 2405: We painted the walls.",
        "Room\tNote\n1901\tThe guest broke a window.\n1902\tWe painted the walls.",
    ],
)
def test_a_rooms_number_is_no_year(models, text):
    analysis = analysed(models, text)
    assert not analysis.timexes
    assert bounds(analysis, "broke") == "/2021-03-15"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The Assembly Rooms\n\n1901: Ardo opened them.\n1902: Ardo sold them.", "1902/1902"),
        ("Year\tNote\n1901\tArdo opened it.\n1902\tArdo sold it.\n\n4100: Code", "1902/1902"),
        ("1998: Ardo opened a plant. 2004: Ardo sold Fenn Gas.", "2004/2004"),
        ("Yesterday: Ardo sold Fenn Gas.", "2021-03-14/2021-03-14"),
    ],
)
def test_a_label_that_is_a_date_dates_its_sentence(models, text, expected):
    assert bounds(analysed(models, text), "sold") == expected


def test_without_a_date_an_event_has_none(models):
    analysis = analysed(models, "The board met yesterday.", None)
    assert (analysis.document_date, bounds(analysis, "met")) == ((None, "none"), "/")


@pytest.mark.parametrize(
    ("text", "word", "modality", "negated"),
    [
        ("Helix did not acquire Borealis in 2019.", "acquire", "actual", True),
        ("No company acquired Borealis in 2019.", "acquired", "actual", True),
        ("Helix failed to acquire Borealis in 2019.", "acquire", "planned", True),
        ("Helix will acquire Borealis in June.", "acquire", "planned", False),
        ("Helix agreed on Monday to acquire Borealis.", "acquire", "planned", False),
        ("If Helix acquired Borealis in 2019, it broke the law.", "acquired", "conditional", False),
        ("If Helix acquired Borealis in 2019, it broke the law.", "broke", "conditional", False),
        ("Helix may have acquired Borealis in 2019.", "acquired", "possible", False),
        ("Helix denied that it acquired Borealis in 2019.", "acquired", "possible", False),
        (
            "Reports that Helix acquired Borealis on Friday were false.",
            "acquired",
            "possible",
            False,
        ),
        ("Did Helix acquire Borealis in 2019?", "acquire", "possible", False),
    ],
)
def test_what_did_not_happen_is_marked_and_is_no_fact(models, text, word, modality, negated):
    analysis = analysed(models, text)
    assert (event(analysis, word).modality, event(analysis, word).negated) == (modality, negated)
    assert not facts(analysis)


@pytest.mark.parametrize(
    "text",
    [
        "Borealis Labs was acquired by Helix Corp on 3 March 2020.",
        "Helix Corp said on Friday that it had acquired Borealis Labs.",
        "Helix Corp, which acquired Borealis Labs in May 2018, is growing.",
        "Helix Corp makes sensors. Last year Helix acquired rival Borealis Labs.",
        "Helix Corp completed its acquisition of Borealis Labs on March 3, 2020.",
    ],
)
def test_wordings_of_one_fact(models, text):
    assert ("Helix Corp", "acquire", "Borealis Labs") in facts(analysed(models, text))


@pytest.mark.parametrize(
    ("clause", "expected", "basis"),
    [
        ("thirty (30) days after the Effective Date", "2020-01-31/2020-01-31", "stated"),
        ("no later than 60 days following the Effective Date", "/2020-03-01", "stated"),
        ("until the first anniversary of the Effective Date", "/2021-01-01", "stated"),
        ("within 10 days of notice", "/", "undated"),
        ("five business days after the Effective Date", "/", "undated"),
        ("within [***] days after the Effective Date", "/", "undated"),
    ],
)
def test_deadlines(models, clause, expected, basis):
    analysis = analysed(models, f"{OPENING}Buyer shall pay the fee {clause}.", None)
    assert (bounds(analysis, "pay"), event(analysis, "pay").basis) == (
        expected,
        [f"{basis}: {clause}"],
    )


def test_a_term_that_renews_does_not_simply_expire(models):
    clause = "The term shall expire on December 31, 2022 and shall automatically renew."
    assert event(analysed(models, OPENING + clause, None), "expire").modality == "conditional"


def test_the_company_belongs_to_its_own_document(models):
    deed = "The Company acquired Borealis Labs on May 2, 2019."
    defined = 'This Agreement is made by Helix Corp, a Delaware corporation (the "Company"). '
    for opening, subject in ((defined, "Helix Corp"), (OPENING, "Company (a.txt)")):
        assert (subject, "acquire", "Borealis Labs") in facts(analysed(models, opening + deed))


def test_the_graph_of_a_raw_text_has_characters_lemmas_and_days(models):
    text = "The mill  opened in January 1970 , and it closed after a flood ."
    nodes, edges = text_graph(models, text)
    named = {text[node.start : node.end]: (index, node) for index, node in enumerate(nodes)}
    (opened, event), (month, timex) = named["opened"], named["January 1970"]
    assert (event.lemma, timex.first, timex.last) == ("open", 0, 30)
    assert (opened, month, "included") in edges
    assert text_graph(models, "").nodes == [(0, 0, None, None, None)]
