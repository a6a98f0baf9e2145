"""How large a user's file may be. Each check is made before the file is parsed."""

import zipfile
from pathlib import Path
from typing import BinaryIO

from timeloom.errors import InputError

_MB = 2**20

# Real files shrink tenfold or so. One that shrinks far more could fill the memory from kilobytes.
UNPACKING_RATIO = 200
ANY_RATIO_BELOW = 100 * _MB

TEXT_FILE = 4000 * _MB
YAML_FILE = 5 * _MB
YAML_VALUES = 1_000_000

TABLE_FILE = 2000 * _MB
TABLE_ROWS = 20_000_000
CELL_CHARACTERS = 131_072
UNPACKED_WORKBOOK = 1000 * _MB

QUESTION_CHARACTERS = 2000

DOCUMENT_FILE = 200 * _MB
# JSON Lines or a mailbox, which is read in parts.
DIVIDED_FILE = 4000 * _MB
DOCUMENT_WORDS = 150_000
DOCUMENT_CHARACTERS = 20 * DOCUMENT_WORDS
PDF_PAGES = 2000
PDF_MEMORY = 1500 * _MB
PDF_SECONDS = 120


def megabytes(limit: int) -> str:
    return f"{limit / _MB:,.0f} MB"


def check_size(path: Path, most_bytes: int) -> None:
    if path.stat().st_size > most_bytes:
        raise InputError(f"{path} is over the limit of {megabytes(most_bytes)}. Split it.")


def check_rows(path: Path, rows: int, most_rows: int) -> None:
    if rows > most_rows:
        raise InputError(f"{path} is over the limit of {most_rows:,} rows. Split it.")


def check_unpacked_size(path: Path, packed: int, unpacked: int, most_bytes: int) -> None:
    if unpacked > most_bytes:
        raise InputError(f"{path} unpacks to more than {megabytes(most_bytes)}, the limit.")
    if unpacked > max(ANY_RATIO_BELOW, UNPACKING_RATIO * packed):
        raise InputError(
            f"{path} unpacks to more than {megabytes(ANY_RATIO_BELOW)} and over"
            f" {UNPACKING_RATIO} times its size, the limit."
        )


def check_archive(path: Path, file: Path | BinaryIO, most_bytes: int) -> None:
    """Check a zip file by its stated sizes, which is safe since zipfile reads no further."""
    with zipfile.ZipFile(file) as archive:
        packed = sum(entry.compress_size for entry in archive.infolist())
        unpacked = sum(entry.file_size for entry in archive.infolist())
    check_unpacked_size(path, packed, unpacked, most_bytes)


def excess_length(text: str) -> str | None:
    """Return the end of a message if a document is too long, and otherwise None."""
    if len(text) > DOCUMENT_CHARACTERS or len(text.split()) > DOCUMENT_WORDS:
        return f"is over the limit of {DOCUMENT_WORDS:,} words. Split it."
    return None
