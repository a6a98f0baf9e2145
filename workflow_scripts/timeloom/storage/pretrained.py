"""Pretrained models: downloaded once to the user's cache, then opened through a receipt."""

import asyncio
import functools
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml
from filelock import FileLock

from timeloom.errors import InputError
from timeloom.locations import cache_folder, resource_path
from timeloom.storage.digests import file_digest, tree_digest
from timeloom.storage.files import atomic, read_json, write_json

_WEIGHTS = "model.safetensors"
_SECONDS_BEFORE_A_BAR = 2
_SPACY_PACKAGE = "spacy-model-en_core_web_sm ==3.8.0"
_SPACY_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_FOLDER_IN_THE_CONFIG = (
    "give a folder in place of its name, such as `question_encoder: {model: FOLDER}`"
)


def write_receipt(path: Path, name: str, location: str) -> None:
    """Record where a model is, with digests by which later jobs can tell that it is unchanged."""
    receipt = {"name": name, "location": location}
    if Path(name).is_dir():
        receipt["digest"] = tree_digest(Path(name))
    if Path(location, _WEIGHTS).is_file():
        receipt["weights_sha256"] = file_digest(Path(location, _WEIGHTS))
    write_json(path, receipt)


def model_location(receipt: Path) -> str:
    """Return a receipt's folder, or the name of an installed spaCy package."""
    content = read_json(receipt)
    location: str = content["location"]
    if Path(location).is_absolute() and not Path(location).is_dir():
        raise InputError(
            f"{content['name']} is no longer in {location}. Delete {receipt} to fetch it again."
        )
    if "weights_sha256" in content:
        _check_weights(content["name"], Path(location), content["weights_sha256"])
    return location


def pinned_models() -> dict[str, dict[str, str]]:
    """Return each model's `revision` and `sha256`, by its name on the hub."""
    pins: dict[str, dict[str, str]] = yaml.safe_load(resource_path("models.yaml").read_bytes())
    return pins


def fetch_encoder(name: str, remedy: str = _FOLDER_IN_THE_CONFIG, any_form: bool = False) -> Path:
    """Return the folder of a Hugging Face model, downloading it unless `name` is a folder.

    `any_form` also accepts models that were published before safetensors, such as BigBird. `remedy`
    tells the user how to work without a network.
    """
    if Path(name).is_dir():
        return Path(name).resolve()
    pin = pinned_models().get(name, {})
    folder = _download(name, pin.get("revision"), remedy, any_form)
    if pin:
        _check_weights(name, folder, pin["sha256"])
    return folder


def _download(name: str, revision: str | None, remedy: str, any_form: bool) -> Path:
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import tqdm

    class DelayedBar(tqdm):
        """Shows a download, but not the moment that it takes to find a model in the cache."""

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options, delay=_SECONDS_BEFORE_A_BAR)

    try:
        for weights in [_WEIGHTS, "pytorch_model.bin"] if any_form else [_WEIGHTS]:
            patterns = ["*.json", "*.txt", "*.model", weights]
            folder = Path(
                snapshot_download(
                    name, revision=revision, allow_patterns=patterns, tqdm_class=DelayedBar
                )
            )
            if (folder / weights).exists():
                return folder
    except Exception as error:  # the hub passes on the errors of its HTTP client
        raise InputError(
            f"Could not download the encoder {name} ({error}). To work without a network, {remedy}."
        ) from error
    raise InputError(f"The encoder {name} has no {_WEIGHTS}, and no other form is read.")


def pinned_encoder(name: str, sha256: str, copy: Path | None) -> Path:
    """Return the folder of exactly those weights on which a bundled model was trained."""
    base = (
        copy.resolve() if copy else fetch_encoder(name, "give a copy of it with --encoder FOLDER")
    )
    _check_weights(name, base, sha256)
    return base


def _check_weights(name: str, folder: Path, sha256: str) -> None:
    weights = (folder / _WEIGHTS).resolve()
    if not weights.is_file():
        raise InputError(f"{folder} doesn't hold the weights of {name}: it has no {_WEIGHTS}.")
    if _digest_as_of(weights, weights.stat().st_ctime_ns) != sha256:
        raise InputError(
            f"{folder} doesn't hold the weights of {name}: {weights} is damaged, or is another"
            " model's. If timeloom downloaded it, delete it and fetch it again."
        )


@functools.cache
def _digest_as_of(weights: Path, change_time: int) -> str:
    """Hash the weights once for each change, since one start checks them several times."""
    return file_digest(weights)


def spacy_location(name: str | None) -> str:
    """Return a folder or an installed model's name. Without `name`, fetch the default model."""
    if name is None:
        return str(fetch_spacy_model())
    if Path(name).is_dir():
        return str(Path(name).resolve())
    if name.isidentifier() and find_spec(name):
        return name
    raise InputError(f"spacy_model: {name} is neither a folder nor an installed model.")


def fetch_spacy_model() -> Path:
    """Return the folder of spaCy's small English model, which is on conda-forge but not PyPI."""
    folder = cache_folder() / "models" / "en_core_web_sm-3.8.0"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            try:
                # A notebook's thread already runs an event loop, and can't start another.
                with atomic(folder) as partial, ThreadPoolExecutor(1) as thread:
                    thread.submit(asyncio.run, _download_spacy_package(partial)).result()
            except Exception as error:  # rattler's errors have no common base
                raise InputError(
                    f"Could not download spaCy's en_core_web_sm from conda-forge ({error}). To work"
                    " without a network, set `spacy_model` to an installed model or a folder."
                ) from error
    return next(folder.rglob("config.cfg")).parent.resolve()


async def _download_spacy_package(destination: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    repos = await Gateway().query(["conda-forge"], ["noarch"], [_SPACY_PACKAGE], recursive=False)
    digest = bytes.fromhex(_SPACY_SHA256)
    (url,) = {record.url for records in repos for record in records if record.sha256 == digest}
    await download_and_extract(Client(), url, destination, digest)
