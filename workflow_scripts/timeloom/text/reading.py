"""Reading a user's file with its format's reader, and checking and cleaning each document in it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from timeloom.errors import InputError, is_out_of_memory
from timeloom.storage import limits
from timeloom.storage.decoding import storable, unpacked
from timeloom.text.archives import split_articles
from timeloom.text.files import TEXTLESS_SUFFIXES, format_of
from timeloom.text.formats import FORMAT_BY_SUFFIX, format_names
from timeloom.text.hyphens import with_whole_words
from timeloom.text.language import foreign_language, foreign_paragraphs
from timeloom.text.parts import load_part
from timeloom.text.source import File, Part, Problem, Source
from timeloom.text.titles import find_title


def read_sources(
    name: str, path: Path, encoding: str | None = None, part: Part | None = None
) -> Iterator[Source | Problem]:
    """Yields the documents of a file, or of a part of it.

    Whatever can't be read is a Problem, and stops nothing else.
    """
    if part:
        content = load_part(path, part)
        readings = _read_file(File(name, path, content, encoding, part.survey), is_on_disk=False)
    else:
        readings = _read_file(File(name, path, b"", encoding), is_on_disk=True)
    for reading in readings:
        if isinstance(reading, Problem):
            yield reading
            continue
        for article in split_articles(reading):
            if isinstance(article, Problem):
                yield article
            else:
                yield from _checked(article)


def _read_file(file: File, *, is_on_disk: bool) -> Iterator[Source | Problem]:
    """A file on disk is loaded only if it has a reader. An attachment or a part has content."""
    name, path, suffix = file.name, file.path, format_of(file.path)
    if suffix not in FORMAT_BY_SUFFIX:
        yield Problem(name, f"is not {format_names()}.", failed=suffix not in TEXTLESS_SUFFIXES)
        return
    try:
        content = _load(path) if is_on_disk else file.content
        if not file.survey:
            file = replace(file, content=unpacked(path, content, limits.DOCUMENT_FILE))
        if not file.content:
            yield Problem(name, "is empty.")
            return
        for part in FORMAT_BY_SUFFIX[suffix].read(file):
            if isinstance(part, File):
                yield from _read_file(part, is_on_disk=False)
            else:
                yield part
        yield from file.notes
    except InputError as error:
        yield Problem(name, str(error).removeprefix(str(path)).lstrip(" ,:"))
    except RecursionError:
        yield Problem(name, "is nested too deeply.")
    except OSError as error:
        if is_out_of_memory(error):
            raise
        yield Problem(name, f"can't be opened: {error.strerror}.")


def _load(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"{path} can't be opened: it is not a plain file, or a link to none.")
    limits.check_size(path, limits.DOCUMENT_FILE)
    return path.read_bytes()


def _checked(source: Source) -> Iterator[Source | Problem]:
    """Refuses a text that is empty, too long or not English, and cleans any other."""
    name = storable(source.name)
    if not re.search(r"\w", source.text):
        yield Problem(name, "is empty.")
    elif cause := limits.excess_length(source.text):
        yield Problem(name, cause)
    elif language := foreign_language(source.text):
        yield Problem(name, f"is not English (it looks like '{language}'), and was not parsed.")
    else:
        text = with_whole_words(re.sub(r"\r(?!\n)", "\n", storable(source.text)))
        title = " ".join(storable(source.title or find_title(text)).split())
        declared = source.declared and storable(source.declared)
        foreign = foreign_paragraphs(text)
        yield source._replace(
            name=name, text=text, declared=declared, title=title or None, foreign=tuple(foreign)
        )
        if foreign:
            cause = f"has paragraphs that are not English, which were not parsed: {len(foreign)}."
            yield Problem(name, cause, failed=False)
