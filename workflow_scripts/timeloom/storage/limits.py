"""How large a user's file may be. Each check is made before the file is parsed."""

import zipfile
from pathlib import Path

from timeloom.errors import InputError

_MB = 2**20

TEXT_FILE = 4000 * _MB
YAML_FILE = 5 * _MB
YAML_VALUES = 1_000_000

TABLE_FILE = 2000 * _MB
TABLE_ROWS = 20_000_000
UNPACKED_WORKBOOK = 1000 * _MB

DOCUMENT_FILE = 200 * _MB
DOCUMENT_WORDS = 150_000
DOCUMENT_CHARACTERS = 20 * DOCUMENT_WORDS
PDF_PAGES = 2000


def megabytes(limit: int) -> str:
    return f"{limit / _MB:,.0f} MB"


def check_size(path: Path, most_bytes: int) -> None:
    if path.stat().st_size > most_bytes:
        raise InputError(f"{path} is over the limit of {megabytes(most_bytes)}. Split it.")


def check_rows(path: Path, rows: int, most_rows: int) -> None:
    if rows > most_rows:
        raise InputError(f"{path} is over the limit of {most_rows:,} rows. Split it.")


def check_unpacked(path: Path, most_bytes: int) -> None:
    """zipfile reads no more of an entry than the size that it states."""
    with zipfile.ZipFile(path) as archive:
        if sum(entry.file_size for entry in archive.infolist()) > most_bytes:
            raise InputError(f"{path} unpacks to more than {megabytes(most_bytes)}, the limit.")


def excess_length(text: str) -> str | None:
    if len(text) > DOCUMENT_CHARACTERS or len(text.split()) > DOCUMENT_WORDS:
        return f"is over the limit of {DOCUMENT_WORDS:,} words. Split it."
    return None
