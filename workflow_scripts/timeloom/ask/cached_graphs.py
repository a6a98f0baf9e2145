"""Listing the cached copies of users' tables, and removing those that are out of date."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from timeloom.errors import InputError
from timeloom.locations import cache_folder
from timeloom.storage.digests import file_digest, file_state
from timeloom.storage.files import read_json, write_json

_ORIGIN = "origin.json"


def graphs_folder() -> Path:
    return cache_folder() / "graphs"


def lock_of(entry: Path) -> FileLock:
    return FileLock(f"{entry}.lock")


def entries(root: Path) -> Iterator[Path]:
    """Yield the cached graphs. `root` may hold a user's files too, so only our names count."""
    return (entry for entry in sorted(root.glob("[0-9a-f]" * 24)) if entry.is_dir())


def fingerprint(file: Path) -> dict[str, Any]:
    return {"state": file_state(file), "sha256": file_digest(file)}


def is_unchanged(file: Path, recorded: Mapping[str, Any]) -> bool:
    """Compare a file with its `fingerprint`. It is read only if it may have been written since."""
    return bool(file_state(file) == recorded["state"] or file_digest(file) == recorded["sha256"])


def record_origin(entry: Path, graph: Path, originals: Mapping[Path, dict[str, Any]]) -> None:
    """Note the fingerprints of the files that a cache entry was made from."""
    files = {str(file): recorded for file, recorded in originals.items()}
    write_json(entry / _ORIGIN, {"graph": str(graph), "files": files})


def origin_of(entry: Path) -> str | None:
    """Return the table or timeline that `entry` copies, or None if it is gone or has changed."""
    with suppress(InputError, OSError):
        origin = read_json(entry / _ORIGIN)
        if all(is_unchanged(Path(file), recorded) for file, recorded in origin["files"].items()):
            return str(origin["graph"])
    return None


def drop_outdated(root: Path) -> None:
    """Delete the cached graphs whose originals are gone or have changed."""
    for entry in entries(root):
        # A locked entry is being prepared or opened, so it is left alone.
        with suppress(Timeout), lock_of(entry).acquire(blocking=False):
            if origin_of(entry) is None:
                shutil.rmtree(entry, ignore_errors=True)
