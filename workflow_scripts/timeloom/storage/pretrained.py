"""Pretrained models: downloaded once to the user's cache, then opened through a receipt."""

import asyncio
from importlib.util import find_spec
from pathlib import Path

from filelock import FileLock

from timeloom.errors import InputError
from timeloom.locations import cache_folder
from timeloom.storage.files import atomic, file_digest, read_json, tree_digest, write_json

_SPACY_PACKAGE = "spacy-model-en_core_web_sm ==3.8.0"
_SPACY_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
_FOLDER_IN_THE_CONFIG = (
    "give a folder in place of its name, such as `question_encoder: {model: FOLDER}`"
)


def write_receipt(path: Path, name: str, location: str) -> None:
    """A download's location names its snapshot. For the user's own folder a digest stands in."""
    digest = {"digest": tree_digest(Path(name))} if Path(name).is_dir() else {}
    write_json(path, {"name": name, "location": location, **digest})


def model_location(receipt: Path) -> str:
    """A folder, or the name of an installed spaCy package."""
    content = read_json(receipt)
    location: str = content["location"]
    if Path(location).is_absolute() and not Path(location).is_dir():
        raise InputError(
            f"{content['name']} is no longer in {location}. Delete {receipt} to fetch it again."
        )
    return location


def fetch_encoder(name: str, remedy: str = _FOLDER_IN_THE_CONFIG, any_form: bool = False) -> Path:
    """The folder of a Hugging Face model. `name` may be a folder already.

    `any_form` is for models that were published before safetensors, as BigBird was.
    """
    if Path(name).is_dir():
        return Path(name).resolve()
    from huggingface_hub import snapshot_download

    try:
        for weights in ["model.safetensors", "pytorch_model.bin"][: 1 + any_form]:
            patterns = ["*.json", "*.txt", "*.model", weights]
            folder = Path(snapshot_download(name, allow_patterns=patterns))
            if (folder / weights).exists():
                return folder
    except Exception as error:  # the hub passes on the errors of its HTTP client
        raise InputError(
            f"Could not download the encoder {name} ({error}). To work without a network, {remedy}."
        ) from error
    raise InputError(f"The encoder {name} has no model.safetensors, and no other form is read.")


def pinned_encoder(name: str, sha256: str, copy: Path | None) -> Path:
    """The folder of the very weights that a bundled model was trained over."""
    base = (
        copy.resolve() if copy else fetch_encoder(name, "give a copy of it with --encoder FOLDER")
    )
    weights = base / "model.safetensors"
    if not weights.is_file() or file_digest(weights) != sha256:
        raise InputError(f"{base} doesn't hold the weights of {name}.")
    return base


def spacy_location(name: str | None) -> str:
    """A folder or an installed model's name. Without `name`, the default model is fetched."""
    if name is None:
        return str(fetch_spacy_model())
    if Path(name).is_dir():
        return str(Path(name).resolve())
    if name.isidentifier() and find_spec(name):
        return name
    raise InputError(f"spacy_model: {name} is neither a folder nor an installed model.")


def fetch_spacy_model() -> Path:
    """The folder of spaCy's small English pipeline, which is on conda-forge but not on PyPI."""
    folder = cache_folder() / "models" / "en_core_web_sm-3.8.0"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            try:
                with atomic(folder) as partial:
                    asyncio.run(_download_spacy_package(partial))
            except Exception as error:  # rattler's errors have no common base
                raise InputError(
                    f"Could not download spaCy's en_core_web_sm from conda-forge ({error}). To work"
                    " without a network, set `spacy_model` to an installed model or a folder."
                ) from error
    return next(folder.rglob("config.cfg")).parent.resolve()


async def _download_spacy_package(destination: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    found = await Gateway().query(["conda-forge"], ["noarch"], [_SPACY_PACKAGE], recursive=False)
    digest = bytes.fromhex(_SPACY_SHA256)
    (url,) = {record.url for records in found for record in records if record.sha256 == digest}
    await download_and_extract(Client(), url, destination, digest)
