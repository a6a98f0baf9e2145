"""Dividing files into shards, so that a new file or record changes only the shard it falls in."""

import hashlib
import logging
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from timeloom.config.timeline import TimelineReading
from timeloom.errors import InputError
from timeloom.storage.digests import cache_key, file_digest
from timeloom.storage.limits import DOCUMENT_FILE
from timeloom.text.files import READABLE_SUFFIXES, TEXTLESS_SUFFIXES, find_files, format_of
from timeloom.text.formats import FORMAT_BY_SUFFIX, format_names
from timeloom.text.parts import divide, may_divide
from timeloom.text.source import Part
from timeloom.timeline.given_dates import read_date_table

logger = logging.getLogger(__name__)

# For the size of a file's parts, so many bytes of records count as one file.
_BYTES_OF_A_FILE = 8000


class Shard(NamedTuple):
    """Some files, by name, or a `part` of one file.

    `dates` has the rows of the user's table for them and their records. `asked_for` lists those
    that the user named one by one. Leaving one out is a failure.
    """

    files: dict[str, Path]
    dates: dict[str, date]
    asked_for: list[str]
    part: Part | None = None

    def digest(self) -> str:
        if self.part:
            return cache_key(list(self.files), self.dates, self.part.digest, self.part.survey)
        contents = [(name, _fingerprint(path)) for name, path in self.files.items()]
        return cache_key(contents, self.dates, self.asked_for)

    def text_bytes(self) -> list[int]:
        """Estimates the text in each file that will be read."""
        if self.part:
            return [self.part.end - self.part.start]
        return [
            round(path.stat().st_size * FORMAT_BY_SUFFIX[format_of(path)].text_share)
            for path in self.files.values()
            if format_of(path) in FORMAT_BY_SUFFIX and path.is_file()
        ]


def _fingerprint(path: Path) -> str:
    """Returns a file's hash or, for a file that won't be read, only its size or its error."""
    try:
        is_read = format_of(path) in READABLE_SUFFIXES and 0 < path.stat().st_size <= DOCUMENT_FILE
        return file_digest(path) if is_read else str(path.stat().st_size)
    except OSError as error:
        return str(error.errno)


def _holders(name: str) -> list[str]:
    """Returns what may hold a document, whose name is `file`, `file#id` or `file#id#attachment`."""
    # A file's name or an id may itself have a "#", so each is tried as the end of it.
    return [name[:end] for end, character in enumerate(f"{name}#") if character == "#"]


def file_of(name: str, files: Mapping[str, Path]) -> str | None:
    return next((holder for holder in _holders(name) if holder in files), None)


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


def _part_shards(
    name: str, path: Path, parts: Sequence[Part], dates: Mapping[str, date]
) -> dict[str, Shard]:
    """Makes a shard of each part of a file. `dates` has the rows for the file and its records."""
    of_the_file = {name: dates[name]} if name in dates else {}
    shards = {}
    shard_of: dict[str, Shard] = {}
    for number, part in enumerate(parts):
        shard = Shard({name: path}, dict(of_the_file), [], part)
        shards[f"p{cache_key(name)}-{number}"] = shard
        shard_of |= dict.fromkeys(part.survey.documents, shard)
    for document, day in dates.items():
        for holder in filter(shard_of.__contains__, _holders(document)):
            shard_of[holder].dates[document] = day
    return shards


def plan_documents(
    paths: Sequence[Path],
    table: Path | None,
    settings: TimelineReading,
    divide: Callable[[str, Path, int], list[Part]] = divide,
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
    size = settings.shard_files * _BYTES_OF_A_FILE
    large = {name: path for name, path in files.items() if may_divide(path, size)}
    parts = {name: divide(name, path, size) for name, path in large.items()}
    whole = {name: path for name, path in files.items() if not parts.get(name)}
    dates_by_file: dict[str | None, dict[str, date]] = defaultdict(dict)
    for name, day in dates.items():
        dates_by_file[file_of(name, files)][name] = day
    shards = plan_shards(whole, dates, settings.shard_files)
    asked_for = {path.resolve() for path in named}
    if asked_for:
        for shard in shards.values():
            for name, path in shard.files.items():
                if path.resolve() in asked_for:
                    shard.asked_for.append(name)
    for name, file_parts in parts.items():
        shards |= _part_shards(name, files[name], file_parts, dates_by_file[name])
    return shards
