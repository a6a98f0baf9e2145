"""A model's description, which vouches for its weights. Nothing here waits for torch."""

from pathlib import Path
from typing import Any

from timeloom.errors import DamagedFileError
from timeloom.storage.digests import file_digest
from timeloom.storage.files import files_under, read_json, write_json

WEIGHTS, DESCRIPTION = "weights.safetensors", "model.json"


def write_description(folder: Path, description: dict[str, Any]) -> None:
    """Write it last: it holds the digest of every other file in `folder`."""
    files = (file for file in files_under(folder) if file != folder / DESCRIPTION)
    digests = {file.relative_to(folder).as_posix(): file_digest(file) for file in files}
    write_json(folder / DESCRIPTION, description | {"sha256": digests})


def read_description(folder: Path) -> dict[str, Any]:
    """safetensors notices a short file, but not a changed byte. Early models state no digests."""
    description = read_json(folder / DESCRIPTION)
    for name, digest in description.pop("sha256", {}).items():
        if file_digest(folder / name) != digest:
            raise DamagedFileError(folder / name, f"its checksum is not the one in {DESCRIPTION}")
    return description
