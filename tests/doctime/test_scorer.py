import pytest

from timeloom.corpora.tdg import Block
from timeloom.doctime.scorer import compare_graphs, score_graphs
from timeloom.metrics.table import Evaluation


def test_the_scorer_worked_by_hand():
    date = ["0_0_0", "Timex", "-1_-1_-1", "Depend-on"]
    rows = [
        date,
        ["1_0_0", "Event", "0_0_0", "before"],
        ["1_0_0", "Event", "-1_-1_-1", "Depend-on"],
    ]
    wrong_label = [date, ["1_0_0", "Event", "0_0_0", "after"], rows[2]]
    gold = [Block("a", [], rows), Block("missing", [], [date])]
    scored = score_graphs(gold, [wrong_label, []], Evaluation("tdg", "d", "test", "s", 0))
    values = {(row.metric, row.slice): row.value for row in scored}
    assert values["structure_f1_macro", "all"] == 1 / 2
    assert values["labelled_f1_macro", "all"] == pytest.approx(1 / 3)
    assert values["labelled_f1_micro", "all"] == pytest.approx(4 / 7)
    assert (
        values["labelled_f1_macro", "event-timex"],
        values["labelled_f1_macro", "event-event"],
    ) == (0, 1)


def test_six_documents_that_all_improve_have_the_exact_p_value():
    def rows(events, wrong):
        labels = ["after"] * wrong + ["before"] * (events - wrong)
        date = ["0_0_0", "Timex", "-1_-1_-1", "Depend-on"]
        return [date, *([f"1_{i}_{i}", "Event", "0_0_0", name] for i, name in enumerate(labels))]

    gold = [Block(str(number), [], rows(9, 0)) for number in range(6)]
    worse = [rows(9, wrong) for wrong in range(1, 7)]
    scored = Evaluation("tdg", "d", "test", "s", 0)
    compared = compare_graphs(gold, [block.rows for block in gold], worse, scored)
    values = {row.metric: row.value for row in compared if row.slice == "all"}
    assert values == {
        "labelled_f1_macro_difference": pytest.approx(0.35),
        "labelled_f1_macro_p": 2 / 2**6,
        "structure_f1_macro_difference": 0,
        "structure_f1_macro_p": 1,
    }
