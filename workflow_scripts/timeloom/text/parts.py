"""Dividing a large file of records, or a mailbox, into parts that can be read separately."""

import gzip
import hashlib
import os
import re
import zlib
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage import limits
from timeloom.storage.decoding import GZIP_SUFFIXES
from timeloom.text.files import format_of
from timeloom.text.formats import FORMAT_BY_SUFFIX
from timeloom.text.source import Part

# Text seldom shrinks more than so many times.
_USUAL_PACKING = 10


def may_divide(path: Path, size: int) -> bool:
    """Tells, without reading the file, whether it could have several parts of `size` bytes."""
    format_ = FORMAT_BY_SUFFIX.get(format_of(path))
    if not (format_ and format_.division and os.path.isfile(path)):  # noqa: PTH113 - never raises
        return False
    return path.stat().st_size * (_USUAL_PACKING if _is_gzipped(path) else 1) > size


def divide(name: str, path: Path, size: int) -> list[Part]:
    """Returns the parts of a file that `may_divide`, or none if it must be read whole.

    Each part ends with the record that takes it to `size` bytes. So records that are appended to
    the file change only its last part.
    """
    division = FORMAT_BY_SUFFIX[format_of(path)].division
    assert division
    places: list[tuple[int, int, str]] = []

    def contents() -> Iterator[bytes]:
        start = 0
        for content in _cut(path, size, division.record_start):
            places.append((start, start + len(content), hashlib.sha256(content).hexdigest()))
            start += len(content)
            yield content

    try:
        surveys = division.survey(name, contents())
    except (InputError, OSError, EOFError, zlib.error) as error:
        if is_out_of_memory(error):
            raise
        # Reading the file whole gives the user the cause.
        return []
    if len(surveys) < 2:
        return []
    return [Part(*place, survey) for place, survey in zip(places, surveys, strict=True)]


def load_part(path: Path, part: Part) -> bytes:
    with _open(path) as file:
        file.seek(part.start)
        content = file.read(part.end - part.start)
    if hashlib.sha256(content).hexdigest() != part.digest:
        raise OSError(f"{path} was changed while it was being read")
    return content


def _is_gzipped(path: Path) -> bool:
    return path.suffix.lower() in GZIP_SUFFIXES


def _open(path: Path) -> BufferedIOBase:
    return gzip.open(path) if _is_gzipped(path) else path.open("rb")


def _cut(path: Path, size: int, record_start: re.Pattern[bytes]) -> Iterator[bytes]:
    limits.check_size(path, limits.DIVIDED_FILE)
    held = b""
    with _open(path) as file:
        # Doubling the block keeps the search linear in the length of a huge record.
        while block := file.read(max(size, len(held))):
            if _is_gzipped(path):
                # Each part is reached by unpacking all before it, so this limit is the lower one.
                packed = path.stat().st_size
                limits.check_unpacked_size(path, packed, file.tell(), limits.DOCUMENT_FILE)
            held += block
            while match := record_start.search(held, size):
                yield held[: match.start()]
                held = held[match.start() :]
            if len(held) > limits.DOCUMENT_FILE:
                raise InputError(f"{path} has a record that is too large.")
    if held:
        yield held
