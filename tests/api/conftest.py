import tempfile

import pytest


@pytest.fixture(autouse=True)
def temporary_folder(tmp_path_factory, monkeypatch):
    """Every test of the API also checks that no temporary copy of a user's text is left."""
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert not list(folder.glob("timeloom-*/*.txt"))
    assert not list(folder.rglob("*.parquet"))
