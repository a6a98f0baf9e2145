"""Dividing files into shards, so that a new file changes only the shard that it falls in."""

import hashlib
import logging
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from timeloom.config.timeline import TimelineReading
from timeloom.errors import InputError
from timeloom.storage.digests import cache_key, file_digest
from timeloom.storage.limits import DOCUMENT_FILE
from timeloom.text.files import READABLE_SUFFIXES, TEXTLESS_SUFFIXES, find_files, format_of
from timeloom.text.formats import format_names
from timeloom.timeline.given_dates import read_date_table

logger = logging.getLogger(__name__)


class Shard(NamedTuple):
    """Some files, by name. `dates` has the rows of the user's table for them and their records.

    `asked_for` lists those that the user named one by one. Leaving one out is a failure.
    """

    files: dict[str, Path]
    dates: dict[str, date]
    asked_for: list[str]

    def digest(self) -> str:
        contents = [(name, _fingerprint(path)) for name, path in self.files.items()]
        return cache_key(contents, self.dates, self.asked_for)


def _fingerprint(path: Path) -> str:
    """Returns a file's hash or, for a file that won't be read, only its size or its error."""
    try:
        is_read = format_of(path) in READABLE_SUFFIXES and 0 < path.stat().st_size <= DOCUMENT_FILE
        return file_digest(path) if is_read else str(path.stat().st_size)
    except OSError as error:
        return str(error.errno)


def file_of(name: str, files: Mapping[str, Path]) -> str | None:
    """Returns the file that holds a document, whose name is `file` or `file#id`."""
    # A file's name may itself have a "#", so each is tried as the end of it.
    for end, character in enumerate(f"{name}#"):
        if character == "#" and name[:end] in files:
            return name[:end]
    return None


def plan_shards(
    files: Mapping[str, Path], dates: Mapping[str, date], size: int
) -> dict[str, Shard]:
    """Divides the files into shards of at most `size`, by the first bits of their names' hashes.

    A full shard is split in two by the next bit. With a fixed number of shards, or with runs of the
    sorted names, adding files would move other files to new shards.
    """
    bits = {name: f"{int(hashlib.sha256(name.encode()).hexdigest(), 16):0256b}" for name in files}
    shard_of: dict[str, Shard] = {}
    shards, waiting = {}, [("", list(files))]
    while waiting:
        prefix, names = waiting.pop()
        if len(names) > size:
            for bit in "10":
                half = [name for name in names if bits[name][len(prefix)] == bit]
                waiting.append((prefix + bit, half))
        elif names:
            shards[f"s{prefix}"] = shard = Shard({name: files[name] for name in names}, {}, [])
            shard_of |= dict.fromkeys(names, shard)
    for name, day in dates.items():
        if file := file_of(name, files):
            shard_of[file].dates[name] = day
    return shards


def plan_documents(
    paths: Sequence[Path], table: Path | None, settings: TimelineReading
) -> dict[str, Shard]:
    """Finds the files under `paths`, and shards them. `table` is the user's table of dates."""
    files = find_files(paths)
    if table:
        files = {name: path for name, path in files.items() if path.resolve() != table.resolve()}
    named = [path for path in paths if not path.is_dir()]
    if not named and all(format_of(path) in TEXTLESS_SUFFIXES for path in files.values()):
        raise InputError(f"{paths[0]} has no {format_names()} files.")
    dates = read_date_table(table, files, settings.date_order, settings.encoding) if table else {}
    if unused := [name for name in dates if not file_of(name, files)]:
        message = f"{table}: {len(unused)} of its rows name no document, such as {unused[0]}."
        if len(unused) == len(dates):
            raise InputError(f"{message} A document's name is like {min(files)}.")
        logger.warning("%s", message)
    shards = plan_shards(files, dates, settings.shard_files)
    asked_for = {path.resolve() for path in named}
    if asked_for:
        for shard in shards.values():
            for name, path in shard.files.items():
                if path.resolve() in asked_for:
                    shard.asked_for.append(name)
    return shards
