"""Writing into a folder that may also hold a user's files, or their edits to ours.

The folder may have millions of files, so their names are streamed in order and never all held.
"""

import heapq
import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from filelock import FileLock, Timeout

from timeloom.errors import InputError
from timeloom.storage.digests import file_digest
from timeloom.storage.files import atomic, flush, scratch_beside, write_json
from timeloom.storage.sorting import ExternalSort

# The listing is in `sha256sum`'s format. A file has two lines if a run stopped while replacing it.
LISTING = ".written.sha256"
_NAMED_FILES = 5
_FILES_AT_ONCE, _FLUSHES_AT_ONCE = 1000, 16


class Listed(NamedTuple):
    """A file that timeloom wrote, by its path within the folder."""

    name: str
    digest: str


@contextmanager
def sole_writer(folder: Path) -> Iterator[None]:
    """Lock the folder for the block, or raise InputError if another run is writing to it."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"Another run is writing to {folder}.") from None
    with lock:
        yield


def read_listing(folder: Path) -> Iterator[Listed]:
    if not (folder / LISTING).is_file():
        return
    with (folder / LISTING).open(encoding="utf-8", errors="replace") as lines:
        for line in lines:
            digest, _, name = line.removesuffix("\n").partition("  ")
            # Listed files may be deleted, and the folder may have come from someone else.
            if name and not name.startswith("/") and ".." not in name.split("/"):
                yield Listed(name, digest)


def write_listing(folder: Path, files: Iterable[Listed]) -> None:
    """`files` are sorted."""
    with atomic(folder / LISTING) as partial, partial.open("w", encoding="utf-8") as listing:
        listing.writelines(f"{digest}  {name}\n" for (name, digest), _ in groupby(files))


def check_no_user_edits(folder: Path, ours: Iterable[Listed]) -> None:
    """Raise InputError if one of these sorted files has content that timeloom didn't write."""
    foreign = (
        str(folder / name)
        for name, versions in groupby(ours, lambda file: file.name)
        if _is_foreign(folder / name, {version.digest for version in versions})
    )
    if named := ", ".join(islice(foreign, _NAMED_FILES)):
        if more := sum(1 for _ in foreign):
            named += f" and {more:,} more files"
        raise InputError(
            f"{named} would be lost: each"
            " was edited since it was written, or is your own. Move it elsewhere, or delete it."
        )


def _is_foreign(path: Path, our_digests: set[str]) -> bool:
    return path.exists() and (not path.is_file() or file_digest(path) not in our_digests)


@contextmanager
def replacing_our_files(folder: Path, summary: str | None = None) -> Iterator[Path]:
    """Yield a folder to fill. Its files then take the place of those that we wrote last time.

    Any other file in `folder` is left alone. The file `summary` is empty while the folder mixes
    two runs' files.
    """
    with scratch_beside(folder / "files") as scratch:
        staged = scratch / "new"
        staged.mkdir()
        yield staged
        write_listing(
            scratch, (file for file in _flush_and_list(staged, scratch) if file.name != summary)
        )
        check_no_user_edits(folder, heapq.merge(read_listing(folder), read_listing(scratch)))
        write_listing(folder, heapq.merge(read_listing(folder), read_listing(scratch)))
        if summary:
            write_json(folder / summary, {})
        for name, _ in read_listing(folder):
            if not (staged / name).is_file():
                (folder / name).unlink(missing_ok=True)
        for name, _ in read_listing(scratch):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).replace(folder / name)
        if summary:
            (staged / summary).replace(folder / summary)
        (scratch / LISTING).replace(folder / LISTING)


def _flush_and_list(folder: Path, scratch: Path) -> Iterator[Listed]:
    """Force each file to disk, and yield them sorted."""
    sort, names = ExternalSort("name", scratch), _names_under(folder)
    # Each flush waits for the disk, which serves many at once in the time of one.
    with ThreadPoolExecutor(_FLUSHES_AT_ONCE) as threads:
        while batch := list(islice(names, _FILES_AT_ONCE)):
            files = [folder / name for name in batch]
            list(threads.map(flush, files))
            sort.add(pa.table({"name": batch, "digest": list(map(file_digest, files))}))
    for table in sort.stream():
        yield from map(Listed, table["name"].to_pylist(), table["digest"].to_pylist())


def _names_under(folder: Path) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from (f"{entry.name}/{name}" for name in _names_under(folder / entry.name))
            else:
                yield entry.name
