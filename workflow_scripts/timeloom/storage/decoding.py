"""Reading the text files that users bring."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import charset_normalizer

from timeloom.errors import InputError

LARGEST_TEXT = 4 * 2**30


def check_size(path: Path, most_bytes: int) -> None:
    if path.stat().st_size > most_bytes:
        raise InputError(f"{path} is over the limit of {most_bytes >> 20:,} MB. Split it.")


def read_user_text(path: Path, most_bytes: int = LARGEST_TEXT) -> str:
    check_size(path, most_bytes)
    # Left to choose among all encodings, the library misreads short Windows files.
    match = charset_normalizer.from_path(path, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise InputError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(match)


def lines_of(text: str) -> list[str]:
    """Unlike `splitlines`, this doesn't break at separators that a JSON string may hold."""
    return re.split(r"\r\n?|\n", text)


def json_values(path: Path, text: str, what: str) -> Iterator[tuple[str, Any]]:
    """The items of a JSON list or of JSON Lines, each with its place in `path`."""
    line = 0
    try:
        if text.lstrip().startswith("["):
            for number, value in enumerate(json.loads(text), 1):
                yield f"{path}, entry {number}", value
        else:
            for line, content in enumerate(lines_of(text), 1):
                if content.strip():
                    yield f"{path}, line {line}", json.loads(content)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {line or error.lineno}: {error.msg}. {what} are a JSON list, or one"
            " JSON object a line."
        ) from None
