"""A model's JSON description, with the checksums of its files. This module needs no torch."""

from pathlib import Path
from typing import Any

from timeloom.errors import DamagedFileError
from timeloom.storage.digests import file_digest
from timeloom.storage.files import files_under, read_json, write_json

WEIGHTS, DESCRIPTION, TOKENIZER = "weights.safetensors", "model.json", "tokenizer.json"


def write_description(folder: Path, description: dict[str, Any]) -> None:
    """Write the description. Call this last, since it lists the other files' checksums."""
    files = (file for file in files_under(folder) if file != folder / DESCRIPTION)
    digests = {file.relative_to(folder).as_posix(): file_digest(file) for file in files}
    write_json(folder / DESCRIPTION, description | {"sha256": digests})


def read_description(folder: Path) -> dict[str, Any]:
    """Read the description and verify the checksums, if it has any: early models don't.

    safetensors notices a truncated file by itself, but not a changed byte.
    """
    description = read_json(folder / DESCRIPTION)
    for name, digest in description.pop("sha256", {}).items():
        if file_digest(folder / name) != digest:
            raise DamagedFileError(folder / name, f"its checksum is not the one in {DESCRIPTION}")
    return description
