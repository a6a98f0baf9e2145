"""The copies of users' tables in the cache: which there are, and dropping those out of date."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from timeloom.errors import InputError
from timeloom.locations import cache_folder
from timeloom.storage.digests import file_digest
from timeloom.storage.files import read_json, write_json

_ORIGIN = "origin.json"


def graphs_folder() -> Path:
    return cache_folder() / "graphs"


def lock_of(entry: Path) -> FileLock:
    return FileLock(f"{entry}.lock")


def entries(root: Path) -> Iterator[Path]:
    """`root` may be a folder of the user's choice, so only our own names count."""
    return (entry for entry in sorted(root.glob("[0-9a-f]" * 24)) if entry.is_dir())


def file_state(file: Path) -> list[int]:
    """No write leaves a file's change time as it was."""
    state = file.stat()
    return [state.st_ino, state.st_size, state.st_mtime_ns, state.st_ctime_ns]


def record_origin(entry: Path, graph: Path, files: Sequence[Path]) -> None:
    originals = {str(f): {"state": file_state(f), "sha256": file_digest(f)} for f in files}
    write_json(entry / _ORIGIN, {"graph": str(graph), "files": originals})


def origin_of(entry: Path) -> str | None:
    """The table or timeline that `entry` is a copy of, as long as that is there and unchanged."""
    with suppress(InputError, OSError):
        origin = read_json(entry / _ORIGIN)
        if all(
            file_state(Path(file)) == was["state"] or file_digest(Path(file)) == was["sha256"]
            for file, was in origin["files"].items()
        ):
            return str(origin["graph"])
    return None


def drop_superseded(root: Path) -> None:
    for entry in entries(root):
        # One that is locked is being prepared or opened.
        with suppress(Timeout), lock_of(entry).acquire(blocking=False):
            if origin_of(entry) is None:
                shutil.rmtree(entry, ignore_errors=True)
