"""Composed questions over small tables, worked out by eye."""

import json

import pandas as pd
import pytest
from typer.testing import CliRunner

from tests.builders import ASK_FILES
from timeloom import Asker, InputError
from timeloom.ask.paraphrases import fit_paraphrases, wording_key
from timeloom.cli import app
from timeloom.kg.query import Query
from timeloom.kg.tree import Count, Facts, Names, When
from timeloom.time.period import Period


@pytest.fixture(scope="module")
def officers(tmp_path_factory, minilm):
    return Asker(ASK_FILES / "officers.csv", encoder=minilm, cache=tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def deals(tmp_path_factory, minilm):
    return Asker(ASK_FILES / "deals.csv", encoder=minilm, cache=tmp_path_factory.mktemp("cache"))


def asker_of(minilm, *rows):
    columns = ["subject", "relation", "object", "start", "end"]
    return Asker(pd.DataFrame([row.split(",") for row in rows], columns=columns), encoder=minilm)


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Was Ilse Marren CEO of Norvik in 2010?", ["yes"]),
        ("Who ran Tern Glass in 2010?", ["Rui Sousa"]),
        ("How many CEOs did Norvik have between 2009 and 2014?", ["2"]),
        ("Who was the shortest-serving CEO?", ["Per Lund"]),
        ("Who was chair before Mo Adair?", ["Kit Vane"]),
        ("Who were the chairs before Mo Adair?", ["Kit Vane", "Oda Brenn"]),
        ("Who succeeded Ilse Marren?", ["Per Lund"]),
        ("Who took over as CEO after Ilse Marren left?", ["Per Lund"]),
        ("Did Rui Sousa succeed Ilse Marren?", ["no"]),
        ("When was Kit Vane chair?", ["2006/2011"]),
        ("When did Per Lund become CEO?", ["2014"]),
        ("When did Per Lund leave Norvik?", ["2016"]),
        ("What role did Per Lund have in 2010?", ["CFO"]),
        ("Where has Rui Sousa ever worked?", ["Tern Glass", "Norvik"]),
        ("How long did Per Lund work at Norvik?", ["P11Y"]),
        ("Who chaired Norvik when Per Lund became CFO?", ["Oda Brenn"]),
        ("Who was both CEO and chair?", ["Oda Brenn"]),
        ("Which CFOs later became CEO?", ["Per Lund"]),
        ("Which chairs were never CEO?", ["Kit Vane", "Mo Adair"]),
        ("Who was the second Norwegian CEO of Norvik?", ["Per Lund"]),
        ("Who was chair for more than five years?", ["Mo Adair"]),
        ("Was Oda Brenn CEO for longer than Ilse Marren?", ["no"]),
    ],
)
def test_terms_of_office(officers, question, answers):
    answer = officers.ask(question)
    assert answer.answers == answers, answer.reason
    assert officers.run(json.loads(json.dumps(answer.query["tree"]))).answers == answers


def test_a_blank_end_makes_the_holder_possible(officers):
    answer = officers.ask("Who is the CEO now?")
    assert (answer.answers, answer.possible, answer.cause) == ([], ["Rui Sousa"], "uncertain")


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("What did Helix buy?", ["Borealis", "Marrow"]),
        ("Who was sued in May?", ["Helix"]),
        ("How many lawsuits did Quill file?", ["2"]),
        ("How many companies did Quill sue?", ["1"]),
        ("Which two companies made the most acquisitions?", ["Helix", "Quill"]),
        ("What did Helix buy but not sell?", ["Borealis"]),
        ("Which companies were bought for more than $100 million?", ["Borealis", "Lark Mills"]),
        ("How much did Helix spend on acquisitions?", ["165"]),
        ("How many acquisitions were there per sector?", ["Software: 2", "Shipping: 1"]),
        ("Who sued the company that bought Marrow?", ["Quill"]),
        ("How long after buying Marrow did Helix sell it?", ["P2M19D"]),
    ],
)
def test_deals(deals, question, answers):
    answer = deals.ask(question)
    assert answer.answers == answers, answer.reason


@pytest.mark.parametrize(
    ("table", "question", "word"),
    [
        ("officers", "Who was deputy CEO of Norvik in 2008?", "deputy"),
        ("officers", "What salary did Per Lund have as CFO?", "salary"),
        ("deals", "How many people did Helix lay off?", "people"),
        ("deals", "Which rival companies did Helix buy?", "rival"),
        ("deals", "Who sued Helix over patents?", "patents"),
        ("events", "Who illegally imposed sanctions on Iran?", "illegally"),
        ("events", "Did Israel accuse Iran's military?", "military"),
    ],
)
def test_a_word_that_would_change_the_answer_is_named(request, table, question, word):
    answer = request.getfixturevalue(table).ask(question)
    assert not answer.answers and not answer.query
    assert word in answer.reason


def test_labels_are_found_by_the_wordings_that_people_use(minilm):
    asker = asker_of(
        minilm,
        "Ada Voss,attended,Calder College,1990,1994",
        "Ada Voss,member of,Lantern Party,1995,2001",
        "Ada Voss,CEO,Norvik,2000,2014",
    )
    assert asker.ask("Where was Ada Voss educated in May, 1992?").answers == ["Calder College"]
    assert asker.ask("Which party did Ada Voss belong to?").answers == ["Lantern Party"]
    assert asker.ask("Was Ada Voss CEO of Norvik in 2010?").answers == ["yes"]


def test_titles_are_read_whichever_way_their_labels_run(minilm):
    asker = asker_of(
        minilm,
        "Bergen,head of government,Al Ott,2001,2005",
        "Bergen,head of government,Bea Ott,2005,2009",
        "Al Ott,member of,Lantern Party,1995,2001",
        "Al Ott,owns,Lark Mills,1995,2001",
    )
    assert asker.ask("Who was the head of Bergen after Al Ott?").answers == ["Bea Ott"]
    assert asker.ask("Which party did Al Ott belong to?").answers == ["Lantern Party"]
    assert asker.ask("Who did Lark Mills belong to?").answers == ["Al Ott"]


def test_a_wording_has_its_share_of_each_property():
    weights = fit_paraphrases([(69, "educated at"), (1, "was educated"), (108, "works for")], [])
    own = weights["wordings"] == wording_key("educated")
    assert dict(zip(weights["properties"][own], weights["probabilities"][own], strict=True)) == {
        1: 0.5,
        69: 0.5,
    }


def test_a_program_needs_no_english(deals):
    bought = When(Facts("Helix", ("acquired", "bought")), "after", Period.of(2011, 6))
    assert deals.run(Names(bought, "object")).answers == ["Marrow"]
    assert deals.run(Count(Query("Quill", "sued", None))).answers == ["2"]
    assert deals.run(Query(None, "sued", "Atlantis")).cause == "unknown_name"
    with pytest.raises(InputError, match="no column “Colour”"):
        deals.run(Names(bought, "Colour"))


def test_the_command_takes_a_tree(tmp_path, minilm, monkeypatch):
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path))
    (tmp_path / "q.json").write_text('{"op": "Count", "of": {"op": "Facts", "relation": "sued"}}')
    words = [
        "ask",
        "--graph",
        ASK_FILES / "deals.csv",
        "--encoder",
        minilm,
        "--tree",
        tmp_path / "q.json",
    ]
    assert CliRunner().invoke(app, [*map(str, words)]).output.count("Answer     2") == 1
