"""Listing the cached copies of users' tables, and removing those that are out of date."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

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


def record_origin(entry: Path, graph: Path, files: Sequence[Path]) -> None:
    """Note which files a cache entry was made from, so that a change to them can be seen."""
    originals = {
        str(file): {"state": file_state(file), "sha256": file_digest(file)} for file in files
    }
    write_json(entry / _ORIGIN, {"graph": str(graph), "files": originals})


def origin_of(entry: Path) -> str | None:
    """Return the table or timeline that `entry` copies, or None if it is gone or has changed."""
    with suppress(InputError, OSError):
        origin = read_json(entry / _ORIGIN)
        if all(
            file_state(Path(file)) == recorded["state"]
            or file_digest(Path(file)) == recorded["sha256"]
            for file, recorded in origin["files"].items()
        ):
            return str(origin["graph"])
    return None


def drop_outdated(root: Path) -> None:
    """Delete the cached graphs whose originals are gone or have changed."""
    for entry in entries(root):
        # A locked entry is being prepared or opened, so it is left alone.
        with suppress(Timeout), lock_of(entry).acquire(blocking=False):
            if origin_of(entry) is None:
                shutil.rmtree(entry, ignore_errors=True)
