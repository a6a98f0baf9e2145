import shutil

import pytest

from tests.builders import SAMPLE
from timeloom.timeline.building import build_timeline
from timeloom.timeline.models import Models

HOSTILE = (
    "4 May 2021\n\n😀😀 </script><img src=x onerror=\"document.title='run'\"> {{ 7 * 7 }} &"
    " \x0b more.\r\n\r\n"
    "=HYPERLINK(1) said that Tern Glassworks dismissed its founder on 6 April 2021.\r\n"
)


@pytest.fixture(scope="session")
def models():
    """The bundled ones. Their encoder is downloaded once."""
    return Models()


@pytest.fixture
def loaded(models, monkeypatch):
    """Spares each run the loading of the models."""
    monkeypatch.setattr("timeloom.timeline.models.Models", lambda _: models)


@pytest.fixture(scope="session")
def timeline(tmp_path_factory, models):
    folder = tmp_path_factory.mktemp("timeline")
    shutil.copytree(SAMPLE / "documents", folder / "in")
    (folder / "in/=<b>odd.txt").write_bytes(HOSTILE.encode())
    (folder / "in/empty.txt").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("timeloom.timeline.models.Models", lambda _: models)
        build_timeline([folder / "in"], folder / "out")
    return folder / "out"
