"""Digests of files and folders, and the one key behind every cache."""

import functools
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from timeloom.storage.files import files_under

_KEY_CHARACTERS = 24


def cache_key(*parts: Any) -> str:
    """Return a short hash of plain values and settings, where a `Path` stands for its content.

    A file's name, time and size don't count. To key on a file's location, pass it as a string.
    """
    described = json.dumps(parts, sort_keys=True, default=_as_json)
    return hashlib.sha256(described.encode()).hexdigest()[:_KEY_CHARACTERS]


def _as_json(value: Any) -> Any:
    return content_digest(value) if isinstance(value, Path) else to_jsonable_python(value)


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def file_state(file: Path) -> list[int]:
    """Return numbers that change with every write, even one that restores the file's mtime."""
    state = file.stat()
    return [state.st_ino, state.st_size, state.st_mtime_ns, state.st_ctime_ns]


def tree_digest(root: Path, files: Iterable[Path] | None = None) -> str:
    """Return the SHA-256 of a sorted `sha256sum` listing of `files`, or of all under `root`."""
    files = files_under(root) if files is None else files
    names = sorted(path.relative_to(root).as_posix() for path in files)
    listing = "".join(f"{file_digest(root / name)}  {name}\n" for name in names)
    return hashlib.sha256(listing.encode()).hexdigest()


def content_digest(path: Path) -> str:
    return tree_digest(path) if path.is_dir() else file_digest(path)


@functools.cache
def package_digest() -> str:
    """Return a digest of timeloom's code, for caches that another version must not reuse."""
    package = Path(__file__).parents[1]
    return tree_digest(package, package.rglob("*.py"))
