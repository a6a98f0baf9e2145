"""Reading the text files that users bring."""

from pathlib import Path

import charset_normalizer

from timeloom.errors import InputError


def read_user_text(path: Path) -> str:
    # Left to choose among all encodings, the library misreads short Windows files.
    match = charset_normalizer.from_path(path, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise InputError(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(match)
