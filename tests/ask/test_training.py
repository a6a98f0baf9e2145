import random
from pathlib import Path

import numpy as np
import pytest
import torch

from timeloom.ask.encoder import Encoder
from timeloom.ask.examples import as_label, as_question
from timeloom.ask.lexicon import build_lexicon
from timeloom.ask.training import AdaptedEncoder
from timeloom.config.ask import RelationEncoder
from timeloom.kg.wordings import Wording
from timeloom.locations import resource_path
from timeloom.storage.files import read_json
from timeloom.storage.pretrained import write_receipt
from timeloom.storage.tensors import read_tensors
from timeloom.training.device import job_device
from timeloom.training.run import Run
from timeloom.workflow.steps.ask import train_relation_encoder

CLAUSES = ["who visited x", "x was arrested by y", "who sanctioned x", "x ceo of y"]


def assert_numpy_agrees_with_torch(base, adapter, rank):
    model = AdaptedEncoder(str(base), rank)
    weights = read_tensors(adapter / "weights.safetensors")
    with torch.no_grad():
        for name, values in model.named_parameters():
            if values.requires_grad:
                values.copy_(weights[name.removeprefix("base.")])
        vectors, voices = model.to(job_device())(CLAUSES)
    ours = Encoder(Path(base), adapter).clauses(CLAUSES)
    np.testing.assert_allclose(ours[0], vectors.cpu(), atol=2e-3)
    np.testing.assert_allclose(ours[1], voices.cpu(), atol=0.05)


def test_the_bundled_adapter_has_the_default_settings_and_reads_alike_in_numpy(minilm):
    adapter = resource_path("ask/relation_encoder")
    assert RelationEncoder(**read_json(adapter / "model.json")["settings"]) == RelationEncoder()
    assert_numpy_agrees_with_torch(minilm, adapter, RelationEncoder().rank)


def test_a_trained_adapter_is_one_that_ask_can_load(tiny_encoder, tmp_path):
    write_receipt(tmp_path / "receipt.json", "tiny", tiny_encoder)
    settings = RelationEncoder(epochs=1, steps=3, batch_size=8, rank=2)
    train_relation_encoder.main(tmp_path / "receipt.json", settings, Run(0), tmp_path / "model")
    weights = read_tensors(tmp_path / "model/weights.safetensors")
    assert all(values.any() for name, values in weights.items() if name.endswith(".up"))
    assert_numpy_agrees_with_torch(tiny_encoder, tmp_path / "model", 2)


def test_every_written_wording_gives_a_question_and_a_label():
    lexicon, rng = build_lexicon([], 0), random.Random(0)
    for wording in {wording for name in lexicon.acts for wording in lexicon.wordings[name]}:
        for form in (as_question, as_label):
            assert "x" in form(wording, rng).clause.split()


@pytest.mark.parametrize(
    ("clause", "forward"),
    [
        ("who arrested x", True),
        ("who did x arrest", False),
        ("did x arrest y", True),
        ("who was arrested by x", False),
        ("who was x arrested by", True),
        ("was x arrested by y", False),
    ],
)
def test_an_example_knows_whether_the_doer_comes_first(clause, forward):
    rng = random.Random(0)
    examples = {as_question(Wording("active", "arrest {o}"), rng) for _ in range(1500)}
    assert {example.forward for example in examples if example.clause == clause} == {forward}
