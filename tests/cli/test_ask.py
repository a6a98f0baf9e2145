import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tests.builders import ASK_FILES
from timeloom.cli import app

QUESTIONS = ["Who visited China in 2010?", "Who visited Atlantis?", "Who accused Iran?"]


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return {"TIMELOOM_CACHE": str(tmp_path_factory.mktemp("cache"))}


@pytest.fixture
def ask(cache, minilm):
    def run(*arguments, graph=ASK_FILES / "events.csv"):
        words = ["ask", "--graph", graph, "--encoder", minilm, *arguments]
        return CliRunner().invoke(app, [*map(str, words)], env=cache)

    return run


def test_one_question_as_text_and_as_json(ask):
    assert ask(QUESTIONS[0]).stdout.splitlines() == [
        "Answer     Japan",
        "Read as    ? | Make a visit | China, in 2010",
        "Evidence   Japan | Make a visit | China | 2010-03-04  (source: events.csv:2; reporter: Wire A)",  # noqa: E501
    ]
    refused = ask(QUESTIONS[1], "--json")
    answer = json.loads(refused.stdout)
    assert (refused.exit_code, answer["answers"], answer["evidence"]) == (0, [], [])
    assert "Atlantis" in answer["reason"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("q.txt", "\n".join(QUESTIONS).encode()),
        ("q.txt", "\r\n\r\n".join(QUESTIONS).encode("utf-16")),
        ("q.csv", "\n".join(["Question", *QUESTIONS]).encode("utf-8-sig")),
        ("q.jsonl", "\n".join(json.dumps({"question": q}) for q in QUESTIONS).encode()),
        ("q.json", json.dumps([{"question": q, "answers": ["?"]} for q in QUESTIONS]).encode()),
    ],
)
def test_bulk_keeps_the_order_in_every_format(ask, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    result = ask("--questions", tmp_path / name, "--out", tmp_path / "out.jsonl")
    lines = [json.loads(line) for line in (tmp_path / "out.jsonl").read_bytes().splitlines()]
    assert [line["question"] for line in lines] == QUESTIONS
    assert [line["answers"] for line in lines] == [["Japan"], [], ["Israel"]]
    assert "2 answered, 1 unknown_name" in result.stderr


@pytest.mark.parametrize(
    ("content", "out", "message"),
    [
        ("Who?", "q.txt", "which is being read"),
        ("Who?", ".", "not a plain file"),
        ("\n", "out", "has no questions"),
        ("id,question\n1,Who?", "out", "is a table"),
        ('{"question": "Who?"}\n{"text": "Who?"}', "out", "line 2"),
    ],
)
def test_bad_bulk_input_is_refused_and_nothing_is_written(ask, tmp_path, content, out, message):
    (tmp_path / "q.txt").write_text(content)
    result = ask("--questions", tmp_path / "q.txt", "--out", tmp_path / out)
    assert result.exit_code == 1
    assert message in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == [content]


def test_a_cell_cannot_steer_the_terminal(ask, tmp_path):
    (tmp_path / "f.csv").write_text('s,r,o,date,note\nHelix,sued,Borealis,2011,"a\x1b[2J\nb"\n')
    output = ask("Who sued Borealis?", graph=tmp_path / "f.csv").stdout
    assert len(output.splitlines()) == 3
    assert "\x1b" not in output


def test_a_prepared_graph_is_answered_without_the_slow_imports(ask, cache):
    ask(QUESTIONS[0])
    words = ["-X", "importtime", "-m", "timeloom.cli", "ask", "--graph", ASK_FILES / "events.csv"]
    run = subprocess.run(
        [sys.executable, *words, QUESTIONS[0]], env=cache, capture_output=True, text=True
    )
    assert "Japan" in run.stdout
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert not imported & {"torch", "transformers", "spacy", "huggingface_hub", "lemminflect"}
