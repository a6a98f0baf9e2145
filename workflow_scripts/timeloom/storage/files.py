"""Atomic writes and versioned JSON."""

import errno
import fcntl
import glob
import json
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from timeloom.errors import DamagedFileError, InputError

FORMAT_VERSION = 1

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SNAKEMAKES_STAMP = ".snakemake_timestamp"
_PARTIAL, _LOCK_FILE = ".partial", "writer"
# In characters of up to four bytes, so that the whole name stays within 255 bytes.
_LONGEST_PREFIX = 50


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a path to fill with a file or a folder, which becomes `path` if the block succeeds."""
    with scratch_beside(path) as scratch:
        partial = scratch / "new"
        yield partial
        flush(partial)
        if partial.is_dir() and path.exists():
            # The old folder is moved away, since an interrupted deletion would leave part of it.
            path.replace(scratch / "replaced")
        partial.replace(path)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yield a private temporary folder on the same disk as `path`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".{path.name[:_LONGEST_PREFIX]}."
    for other in path.parent.glob(f"{glob.escape(prefix)}*{_PARTIAL}"):
        _remove_if_abandoned(other)
    try:
        scratch = Path(tempfile.mkdtemp(prefix=prefix, dir=path.parent))
        try:
            with (scratch / _LOCK_FILE).open("w") as lock_file:
                # On a disk without locks the clean-up can't lock either, so it removes nothing.
                with suppress(OSError):
                    fcntl.flock(lock_file, fcntl.LOCK_EX)
                # Other writers look for this suffix, so it is added only once the lock is held.
                scratch = scratch.rename(f"{scratch}{_PARTIAL}")
                yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise OSError(error.errno, os.strerror(error.errno), str(path)) from error
        raise


def _remove_if_abandoned(scratch: Path) -> None:
    """Remove a scratch folder that nobody has locked, which means that its writer was killed."""
    with suppress(OSError):
        with (scratch / _LOCK_FILE).open("a") as lock_file:
            fcntl.flock(lock_file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        shutil.rmtree(scratch)


def flush(path: Path) -> None:
    """Force the files to disk, so that a full network disk is noticed and a power cut is safe."""
    for file in files_under(path):
        with file.open("rb") as written:
            os.fsync(written.fileno())


def files_under(path: Path) -> list[Path]:
    """List the files in a folder, or `path` itself if it is a file.

    Links are followed, because `--cache` fills folders with them.
    """
    if not path.is_dir():
        return [path]
    walked = os.walk(path, followlinks=True)
    paths = (Path(folder, name) for folder, _, names in walked for name in names)
    return sorted(file for file in paths if file.name != _SNAKEMAKES_STAMP and file.is_file())


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8")


def check_version(path: Path, version: object) -> None:
    """Raise an error unless this release can read the format version of a stored file."""
    if not str(version).isdecimal():
        raise DamagedFileError(path, "it states no format version")
    if int(str(version)) > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {version}, and this timeloom reads up to"
            f" {FORMAT_VERSION}. Upgrade timeloom."
        )


def write_json(path: Path, content: dict[str, Any]) -> None:
    versioned = {"format_version": FORMAT_VERSION, **content}
    write_text(path, json.dumps(versioned, ensure_ascii=False, indent=1) + "\n")


def read_json(path: Path) -> dict[str, Any]:
    try:
        content: dict[str, Any] = json.loads(path.read_text("utf-8"))
    except ValueError as error:
        raise DamagedFileError(path, error) from error
    check_version(path, content.pop("format_version", None) if isinstance(content, dict) else None)
    return content
