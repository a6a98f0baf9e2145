import pytest

from tests.builders import ASK_FILES
from timeloom.ask.asker import Asker


@pytest.fixture(scope="session")
def events(tmp_path_factory, minilm):
    return Asker(ASK_FILES / "events.csv", encoder=minilm, cache=tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def intervals(tmp_path_factory, minilm):
    return Asker(
        ASK_FILES / "intervals.csv", encoder=minilm, cache=tmp_path_factory.mktemp("cache")
    )
