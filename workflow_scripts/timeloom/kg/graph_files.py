"""Finding a graph's tables: one file, or a folder with its own train, dev and test parts."""

import re
from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage.decoding import content_suffix

_PART_NAMES = {"train": "train(ing)?", "dev": "dev|val|valid|validation", "test": "test(ing)?"}
_TABLE_SUFFIXES = {"", ".txt", ".csv", ".tsv", ".tab", ".jsonl", ".xlsx", ".parquet"}


def graph_files(source: Path) -> dict[str, Path]:
    """Return a graph's files by part: `all` for one table, else `train`, `dev` and `test`."""
    if not source.is_dir():
        return {"all": source}
    entries = sorted(path for path in source.iterdir() if not path.name.startswith((".", "~$")))
    if len(entries) == 1:
        return graph_files(entries[0])
    tables = [
        path for path in entries if path.is_file() and content_suffix(path) in _TABLE_SUFFIXES
    ]
    files = {}
    for part, names in _PART_NAMES.items():
        matches = [
            path for path in tables if re.fullmatch(rf"(?i)(.*[\W_])?({names})", _stem(path))
        ]
        if len(matches) != 1:
            listed = " and ".join(path.name for path in matches) or "none"
            raise InputError(
                f"{source} must hold one {part} file, and has {listed}. A graph with its own split"
                " is three tables whose names end in train, valid (or dev) and test."
            )
        files[part] = matches[0]
    return files


def _stem(path: Path) -> str:
    return path.name[: path.name.lower().rindex(content_suffix(path))]
