import json
import re
from collections import Counter
from itertools import combinations

import pytest

from tests.builders import event, state
from tests.kg.test_executor import oracle
from timeloom.config.multitq import Questions
from timeloom.errors import InputError
from timeloom.kg.executor import Graph
from timeloom.multitq.questions.categories import CATEGORY_SIZES
from timeloom.multitq.questions.generation import generate_questions
from timeloom.multitq.questions.tables import QUESTIONS, read_multitq, read_queries, write_questions
from timeloom.multitq.sample_graph import sample_graph
from timeloom.time.period import period_around

FACTS = sample_graph(["Make a visit", "acquired", "Accuse"], seed=1)
SETTINGS = Questions(count=1000, max_answers=5)


@pytest.fixture(scope="module")
def generated():
    return generate_questions(FACTS, SETTINGS, seed=0)


def test_folds_are_8_1_1_with_the_papers_mix_and_distinct(generated):
    folds, _ = generated
    assert len(folds["train"]) == 8 * len(folds["dev"]) == 8 * len(folds["test"]) >= 800
    paper = {name: size / sum(CATEGORY_SIZES.values()) for name, size in CATEGORY_SIZES.items()}
    for rows in folds.values():
        mix = {name: count / len(rows) for name, count in Counter(q.qtype for q in rows).items()}
        assert mix == pytest.approx(paper, abs=0.01)
    texts = [row.question for rows in folds.values() for row in rows]
    assert len(set(texts)) == len(texts)


def test_folds_name_no_common_entity(generated):
    named = [
        {name for row in rows for name in row.query.entities} for rows in generated[0].values()
    ]
    assert all(one.isdisjoint(other) for one, other in combinations(named, 2))


def test_answers_come_from_the_whole_graph_and_pass_the_filters(generated, monkeypatch):
    days = [fact.start.first for fact in FACTS]
    monkeypatch.setattr("tests.kg.test_executor.CALENDAR", set(range(min(days), max(days) + 1)))
    folds, figures = generated
    for row in folds["dev"] + folds["test"]:
        query = row.query
        assert set(row.answers) == oracle(FACTS, query)
        assert 1 <= len(row.answers) <= 5
        if query.constraint or query.order:
            assert set(row.answers) != oracle(FACTS, query.without_time_constraints())
    assert figures["dropped"]["pseudo_temporal"] > 0 < figures["dropped"]["too_many_answers"]


def test_the_seed_decides_everything(generated):
    assert generate_questions(FACTS, SETTINGS, seed=0) == generated
    assert generate_questions(FACTS, SETTINGS, seed=1)[0] != generated[0]


def test_a_graph_dated_by_year_gets_no_finer_questions():
    years = [period_around(fact.start.first, "year") for fact in FACTS]
    coarse = [fact._replace(start=year, end=year) for fact, year in zip(FACTS, years, strict=True)]
    folds, _ = generate_questions(coarse, SETTINGS, seed=0)
    assert {row.time_level for rows in folds.values() for row in rows} == {"year"}


def test_a_graph_of_one_year_is_not_asked_in_which_year():
    facts = [fact for fact in FACTS if fact.start.parts[0] == 2032]
    folds, _ = generate_questions(facts, SETTINGS, seed=0)
    assert {row.time_level for row in folds["train"] if row.answer_type == "time"} == {
        "day",
        "month",
    }


def test_no_gold_answer_changes_with_when_an_unknown_end_was():
    def ended(fact, day):
        return fact if fact.end else fact._replace(end=period_around(day, "day"))

    states = [
        state(*fact[:3], fact.start.iso()[: 4 if index % 2 else 10], None if index % 3 else "2034")
        for index, fact in enumerate(FACTS[:1500])
    ]
    folds, figures = generate_questions(states, SETTINGS, seed=0)
    assert figures["dropped"]["undecided"] > 0
    for lasting in (0, 10_000):
        graph = Graph(ended(fact, fact.start.first + lasting) for fact in states)
        for row in folds["train"]:
            assert set(graph.execute(row.query).answers) == set(row.answers)


def test_a_category_that_the_graph_cannot_give_is_explained():
    days = {fact.relation: fact.start for fact in FACTS}
    facts = [fact._replace(start=days[fact.relation], end=days[fact.relation]) for fact in FACTS]
    folds, figures = generate_questions(facts, SETTINGS, seed=0)
    assert "before_after" not in {row.qtype for row in folds["train"]}
    assert re.match(
        r"The train fold gives none: .* \d+ as no answer", figures["shortfalls"]["before_after"]
    )


def test_too_small_a_graph_is_refused_with_the_reason():
    with pytest.raises(InputError, match="too few for three folds"):
        generate_questions([event("A", "r", "B", "2011")], SETTINGS, seed=0)


def test_the_export_hides_entities_and_queries(generated, tmp_path, monkeypatch):
    monkeypatch.setattr("timeloom.multitq.questions.tables._ROWS_PER_PART", 30)
    rows = generated[0]["test"]
    write_questions(tmp_path / "q.parquet", tmp_path / "q.json", rows, first_quid=7)
    stored = QUESTIONS.read(tmp_path / "q.parquet").to_pylist()
    assert [row["entities"] for row in stored] == [row.query.entities for row in rows]
    hidden = [{k: v for k, v in row.items() if k not in ("entities", "query")} for row in stored]
    assert json.loads((tmp_path / "q.json").read_text("utf-8")) == hidden
    assert read_queries(tmp_path / "q.parquet") == dict(enumerate((r.query for r in rows), 7))


def test_a_question_file_needs_only_questions_and_answers(tmp_path):
    (tmp_path / "q.json").write_text(
        '[{"question": "When?", "answers": [2011], "x": 1}]', "utf-8-sig"
    )
    (question,) = read_multitq(tmp_path / "q.json")
    assert (question.quid, question.answers, question.qtype) == (0, ["2011"], None)


def test_gold_dates_may_be_spelled_any_way(tmp_path):
    entries = [
        {"question": "?", "answers": ["31 Jan 2024"], "answer_type": kind}
        for kind in (" Time", None, "entity")
    ]
    (tmp_path / "q.json").write_text(json.dumps(entries))
    answers = [question.answers for question in read_multitq(tmp_path / "q.json")]
    assert answers == [["2024-01-31"], ["31 Jan 2024", "2024-01-31"], ["31 Jan 2024"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"question": "?", "answers": ["1/2/2024"], "answer_type": "time"}]', "told apart"),
        ("[]", "at least one question"),
        ('[{"question": "Who?"', "line 1"),
        ('[{"question": "Who?", "answers": ["A"]}, {"question": "Who?"}]', "question 2, answers"),
        (
            json.dumps([{"quid": 1, "question": "Who?", "answers": ["A"]}] * 2),
            "quid 1 is used twice",
        ),
    ],
)
def test_a_faulty_question_file_is_refused(tmp_path, text, message):
    (tmp_path / "q.json").write_text(text)
    with pytest.raises(InputError, match=message):
        read_multitq(tmp_path / "q.json")
