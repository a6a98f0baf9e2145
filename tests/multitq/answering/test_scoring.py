import pytest

from timeloom.metrics.table import Evaluation
from timeloom.multitq.answering.predictions import read_predictions, write_predictions
from timeloom.multitq.answering.scoring import (
    compare_answers,
    is_hit,
    question_slices,
    score_answers,
    score_sets,
)
from timeloom.multitq.questions.tables import Question


@pytest.mark.parametrize(
    ("predicted", "gold", "hit"),
    [
        ("2011-03-04", "2011-03", True),
        ("2011-03-04", "2011", True),
        ("2011-03", "2011-03-04", False),
        ("2011-04-03", "2011-03", False),
        ("Côte d'Ivoire", "Co\u0302te d’Ivoire", True),
        ("South Sudan", "Sudan", False),
        ("South Sudan", "South_Sudan", True),
    ],
)
def test_hits(predicted, gold, hit):
    assert is_hit([predicted], [gold]) == hit


def test_slices_worked_by_hand_with_a_missing_prediction(tmp_path):
    questions = [Question(quid, "?", ["A"], qlabel=label) for quid, label in enumerate("SSM")]
    write_predictions(tmp_path / "p.jsonl", questions[:2], [["A", "B"], ["B", "A"]])
    answers = read_predictions(tmp_path / "p.jsonl", questions).answers
    slices = {
        name: positions
        for name, positions in question_slices(questions).items()
        if "date" not in name
    }
    rows = score_answers(questions, answers, slices, Evaluation("kgqa", "d", "test", "s", 0))
    assert {(row.metric, row.slice): (row.value, row.n) for row in rows} == {
        ("hits@1", "all"): (1 / 3, 3),
        ("hits@1", "qlabel=S"): (1 / 2, 2),
        ("hits@1", "qlabel=M"): (0, 1),
        ("hits@10", "all"): (2 / 3, 3),
        ("hits@10", "qlabel=S"): (1, 2),
        ("hits@10", "qlabel=M"): (0, 1),
    }


def test_the_stated_date_is_not_the_granularity_asked_for():
    texts = ["In which month did X visit Y?", "Who visited Y in May 2013?", "Who did, in 2013?"]
    slices = question_slices([Question(0, text, ["A"], time_level="month") for text in texts])
    assert [slices[f"stated_date={unit}"] for unit in ("none", "month", "year")] == [[0], [1], [2]]


def test_a_difference_is_the_systems_less_the_references():
    questions = [Question(quid, "?", ["A"]) for quid in range(4)]
    predicted, reference = [["A"], ["A"], ["A"], ["B", "A"]], [["A"], [], [], []]
    rows = compare_answers(
        questions, predicted, reference, {"all": range(4)}, Evaluation("kgqa", "d", "test", "s", 0)
    )
    figures = {row.metric: row.value for row in rows}
    assert (figures["hits@1_difference"], figures["hits@10_difference"]) == (0.5, 0.75)


def test_answer_sets_worked_by_hand():
    golds = [["A", "B"], ["2011-03"], ["A"], ["A"]]
    questions = [Question(quid, "?", gold) for quid, gold in enumerate(golds)]
    answers = [["B"], ["2011-03-04"], [], ["C", "B", "A"]]
    rows = score_sets(
        questions, answers, {"all": range(4)}, Evaluation("kgqa", "d", "test", "s", 0)
    )
    assert {row.metric: row.value for row in rows} == pytest.approx(
        {"exact@1": 1 / 4, "set_f1": (2 / 3 + 1 / 2) / 4, "answered": 3 / 4}
    )
