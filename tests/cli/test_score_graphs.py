import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from tests.builders import SAMPLE
from timeloom.cli import app
from timeloom.corpora.tdg import format_blocks, read_blocks, split_file

GOLD = split_file(SAMPLE / "tdg", "test")
FIRST, SECOND = read_blocks(GOLD)


def score(folder, blocks, *options):
    (folder / "mine.txt").write_text(format_blocks(blocks))
    arguments = ["score", "tdg", str(folder / "mine.txt"), "--gold", str(GOLD), *options]
    return CliRunner().invoke(app, arguments)


def test_documents_are_matched_by_name_and_a_missing_one_is_wrong(tmp_path):
    summary = json.loads(score(tmp_path, [replace(FIRST, name="other"), SECOND], "--json").stdout)
    assert (summary["labelled_f1_macro"], summary["missing"], summary["unused"]) == (0.5, 1, 1)
    assert json.loads(score(tmp_path, [SECOND, FIRST], "--json").stdout)["labelled_f1_macro"] == 1


def test_the_table_has_each_kind_of_link_and_the_paired_test(tmp_path):
    lines = score(tmp_path, [replace(SECOND, lines=[])], "--against", str(GOLD)).stdout.splitlines()
    assert lines[0].split() == ["metric", "n", "all", "timex-timex", "event-timex", "event-event"]
    assert ["labelled_f1_macro_difference", "2", *["-0.500"] * 4] in [r.split() for r in lines]
    assert lines[-1] == "Documents without a prediction, counted as wrong: 1"


def test_numbered_documents_are_matched_by_order_and_it_is_said(tmp_path):
    output = score(tmp_path, [replace(FIRST, name="0"), replace(SECOND, name="1")]).stdout
    assert "matched by order" in output
    assert "0.500" not in output


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        ([replace(SECOND, name="0"), replace(FIRST, name="1")], "Is it for another split?"),
        ([FIRST, FIRST], "2 times"),
        ([], "has no documents"),
        ([replace(FIRST, rows=[["1_1_1", "Event", "0_0_3", "during"]])], "expected child, kind"),
    ],
)
def test_predictions_that_cannot_be_scored_are_refused(tmp_path, blocks, message):
    result = score(tmp_path, blocks)
    assert (result.exit_code, message in result.stderr) == (1, True)
