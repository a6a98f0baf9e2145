import pickle
import shutil

import pandas as pd
import pytest
from typer.testing import CliRunner

from tests.builders import DATA, SAMPLE
from timeloom import Asker, InputError, Timeline
from timeloom.cli import app
from timeloom.storage.digests import tree_digest
from timeloom.timeline import models, parsing
from timeloom.timeline.building import build_timeline
from timeloom.timeline.tables import TABLES

DEAL = "Helix Corp acquired Borealis Labs on Friday."
WHEN = "When did Helix Corp acquire Borealis Labs?"


def assert_same(one, other):
    for name in TABLES:
        pd.testing.assert_frame_equal(getattr(one, name), getattr(other, name))


@pytest.fixture(scope="module")
def deal():
    return Timeline.from_texts(DEAL, date="2021-03-13")


def test_a_text_gives_dated_events_and_answers(deal):
    (event,) = deal.events[deal.events.earliest >= "2021-03"].itertuples()
    assert DEAL[event.start_char : event.end_char] == "acquired"
    assert event.earliest == event.latest == pd.Timestamp("2021-03-12")
    assert deal.ask(WHEN).answers == ["2021-03-12"]
    for facts in (deal.facts, deal.facts.astype("category")):
        assert Asker(facts).ask(WHEN) == deal.ask(WHEN)


def test_a_text_without_facts_answers_nothing():
    answer = Timeline.from_texts("Hello there.").ask(WHEN)
    assert (answer.answers, answer.cause) == ([], "no_facts")


def test_a_frame_gives_names_dates_and_titles(caplog):
    frame = pd.DataFrame(
        {
            "id": ["../a#1", "b", "c"],
            "story": [DEAL, f"R&amp;D <b>grew</b>. {DEAL}", None],
            "title": ["A deal.", None, "Nothing"],
            "date": pd.to_datetime(["2021-03-13", None, None]),
        }
    )
    timeline = Timeline.from_texts(frame, "2020-01-04", columns={"text": "story"})
    documents = timeline.documents.set_index("document")
    assert documents.text.to_dict() == {"../a#1": f"A deal.\n\n{DEAL}", "b": frame.story[1]}
    assert documents.title["../a#1"] == "A deal."
    assert timeline.timexes.value.tolist() == ["2021-03-12", "2020-01-03"]
    assert timeline.problems.document.tolist() == ["c"]
    assert "'c' is empty" in caplog.text


def test_texts_keep_their_order_also_when_saved(tmp_path):
    timeline = Timeline.from_texts(f"The mill closed in {year}." for year in range(1990, 2002))
    assert timeline.timexes.value.astype(int).tolist() == list(range(1990, 2002))
    timeline.save(tmp_path)
    assert_same(Timeline.open(tmp_path), timeline)


def test_save_writes_the_commands_folder(tmp_path):
    documents = str(SAMPLE / "documents")
    run = CliRunner().invoke(app, ["timeline", documents, "--out", str(tmp_path / "command")])
    assert run.exit_code == 0
    shutil.rmtree(tmp_path / "command/.shards")
    Timeline.from_files(documents).save(str(tmp_path / "api"))
    Timeline.open(tmp_path / "command").save(tmp_path / "copy")
    assert len({tree_digest(tmp_path / name) for name in ("command", "api", "copy")}) == 1


def test_save_loses_no_file_of_the_users(deal, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(InputError, match=r"index\.html"):
        deal.save(tmp_path)
    with pytest.raises(InputError, match="is a file"):
        deal.save(tmp_path / "index.html/out")
    (tmp_path / "index.html").rename(tmp_path / "notes.html")
    deal.save(tmp_path)
    deal.save(tmp_path)
    (tmp_path / "events.csv").write_text("mine")
    with pytest.raises(InputError, match=r"events\.csv"):
        deal.save(tmp_path)
    assert {(tmp_path / name).read_text() for name in ("notes.html", "events.csv")} == {"mine"}


def test_the_data_neither_vanishes_nor_changes(deal, tmp_path):
    deal.save(tmp_path / "out")
    opened = Timeline.open(tmp_path / "out")
    shutil.rmtree(tmp_path / "out")
    events = opened.events
    events.loc[0, ["text", "node", "earliest"]] = ["edited", 9, pd.NaT]
    assert opened.ask(WHEN).answers == ["2021-03-12"]
    assert_same(opened, deal)
    assert_same(pickle.loads(pickle.dumps(opened)), deal)


def test_a_timeline_of_the_first_release_opens_and_saves(tmp_path):
    timeline = Timeline.open(DATA / "timeline_format_1")
    assert timeline.events.text.tolist() == ["acquired"]
    assert timeline.events[["date", "confidence"]].isna().all(axis=None)
    assert timeline.entities.empty and "entity" in timeline.entities
    timeline.save(tmp_path)
    assert_same(Timeline.open(tmp_path), timeline)
    assert timeline.ask(WHEN).answers == ["2021-03-12"]


def test_models_load_once_and_copies_are_private(deal, tmp_path, temporary_folder, monkeypatch):
    (tmp_path / "a.txt").write_text(DEAL)
    build_timeline(str(tmp_path / "a.txt"), str(tmp_path / "out"))
    monkeypatch.setattr(models, "Models", None)
    assert len(Timeline.from_files([tmp_path / "a.txt"]).events) == 1

    def interrupt(*_):
        modes = [folder.stat().st_mode & 0o777 for folder in temporary_folder.glob("timeloom-*")]
        assert modes == [0o700, 0o700]
        raise KeyboardInterrupt

    monkeypatch.setattr(parsing, "parse_into", interrupt)
    with pytest.raises(KeyboardInterrupt):
        Timeline.from_texts(DEAL)


@pytest.mark.parametrize(
    ("call", "argument", "message"),
    [
        (Timeline, [DEAL], "from_texts"),
        (Timeline.from_texts, " ", "No document could be read. '0' is empty"),
        (Timeline.from_texts, str(SAMPLE), "from_files"),
        (Timeline.from_texts, ["news/missing.pdf"], "from_files"),
        (Timeline.from_texts, pd.Series([DEAL, DEAL], [1, 1]), "2 texts have the name '1'"),
        (Timeline.from_files, DEAL, "from_texts"),
        (Timeline.from_files, DEAL * 20, "looks like a text"),
        (Timeline.from_files, "news/*.txt", "glob"),
        (Timeline.from_files, "missing.txt", "no such file"),
        (Timeline.from_files, [], "is empty"),
        (Timeline.from_files, pd.DataFrame({"text": [DEAL]}), "but is a DataFrame"),
        (Timeline.open, "missing", "no such folder"),
        (Timeline.open, SAMPLE / "documents", "from_files"),
        (Timeline.open, None, "but is None"),
    ],
)
def test_a_wrong_argument_is_explained(call, argument, message):
    with pytest.raises(InputError, match=message):
        call(argument)
