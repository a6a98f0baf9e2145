"""Reading the text files that users bring."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from timeloom.errors import InputError
from timeloom.storage import limits


def read_user_text(path: Path, most_bytes: int = limits.TEXT_FILE) -> str:
    from bs4.dammit import UnicodeDammit  # slow to import, and most jobs read no text

    limits.check_size(path, most_bytes)
    # In this order, after any byte order mark. A guess by statistics takes "a → b" for Windows'.
    decoded = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "windows-1252"])
    if not decoded.markup:
        return ""
    text = decoded.unicode_markup or ""
    known = decoded.original_encoding in ("utf-8", "utf-16le", "utf-16be", "windows-1252")
    if not known or decoded.contains_replacement_characters or "\0" in text[:2]:
        raise InputError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return text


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
    except (ValueError, RecursionError):
        place = f"{path}, line {line}" if line else path
        raise InputError(f"{place}: its JSON is nested too deeply, or has a huge number.") from None
