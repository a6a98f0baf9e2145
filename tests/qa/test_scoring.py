import pytest

from timeloom.metrics.table import Evaluation
from timeloom.qa.scoring import is_hit, read_predictions, score_answers, write_predictions
from timeloom.questions.tables import Question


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
    rows = score_answers(
        questions, read_predictions(tmp_path / "p.jsonl"), Evaluation("kgqa", "d", "test", "s", 0)
    )
    assert {(row.metric, row.slice): (row.value, row.n) for row in rows} == {
        ("hits@1", "all"): (1 / 3, 3),
        ("hits@1", "qlabel=S"): (1 / 2, 2),
        ("hits@1", "qlabel=M"): (0, 1),
        ("hits@10", "all"): (2 / 3, 3),
        ("hits@10", "qlabel=S"): (1, 2),
        ("hits@10", "qlabel=M"): (0, 1),
    }
