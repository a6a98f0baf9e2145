import json
from itertools import product

import numpy as np
import pytest
from typer.testing import CliRunner

from timeloom.cli import app
from timeloom.metrics.paired import grouped_mean, grouped_test
from timeloom.metrics.table import Evaluation, read_metrics
from timeloom.tisa.examples import ENTAILED, EXAMPLES, NOT_ENTAILED, Example
from timeloom.tisa.predictions import write_answers
from timeloom.tisa.scoring import exact_match, word_f1
from timeloom.workflow.report.downstream import downstream_findings
from timeloom.workflow.steps.tisa import score_readers


@pytest.mark.parametrize(
    ("answer", "gold", "exact", "f1"),
    [
        ("The Helix Corp.", "helix corp", 1, 1),
        ("Helix", "Helix Corp", 0, 2 / 3),
        ("a b b c", "b d", 0, 2 / 5),
        ("", "", 1, 1),
        ("Helix", "", 0, 0),
        (ENTAILED, NOT_ENTAILED, 0, 0),
    ],
)
def test_scores_worked_by_hand(answer, gold, exact, f1):
    assert (exact_match(answer, gold), word_f1(answer, gold)) == (exact, pytest.approx(f1))


def test_the_best_gold_counts_and_a_missing_answer_is_wrong_even_if_there_is_none(tmp_path):
    golds = {"a": (["x y", "z"], 999), "b": ([""], 1000), "c": ([""], 4000)}
    rows = [Example(n, "test", n, "?", ["text"], *gold) for n, gold in golds.items()]
    EXAMPLES.write(tmp_path / "gold.parquet", rows)
    write_answers(tmp_path / "mine.jsonl", {"a": "Z", "b": "", "other": ""})
    files = [str(tmp_path / "mine.jsonl"), "--gold", str(tmp_path / "gold.parquet")]
    report = json.loads(CliRunner().invoke(app, ["score", "timeqa", *files, "--json"]).stdout)
    assert (report["em"], report["missing"], report["unused"]) == (pytest.approx(2 / 3), 1, 1)
    by_slice = {row["slice"]: row["value"] for row in report["metrics"] if row["metric"] == "em"}
    assert [by_slice[f"words={length}"] for length in ("<1000", "1000-1999", ">=4000")] == [1, 1, 0]


def test_a_label_may_be_spelt_loosely_but_not_be_another_word(tmp_path):
    example = Example("a", "test", "a", "?", ["text"], [NOT_ENTAILED], 1)
    EXAMPLES.write(tmp_path / "gold.parquet", [example])
    files = [str(tmp_path / "mine.jsonl"), "--gold", str(tmp_path / "gold.parquet")]
    for answer, expected in (("Not entailed ", '"accuracy": 1.0'), ("neutral", "a must be")):
        write_answers(tmp_path / "mine.jsonl", {"a": answer})
        assert expected in CliRunner().invoke(app, ["score", "nli", *files, "--json"]).output


def test_copies_within_a_premise_narrow_no_interval():
    values, groups = [1, 0, 1, 1, 0, 1, 0, 1], list("abcdefgh")
    assert grouped_mean(values * 50, groups * 50)[:3] == grouped_mean(values, groups)[:3]


def test_the_p_value_is_that_of_enumerating_the_swaps():
    sums = np.array([3, 1, 2, -1, 2, 0, 1])
    swaps = [abs(sums @ signs) >= sums.sum() for signs in product((-1, 1), repeat=len(sums))]
    halves = np.repeat(sums / 2, 2), np.repeat(list("abcdefg"), 2).tolist()
    assert grouped_test(*halves).p == pytest.approx(np.mean(swaps), abs=0.01)


def findings(folder, **right_until):
    """Score systems that are each right on so many of 40 premises. None always says entailed."""
    labels = (ENTAILED, NOT_ENTAILED)
    gold = [
        Example(f"{split}{n}", split, str(n), "?", ["text"], [labels[n % 2]], n)
        for split in ("dev", "test")
        for n in range(40)
    ]
    EXAMPLES.write(folder / "gold.parquet", gold)
    for system, limit in right_until.items():
        answers = {}
        for example in gold:
            if limit is None:
                answers[example.id] = ENTAILED
            elif int(example.group) < limit:
                answers[example.id] = example.answers[0]
            else:
                answers[example.id] = NOT_ENTAILED if ENTAILED in example.answers else ENTAILED
        write_answers(folder / system, answers)
    evaluation = Evaluation("nli", "tbdense", "", "", 0)
    files = {system: folder / system for system in right_until}
    score_readers.main(folder / "gold.parquet", files, evaluation, folder / "metrics.parquet")
    rows = read_metrics(folder / "metrics.parquet")
    return rows, *downstream_findings(rows, "nli")


def test_the_report_says_where_the_graph_helps_and_where_it_does_not(tmp_path):
    systems = {"hypothesis_only": 20, "base": 30, "euclidean": 20, "hyperbolic": 40, "shuffled": 39}
    _, text = findings(tmp_path, **systems)
    assert "beats hypothesis-only (+25.0 points" in text
    assert "Euclidean TISA, the graph hurts (-25.0 points" in text
    assert "hyperbolic TISA, the graph helps (+25.0 points" in text
    assert "not significantly better than a shuffled one (+2.5 points" in text


def test_a_base_model_that_predicts_one_class_is_no_baseline(tmp_path):
    rows, text = findings(tmp_path, base=None, hyperbolic=40)
    assert "The run failed" in text and "helps" not in text
    assert not any(row.metric.endswith("_difference") for row in rows)
