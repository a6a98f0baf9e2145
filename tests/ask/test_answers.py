"""Questions over the two small tables in tests/data/ask, worked out by eye."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

PRESIDENT, PREMIER = "Barack Obama", "Head of Government (Japan)"


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Who visited China in 2011?", ["France", PRESIDENT]),
        ("who visited china on 6 may 2011", ["France"]),
        ("Who or what did China visit?", ["Kenya"]),
        ("Whom did China visit?", ["Kenya"]),
        ("Who was visited by China?", ["Kenya"]),
        ("Who was the first country China visited?", ["Kenya"]),
        ("When did the leader of Japan visit China?", ["2013-07-08"]),
        ("Who visited China before 2011?", ["Japan"]),
        ("Who visited China after 2012?", [PREMIER, "Michelle Obama"]),
        ("Who has visited China since 2013?", [PREMIER, "Michelle Obama"]),
        ("Who visited China until 2011-05-06?", ["Japan", "France"]),
        ("Who visited China between 10 May 2011 and January 2012?", [PRESIDENT, "Kenya"]),
        ("Who visited China between March and May 2010?", ["Japan"]),
        ("Who visited China in the fourth quarter of 2012?", ["France"]),
        ("Who was the first to visit China?", ["Japan"]),
        ("Who was the last to visit China in 2011?", [PRESIDENT]),
        ("After Barack Obama, who was the first to visit China?", ["Kenya"]),
        ("Who last visited China before Barack Obama did?", ["France"]),
        ("When did France visit China?", ["2011-05-06", "2012-12-31"]),
        ("In which month did France last visit China?", ["2012-12"]),
        ("In which year did the Japanese head of government visit China?", ["2013"]),
        ("Who imposed sanctions on Iran in 2012?", ["France"]),
        ("Who lifted sanctions against Iran?", ["Japan"]),
        ("Who threatened Iran with sanctions?", ["Peru"]),
        ("Who did the Kenyan police arrest?", ["Citizen (Kenya)"]),
        ("Who praised Cote d'Ivoire?", ["Austria"]),
        ("Who praised Co\u0302te d’Ivoire?", ["Austria"]),
        ("By whom were Kenyan citizens arrested?", ["Police (Kenya)"]),
        ("Did France visit China in 2012?", ["yes"]),
        ("Did China visit France?", ["no"]),
        ("How many times did France visit China?", ["2"]),
        ("How many times did France visit China in 2010?", ["0"]),
        ("How many countries visited China?", ["3"]),
        ("Who was the second to visit China?", ["France"]),
        ("Who visited China after Japan sanctioned Iran?", [PREMIER, "Michelle Obama"]),
        ("Who both visited China and sanctioned Iran?", ["Japan", "France"]),
        ("Which country visited China most often?", ["France"]),
        ("How many times did France visit China each year?", ["2011: 1", "2012: 1"]),
        (
            "What did Austria do in 2012?",
            ["2012-04-05: Austria | Praise or endorse | Côte d'Ivoire"],
        ),
    ],
)
def test_events(events, question, answers):
    answer = events.ask(question)
    assert (answer.answers, answer.reason) == (answers, None)


@pytest.mark.parametrize(
    ("question", "answers", "possible"),
    [
        ("Who was Ada Quill married to in 1990?", ["Bram Stoat"], []),
        ("Who was Bram Stoat married to in 1990?", ["Ada Quill"], []),
        ("Who was Ada Quill married to in 1993?", [], []),
        ("Who was Ada Quill married to in 2005?", [], ["Cyril Vane"]),
        ("Who did Ada Quill marry in 1990?", [], []),
        ("When did Ada Quill marry Cyril Vane?", ["1995"], []),
        ("Who worked at Helix Corp in March 2004?", ["Dora Pike"], ["Bram Stoat"]),
        ("Where did Dora Pike work in 2020?", ["Borealis Labs"], []),
        ("Until when did Dora Pike work at Helix Corp?", ["2004-06-30"], []),
        ("When did Dora Pike stop working at Helix Corp?", ["2004-06-30"], []),
        ("When did Dora Pike stop working at Borealis Labs?", [], []),
        ("Did Bram Stoat work at Helix Corp in 2010?", [], ["yes"]),
        ("Who was the CEO of Helix Corp in 2005?", ["Cyril Vane"], []),
    ],
)
def test_intervals(intervals, question, answers, possible):
    answer = intervals.ask(question)
    assert answer.query, answer.reason
    assert (answer.answers, answer.possible) == (answers, possible)
    assert bool(answer.reason) != bool(answers)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("Who did Iran impose sanctions on?", "no_facts"),
        ("When did China visit Japan?", "no_facts"),
        ("Who visited China in 2009?", "no_facts"),
        ("Who imposed sanctions on Iran in 2015?", "no_facts"),
        ("Who accused China?", "no_facts"),
        ("Who visited Kenya in May 2014?", "uncertain"),
        ("Who visited Atlantis?", "unknown_name"),
        ("Who did Australia praise?", "unknown_name"),
        ("Who did the French police arrest?", "unknown_name"),
        ("When did Malia Obama visit China?", "unknown_name"),
        ("When did the president of France visit China?", "unknown_name"),
        ("When did the French president visit China?", "unknown_name"),
        ("When did France's ambassador visit China?", "unknown_name"),
        ("Who did the Chinese police arrest?", "unknown_name"),
        ("Who was arrested by the police of China?", "unknown_name"),
        ("Who did the Kenyan army arrest?", "unknown_name"),
        ("Who cancelled a visit to China?", "unknown_relation"),
        ("Who planned to visit China?", "unknown_relation"),
        ("Who opposed sanctions on Iran?", "unknown_relation"),
        ("Who violated sanctions on Iran?", "unknown_relation"),
        ("Who might visit China?", "not_understood"),
        ("Who almost visited China?", "not_understood"),
        ("Didn't Japan visit China?", "not_understood"),
        ("When did Obama visit China?", "ambiguous_name"),
        ("Who painted China?", "unknown_relation"),
        ("Who did not visit China in 2011?", "not_understood"),
        ("Who didn't visit China?", "not_understood"),
        ("Who never visited China?", "not_understood"),
        ("Who visited China last year?", "not_understood"),
        ("Who visited China in May?", "not_understood"),
        ("Who visited China on 30 February 2011?", "not_understood"),
        ("Who visited China on 05/06/2011?", "not_understood"),
        ("Who visited China and Kenya?", "no_facts"),
        ("Who visited him?", "unknown_name"),
        ("Why did France visit China?", "not_understood"),
        ("", "not_understood"),
        ("Who visited China? " * 200, "not_understood"),
    ],
)
def test_it_declines_with_a_reason(events, question, cause):
    answer = events.ask(question)
    assert (answer.answers, answer.evidence, answer.cause) == ([], [], cause)
    assert answer.reason


def test_near_names_and_candidates_are_given(events):
    assert events.ask("Who did Australia praise?").suggestions[0] == "Austria"
    assert set(events.ask("When did Obama visit China?").suggestions) == {
        PRESIDENT,
        "Michelle Obama",
    }


def test_a_loose_description_counts_only_beside_a_name_that_a_fact_joins_it_to(events):
    assert PREMIER in events.ask("When did the leader of Japan visit China?").notes[0]
    for question in ("Who did the leader of Japan visit?", "Did the leader of Japan visit Kenya?"):
        answer = events.ask(question)
        assert (answer.answers, answer.suggestions[0]) == ([], PREMIER)


def test_a_word_that_the_graph_cannot_check_is_refused_by_name(events):
    answer = events.ask("Who secretly visited China in 2010?")
    assert (answer.answers, answer.reason[:10]) == ([], "“secretly”")


def test_the_fact_that_sets_the_time_is_shown(events):
    answer = events.ask("Who was the first to visit China after France?")
    assert [row["subject"] for row in answer.evidence] == [PRESIDENT]
    assert {row["start"] for row in answer.anchor_evidence} == {"2011-05-06"}


def test_a_count_says_what_it_counts_and_evidence_keeps_every_row(events):
    answer = events.ask("How many times did France visit China in 2011?")
    assert answer.answers == ["1"]
    assert "distinct facts" in answer.notes[0] and "rows: 2" in answer.notes[0]
    assert [(row["source"], row["reporter"]) for row in answer.evidence] == [
        ("events.csv:3", "Wire A"),
        ("events.csv:4", "Wire B"),
    ]


def test_a_countrys_actors_are_named_but_not_counted(events):
    answer = events.ask("Who did Israel accuse in 2012?")
    assert answer.answers == ["Iran"]
    assert "Military (Israel): 1" in answer.notes[0]
    assert events.ask("Who did Israel accuse in February 2012?").notes == []
    assert "Military (Israel): 1" in events.ask("When did Israel accuse Syria?").notes[0]


def test_the_query_shows_how_the_question_was_read(events):
    query = events.ask("Who was the last to sanction Iran before March 2013?").query
    assert (query["subject"], query["object"], query["order"]) == (None, "Iran", "last")
    assert query["relation"] == "Impose embargo, boycott, or sanctions"
    assert (query["earliest"], query["latest"]) == (None, "2013-02-28")


def test_an_answer_does_not_depend_on_its_batch(events):
    questions = ["Who visited China?", "Who?", "Who sanctioned Iran?", "Who visited China?"]
    assert list(events.ask_many(questions)) == [events.ask(question) for question in questions]


PIECES = [
    *("who", "when", "did", "how many", "times", "which", "the", "of", "'s", "first", "last"),
    *("before", "after", "in", "between", "and", "same", "month", "as", "not", "n't", "visit"),
    *("married to", "stop", "China", "Kenya", "Kenyan", "police", "Obama", "Ada Quill"),
    *("Helix Corp", "2011", "May", "0000", "9999", "31", "1990s", "Q1", "@1", "#0", "{}"),
    *("or", "than", "more", "most", "each", "how long", "succeeded", "CEO", "top", "3", "when"),
    *("longest", "more than 2", "both", "was", "left", "now", "by", "other than", "what"),
    *",()?x_\\\ud800é",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map(" ".join))
def test_any_text_gets_answers_or_a_reason(events, intervals, question):
    for asker in (events, intervals):
        answer = asker.ask(question)
        assert bool(answer.answers) != bool(answer.reason)
