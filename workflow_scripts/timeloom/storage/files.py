"""Atomic writes, versioned JSON and content digests."""

import errno
import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from timeloom.errors import DamagedFileError, InputError

FORMAT_VERSION = 1

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SNAKEMAKES_STAMP = ".snakemake_timestamp"


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a path to fill with a file or a folder. It becomes `path` only if the block ends."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial, replaced = (path.with_name(f".{path.name}.{age}") for age in ("partial", "replaced"))
    # A killed job may have left them.
    _remove(partial)
    _remove(replaced)
    try:
        yield partial
        # A network disk may tell only now that it is full, and a power cut may keep a new name
        # but lose the content.
        for file in files_under(partial):
            with file.open("rb") as written:
                os.fsync(written.fileno())
        if partial.is_dir() and path.exists():
            # Killed halfway, a deletion in place would leave part of a folder under its name.
            path.replace(replaced)
        partial.replace(path)
    except OSError as error:
        if error.errno in _NO_ROOM:
            raise OSError(error.errno, os.strerror(error.errno), str(path)) from error
        raise
    finally:
        _remove(partial)
        _remove(replaced)


def files_under(path: Path) -> list[Path]:
    """`path` itself, if it is a file. Links are followed: `--cache` fills folders with them."""
    if not path.is_dir():
        return [path]
    walked = os.walk(path, followlinks=True)
    found = (Path(folder, name) for folder, _, names in walked for name in names)
    return sorted(file for file in found if file.name != _SNAKEMAKES_STAMP and file.is_file())


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic(path) as partial:
        partial.write_text(text, encoding="utf-8")


def check_version(path: Path, version: object) -> None:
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


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def tree_digest(root: Path, files: Iterable[Path] | None = None) -> str:
    """SHA-256 of the `sha256sum` listing of `files` (by default all) under `root`, by path."""
    files = files_under(root) if files is None else files
    names = sorted(path.relative_to(root).as_posix() for path in files)
    listing = "".join(f"{file_digest(root / name)}  {name}\n" for name in names)
    return hashlib.sha256(listing.encode()).hexdigest()


def content_digest(path: Path) -> str:
    return tree_digest(path) if path.is_dir() else file_digest(path)


def package_digest() -> str:
    """Of timeloom's own code, for caches that another version must not reuse."""
    package = Path(__file__).parents[1]
    return tree_digest(package, package.rglob("*.py"))
