import doctest

from timeloom.locations import WORKFLOW_ROOT


def test_the_manuals_examples_give_the_output_shown(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = WORKFLOW_ROOT / "docs/python.md"
    results = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert results.attempted > 10
    assert not results.failed
