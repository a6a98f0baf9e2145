"""Remembering where a large file's parts are, so that each job on a cluster needn't find them."""

from pathlib import Path

from timeloom.storage.digests import cache_key, file_state, package_digest
from timeloom.storage.files import read_json, write_json
from timeloom.text.parts import divide
from timeloom.text.source import Part, Survey


def divide_once(folder: Path, name: str, path: Path, size: int) -> list[Part]:
    """Returns what `divide` does, from an index in `folder` if the file hasn't changed since."""
    index = folder / f"{cache_key(name)}.json"
    key = cache_key(str(path), file_state(path), size, package_digest())
    if index.is_file() and (stored := read_json(index))["key"] == key:
        return [
            Part(start, end, digest, Survey(first, documents, repeats, tuple(clues)))
            for start, end, digest, (first, documents, repeats, clues) in stored["parts"]
        ]
    parts = divide(name, path, size)
    write_json(index, {"key": key, "parts": parts})
    return parts
