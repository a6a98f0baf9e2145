"""Finding a user's documents, and reading each kind of file as running text."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from timeloom.errors import InputError
from timeloom.storage import limits
from timeloom.storage.decoding import lines_of, read_user_text
from timeloom.storage.timelines import TIMELINE_FILE, TIMELINE_OUTPUTS

FORMATS = "txt, Markdown, HTML, PDF, docx, JSON Lines or TimeML"

_PLAIN, _MARKDOWN, _HTML = (".txt", ".text"), (".md", ".markdown"), (".html", ".htm", ".xhtml")
_RECORDS, _TIMEML = (".jsonl", ".ndjson"), (".tml", ".timeml", ".xml")
READ = {*_PLAIN, *_MARKDOWN, *_HTML, *_RECORDS, *_TIMEML, ".pdf", ".docx"}
# Leaving one of these out is a failure, unlike leaving out a style sheet or a logo.
OTHER_DOCUMENTS = {
    ".doc",
    ".rtf",
    ".odt",
    ".pages",
    ".wpd",
    ".eml",
    ".msg",
    ".epub",
    ".tif",
    ".tiff",
}
_HIDDEN = (".", "~$", "__MACOSX")
_TEXT_KEYS = ("text", "body", "content")
_DATE_KEYS = ("date", "published", "published_at", "dct")


class Source(NamedTuple):
    """`declared` is a date that the file gives beside its text, as written."""

    name: str
    text: str
    declared: str | None = None


class Problem(NamedTuple):
    """With `failed`, some text was not read."""

    document: str
    cause: str
    failed: bool = True


def find_files(paths: Sequence[Path]) -> dict[str, Path]:
    """By name: the path within the one folder given, or else within the folder that holds all."""
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100 - links keep their names
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: there is no such file or folder.")
        files += _files_under(path) if path.is_dir() else [path]
    root = os.path.commonpath([path if path.is_dir() else path.parent for path in paths])
    return {_printable(file.relative_to(root).as_posix()): file for file in sorted(files)}


def _files_under(root: Path) -> Iterator[Path]:
    seen = set()

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename} can't be listed: {error.strerror}.")

    for folder, inner, names in os.walk(root, onerror=refuse, followlinks=True):
        # A browser saves a page's pictures and frames in a folder beside it.
        left_out = {f"{Path(name).stem}_files" for name in names if Path(name).suffix in _HTML}
        # An earlier run's page and exports are no documents.
        left_out |= TIMELINE_OUTPUTS if TIMELINE_FILE in names else set()
        if Path(folder).resolve() in seen:
            left_out |= {*inner, *names}
        seen.add(Path(folder).resolve())
        for own in (inner, names):
            own[:] = sorted(n for n in own if n not in left_out and not n.startswith(_HIDDEN))
        yield from (Path(folder, name) for name in names)


def _printable(text: str) -> str:
    """File names and JSON may hold halves of characters, which no table can store."""
    return text.encode(errors="backslashreplace").decode()


def read_sources(name: str, path: Path) -> Iterator[Source | Problem]:
    """What can't be read is a Problem, and stops nothing else."""
    try:
        for found in _read(name, path):
            if isinstance(found, Problem):
                yield found
            elif not re.search(r"\w", found.text):
                yield Problem(found.name, "is empty.")
            elif cause := limits.excess_length(found.text):
                yield Problem(found.name, cause)
            else:
                yield found._replace(text=re.sub(r"\r(?!\n)", "\n", _printable(found.text)))
    except InputError as error:
        yield Problem(name, str(error).removeprefix(f"{path} "))
    except RecursionError:
        yield Problem(name, "is nested too deeply.")
    except OSError as error:
        yield Problem(name, f"can't be opened: {error.strerror}.")


def _read(name: str, path: Path) -> Iterator[Source | Problem]:
    """The libraries are imported as they are needed, since listing a folder needs none."""
    suffix = path.suffix.lower()
    if suffix not in READ:
        yield Problem(name, f"is not {FORMATS}.", failed=suffix in OTHER_DOCUMENTS)
        return
    if not path.is_file():
        raise InputError(f"{path} can't be opened: it is not a plain file, or a link to none.")
    limits.check_size(path, limits.DOCUMENT_FILE)
    if not path.stat().st_size:
        yield Problem(name, "is empty.")
    elif suffix in _PLAIN:
        yield Source(name, _plain_text(path))
    elif suffix in _RECORDS:
        yield from _records(name, path)
    elif suffix in _TIMEML:
        from timeloom.text.timeml import read_timeml

        marked = read_timeml(path)
        yield Source(name, marked.text, marked.creation_time)
    elif suffix in (*_HTML, *_MARKDOWN):
        from timeloom.text.markup import read_html, read_markdown

        yield Source(name, *(read_html if suffix in _HTML else read_markdown)(path))
    else:
        from timeloom.text.office import read_docx, read_pdf

        text, scanned = read_pdf(path) if suffix == ".pdf" else (read_docx(path), [])
        yield Source(name, text)
        if scanned:
            pages = ", ".join(map(str, scanned))
            yield Problem(name, f"has scanned pages, which were not read: {pages}. Run OCR on it.")


def _plain_text(path: Path) -> str:
    text = read_user_text(path)
    if text.startswith(("%PDF-", "{\\rtf", "PK\x03\x04")) or "\0" in text.rstrip("\0"):
        raise InputError(f"{path} is named as text, but is another kind of file.")
    return text


def _records(name: str, path: Path) -> Iterator[Source | Problem]:
    """Each is named `file#id`, or by its line."""
    names = set()
    for number, line in enumerate(lines_of(read_user_text(path)), 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
        except (ValueError, RecursionError) as error:
            yield Problem(name, f"line {number} is not JSON: {getattr(error, 'msg', error)}.")
            continue
        fields = {k.lower(): v for k, v in record.items()} if isinstance(record, dict) else {}
        text, title = _first(fields, _TEXT_KEYS), _first(fields, ("title", "headline"))
        label, declared = _first(fields, ("id",)), _first(fields, _DATE_KEYS)
        own = _printable(f"{name}#{number if label is None else label}")
        if not isinstance(text, str):
            yield Problem(name, f"line {number} has no `text`.")
        elif own in names:
            yield Problem(name, f"line {number} has the id of an earlier line.")
        else:
            names.add(own)
            titled = isinstance(title, str) and not text.startswith(title)
            yield Source(own, f"{title}\n\n" * titled + text, declared and str(declared))


def _first(fields: dict[str, Any], keys: Sequence[str]) -> Any:
    return next((fields[key] for key in keys if fields.get(key) not in (None, "")), None)
