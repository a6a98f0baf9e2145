import os
import string
from pathlib import Path

import pytest
import torch
from hypothesis import settings

from timeloom.config.ask import Ask
from timeloom.storage.pretrained import fetch_encoder
from timeloom.storage.sources import known_sources

settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")

# Read once and removed, so that no test's configuration picks it up by accident.
MIRROR = Path(os.environ.pop("TIMELOOM_MIRROR", Path(__file__).parents[2] / "shared/data"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not torch.cuda.is_available():
        pytest.skip("no CUDA device")
    if item.get_closest_marker("mirror") and not MIRROR.is_dir():
        pytest.skip("TIMELOOM_MIRROR names no folder")


@pytest.fixture(scope="session")
def mirror_file():
    """Finds test data that is not among the workflow's sources, so a mirror may lack it."""
    return lambda pattern: next(MIRROR.glob(pattern), None) or pytest.skip(f"no {pattern}")


@pytest.fixture(scope="session")
def corpora():
    return {name: MIRROR / source.mirror_path for name, source in known_sources().items()}


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A random two-layer BERT that spells words letter by letter, so no download is needed."""
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = string.ascii_lowercase + string.digits
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{c}" for c in letters)]
    folder = tmp_path_factory.mktemp("encoder")
    BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)}).save_pretrained(
        folder
    )
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_attention_heads": 2, "intermediate_size": 32}
    config = BertConfig(
        vocab_size=len(pieces), num_hidden_layers=2, max_position_embeddings=64, **sizes
    )
    BertModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="session")
def minilm():
    """The pretrained model under `ask`'s bundled adapter. It is downloaded once."""
    return fetch_encoder(Ask().encoder)
