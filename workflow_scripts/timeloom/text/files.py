"""Finding a user's documents among their files."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from timeloom.errors import InputError
from timeloom.storage.decoding import content_suffix, storable
from timeloom.storage.timelines import TIMELINE_FILE, TIMELINE_OUTPUTS

FORMATS = "txt, Markdown, HTML, PDF, docx, e-mail, CSV, JSON or TimeML"

PLAIN, MARKDOWN, HTML = (".txt", ".text"), (".md", ".markdown"), (".html", ".htm", ".xhtml")
JSON, JSON_LINES, TABLES = (".json",), (".jsonl", ".ndjson"), (".csv", ".tsv")
MAIL, MAILBOXES, TIMEML = (".eml",), (".mbox", ".mbx"), (".tml", ".timeml", ".xml")
READ = {*PLAIN, *MARKDOWN, *HTML, *JSON, *JSON_LINES, *TABLES, *MAIL, *MAILBOXES, *TIMEML}
READ |= {".pdf", ".docx"}
# What lies beside documents and holds no text. Leaving out any other file is a failure.
NO_DOCUMENTS = {
    ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp", ".ico", ".css", ".js",
    ".woff", ".woff2", ".ttf", ".otf", ".db", ".ini", ".lnk", ".p7s", ".asc", ".vcf",
}  # fmt: skip
_HIDDEN = (".", "~$", "__MACOSX")


def format_of(path: Path) -> str:
    """The suffix that says how a file is read. Apple Mail calls an exported mailbox `mbox`."""
    return ".mbox" if path.name == "mbox" else content_suffix(path)


def find_files(paths: Sequence[Path]) -> dict[str, Path]:
    """By name: the path within the one folder given, or else within the folder that holds all."""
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

    for folder, inner, names in os.walk(root, onerror=refuse, followlinks=True):
        # A browser saves a page's pictures and frames in a folder beside it.
        left_out = {f"{Path(name).stem}_files" for name in names if Path(name).suffix in HTML}
        # An earlier run's page and exports are no documents.
        left_out |= TIMELINE_OUTPUTS if TIMELINE_FILE in names else set()
        if Path(folder).resolve() in seen:
            left_out |= {*inner, *names}
        seen.add(Path(folder).resolve())
        for listed in (inner, names):
            listed[:] = sorted(n for n in listed if n not in left_out and not n.startswith(_HIDDEN))
        yield from (Path(folder, name) for name in names)
