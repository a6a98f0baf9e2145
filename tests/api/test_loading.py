"""What importing the package and loading a model cost, and what they print."""

import asyncio
import logging
import subprocess
import sys

import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import AutoConfig, AutoModel, AutoModelForMaskedLM, AutoTokenizer

import timeloom
from tests.builders import ASK_FILES
from timeloom.locations import SOURCE_ROOT
from timeloom.storage import pretrained
from timeloom.training.pretrained import load_encoder


def python(*words):
    run = subprocess.run([sys.executable, *words], cwd=SOURCE_ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run


def test_importing_the_package_imports_nothing_else():
    code = "import sys; old = {*sys.modules}; import timeloom; print(*{*sys.modules} - old)"
    packages = {name.partition(".")[0] for name in python("-c", code).stdout.split()}
    assert packages - sys.stdlib_module_names == {"timeloom"}


def test_the_lazy_names_are_listed_and_others_are_missing():
    assert {"Asker", "InputError", "Timeline", "find_dates"} <= set(dir(timeloom))
    assert [getattr(timeloom, name).__name__ for name in timeloom.__all__] == timeloom.__all__
    assert not hasattr(timeloom, "Timelines")


def test_the_ask_command_prepares_a_table_without_pandas_or_torch(tmp_path, monkeypatch):
    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path))
    words = ["ask", "--graph", ASK_FILES / "events.csv", "Who visited China in 2010?"]
    run = python("-X", "importtime", "-m", "timeloom.cli", *words)
    assert "Japan" in run.stdout
    assert " pandas.core" not in run.stderr and " torch" not in run.stderr


def test_a_first_call_prints_nothing(minilm):
    pretrained.fetch_encoder("FacebookAI/roberta-base")
    code = "import timeloom; timeloom.Timeline.from_texts('Helix sued Quill.').ask('Who sued?')"
    run = python("-c", code)
    assert run.stdout + run.stderr == ""


def test_spacys_model_is_fetched_under_a_notebooks_event_loop(tmp_path, monkeypatch):
    async def download(destination):
        destination.mkdir()
        (destination / "config.cfg").touch()

    async def cell():
        return pretrained.fetch_spacy_model()

    monkeypatch.setenv("TIMELOOM_CACHE", str(tmp_path))
    monkeypatch.setattr(pretrained, "_download_spacy_package", download)
    assert (asyncio.run(cell()) / "config.cfg").is_file()


@pytest.fixture
def checkpoint(tiny_encoder, tmp_path):
    """Like roberta-base, it has a head and no pooler."""
    config = AutoConfig.from_pretrained(tiny_encoder)
    AutoModelForMaskedLM.from_config(config).save_pretrained(tmp_path)
    AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(tmp_path)
    return tmp_path


def test_loading_is_quiet_and_leaves_transformers_as_it_was(
    checkpoint, caplog, capsys, monkeypatch
):
    monkeypatch.setattr(logging.getLogger("transformers"), "propagate", True)
    caplog.set_level(logging.WARNING, "transformers")
    capsys.readouterr()
    torch.manual_seed(0)
    _, model = load_encoder(str(checkpoint))
    next_draw = torch.rand(1)
    assert (caplog.text, capsys.readouterr().err) == ("", "")
    torch.manual_seed(0)
    plain = AutoModel.from_pretrained(checkpoint)
    assert "pooler" in caplog.text
    assert torch.rand(1) == next_draw
    torch.testing.assert_close(model.cpu().state_dict(), plain.state_dict(), rtol=0, atol=0)


def test_an_encoder_that_lacks_weights_is_refused(checkpoint):
    weights = load_file(checkpoint / "model.safetensors")
    del weights["bert.encoder.layer.1.output.dense.weight"]
    save_file(weights, checkpoint / "model.safetensors", {"format": "pt"})
    with pytest.raises(timeloom.InputError, match="lacks 1 of its encoder's weights"):
        load_encoder(str(checkpoint))
