"""Weights and features as safetensors; a model is a folder of weights and a JSON description."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from torch import Tensor

from timeloom.errors import DamagedFileError
from timeloom.storage.files import FORMAT_VERSION, atomic, check_version
from timeloom.storage.models import WEIGHTS, read_description, write_description


def write_tensors(path: Path, tensors: Mapping[str, Tensor], **notes: str) -> None:
    on_cpu = {name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}
    with atomic(path) as partial:
        try:
            save_file(on_cpu, partial, {"format_version": str(FORMAT_VERSION), **notes})
        except SafetensorError as error:
            raise OSError(f"{path} could not be written: {error}") from error


def read_notes(path: Path) -> dict[str, str]:
    """Return the notes that `write_tensors` stored, after checking the format version."""
    try:
        with safe_open(path, "pt") as file:
            notes: dict[str, str] = file.metadata() or {}
    except SafetensorError as error:
        raise DamagedFileError(path, error) from error
    check_version(path, notes.pop("format_version", None))
    return notes


def read_tensors(path: Path) -> dict[str, Tensor]:
    read_notes(path)
    with safe_open(path, "pt") as file:
        return {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 - not a dict


def write_model(folder: Path, weights: Mapping[str, Tensor], description: dict[str, Any]) -> None:
    with atomic(folder) as partial:
        write_tensors(partial / WEIGHTS, weights)
        write_description(partial, description)


def read_model(folder: Path) -> tuple[dict[str, Tensor], dict[str, Any]]:
    """Return a model's weights and its description."""
    description = read_description(folder)
    return read_tensors(folder / WEIGHTS), description
