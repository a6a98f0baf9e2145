import json

import pytest
from typer.testing import CliRunner

from timeloom.cli import app

GOLD = [
    {"quid": 7, "question": "Who visited Chad?", "answers": ["Côte d'Ivoire"]},
    {"quid": 8, "question": "In which year?", "answers": ["2013"], "answer_type": "time"},
    {"quid": 9, "question": "Who left?", "answers": ["Mali"]},
]
CLEAN = [{"quid": 7, "answers": ["Mali", "Côte d'Ivoire"]}, {"quid": 8, "answers": ["2013-05-08"]}]


def lines(entries, end="\n"):
    return "".join(json.dumps(entry, ensure_ascii=False) + end for entry in entries)


@pytest.fixture
def score(tmp_path):
    (tmp_path / "gold.json").write_text(json.dumps(GOLD))

    def run(text, *options, encoding="utf-8"):
        (tmp_path / "mine").write_bytes(text.encode(encoding))
        files = [str(tmp_path / "mine"), "--gold", str(tmp_path / "gold.json")]
        return CliRunner().invoke(app, ["score", "kgqa", *files, *options])

    return run


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (lines(CLEAN), "utf-8"),
        (lines(CLEAN[::-1], "\r\n\r\n"), "utf-8-sig"),
        (json.dumps(CLEAN, indent=2), "utf-16"),
        (
            lines(
                [{"quid": "7", "answers": ["Mali", " Côte_d’Ivoire"]}, {"quid": 8, "answers": 2013}]
            ),
            "utf-8",
        ),
        (
            lines(
                [
                    {"question": "who visited  Chad?", "answers": ["Mali", "Côte d'Ivoire"]},
                    {"question": "In which year?", "answers": "8 May 2013"},
                ]
            ),
            "utf-8",
        ),
    ],
)
def test_predictions_as_people_save_them_score_alike_and_a_missing_one_is_wrong(
    score, text, encoding
):
    summary = json.loads(score(text, "--json", encoding=encoding).stdout)
    assert (summary["hits@1"], summary["hits@10"], summary["missing"]) == (1 / 3, 2 / 3, 1)


def test_the_table_says_what_was_missing_and_left_over(score):
    output = score(lines([*CLEAN, {"quid": 1, "answers": None}])).stdout
    assert output.splitlines()[1].split() == ["all", "3", "0.333", "0.667"]
    assert "counted as wrong: 1" in output
    assert "left out: 1" in output


def test_against_adds_the_paired_test(score, tmp_path):
    (tmp_path / "other").write_text(lines(GOLD), "utf-8")
    summary = json.loads(score(lines(CLEAN), "--json", "--against", str(tmp_path / "other")).stdout)
    assert summary["hits@1_difference"] == pytest.approx(-2 / 3)
    # t = -2 with two degrees of freedom, whose distribution has a closed form.
    assert summary["hits@1_p"] == pytest.approx(1 - 2 / 6**0.5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "None of the 0 entries"),
        (lines([{"quid": 0, "answers": ["Mali"]}]), "The first gold quid is 7"),
        (lines([*CLEAN, CLEAN[0]]), "line 3: question 7 is answered a second time"),
        (lines([{"quid": 7, "question": "Who?", "answers": []}]), "another set of questions"),
        (lines([{**GOLD[0], "prediction": ["Mali"]}]), "has the key `prediction`"),
        (lines([{"quid": 7, "answer": "Mali"}]), "line 1, answers: Field required"),
        (lines([{"quid": 7, "answers": [["Mali", 0.9]]}]), "line 1, answers: Input should be"),
        (lines([{"quid": 8, "answers": ["08/05/2013"]}]), "line 1: can't read the date"),
        (json.dumps([["Mali"]]), "entry 1: write an object"),
        (lines(CLEAN)[:-5], "line 2: Unterminated string"),
    ],
)
def test_bad_predictions_are_refused_with_their_place(score, text, message):
    result = score(text)
    assert result.exit_code == 1
    assert message in result.stderr
