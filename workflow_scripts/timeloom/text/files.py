"""Finding a user's documents among their files."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage.decoding import content_suffix, storable
from timeloom.storage.timelines import TIMELINE_FILE, TIMELINE_OUTPUTS
from timeloom.text.formats import FORMAT_BY_SUFFIX

READABLE_SUFFIXES = frozenset(FORMAT_BY_SUFFIX)
# Files that often lie beside documents and hold no text. Skipping any other file is a failure.
TEXTLESS_SUFFIXES = {
    ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".ico", ".css", ".js",
    ".woff", ".woff2", ".ttf", ".otf", ".db", ".ini", ".lnk", ".p7s", ".asc", ".vcf",
}  # fmt: skip
_HIDDEN_PREFIXES = (".", "~$", "__MACOSX")
_WEB_PAGES = FORMAT_BY_SUFFIX[".html"].suffixes


def format_of(path: Path) -> str:
    """Returns the suffix that selects a file's reader. Apple Mail names a mailbox just `mbox`."""
    return ".mbox" if path.name == "mbox" else content_suffix(path)


def find_files(paths: Sequence[Path]) -> dict[str, Path]:
    """Returns the files under `paths`, each named by its path within the folder that holds all."""
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 - links keep their names
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder.")
        files += _files_under(path) if path.is_dir() else [path]
    root = os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
    return {storable(file.relative_to(root).as_posix()): file for file in sorted(files)}


def _files_under(root: Path) -> Iterator[Path]:
    seen = set()

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename} can't be listed: {error.strerror}.")

    for folder, subfolders, names in os.walk(root, onerror=refuse, followlinks=True):
        # A browser saves a page's pictures and frames in a folder beside it.
        left_out = {f"{Path(name).stem}_files" for name in names if Path(name).suffix in _WEB_PAGES}
        # An earlier run's page and exports are not documents.
        if TIMELINE_FILE in names:
            left_out |= TIMELINE_OUTPUTS
        if Path(folder).resolve() in seen:
            left_out |= {*subfolders, *names}
        seen.add(Path(folder).resolve())
        left_out |= {name for name in (*subfolders, *names) if name.startswith(_HIDDEN_PREFIXES)}
        subfolders[:] = sorted(set(subfolders) - left_out)
        yield from (Path(folder, name) for name in sorted(set(names) - left_out))
