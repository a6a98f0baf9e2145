import shutil

import pytest
from typer.testing import CliRunner

from tests.builders import FACT_FILES
from timeloom.ask.asker import Asker
from timeloom.cli import app
from timeloom.config.settings import FactReading


@pytest.fixture
def cache(tmp_path, monkeypatch, minilm):
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path / "cache"))
    for name in ("a.tsv", "b.tsv"):
        Asker(shutil.copyfile(FACT_FILES / "clean.tsv", tmp_path / name))
    return tmp_path / "cache"


def copies(cache):
    return len(list(cache.rglob("facts.arrow")))


def run(*arguments):
    result = CliRunner().invoke(app, ["cache", *arguments])
    assert result.exit_code == 0, result.output
    return result.output


def test_copies_of_changed_and_deleted_tables_are_dropped(cache, tmp_path):
    Asker(tmp_path / "a.tsv", reading=FactReading(bad_rows="skip"))
    (tmp_path / "b.tsv").touch()
    assert copies(cache) == 3
    (tmp_path / "a.tsv").write_text("A\tmet\tB\t2011\n")
    Asker(tmp_path / "b.tsv")
    assert copies(cache) == 1
    (tmp_path / "b.tsv").unlink()
    assert "b.tsv" not in run("list") and copies(cache) == 0


def test_the_cache_is_listed_and_cleared(cache, tmp_path):
    (cache / "sources/corpus-0123").mkdir(parents=True)
    listing = run("list")
    assert all(name in listing for name in (str(tmp_path / "a.tsv"), "b.tsv", "corpus-0123"))
    run("clear")
    assert copies(cache) == 0 and (tmp_path / "a.tsv").exists() and "corpus-0123" in run("list")
    run("clear", "--all")
    assert "It is empty" in run("list")


def test_a_folder_given_as_the_cache_keeps_what_else_it_holds(tmp_path, minilm):
    (tmp_path / "mine").mkdir()
    Asker(FACT_FILES / "clean.tsv", cache=tmp_path)
    assert (tmp_path / "mine").exists()
