"""The table of document formats. A new format needs one line here, and its reader."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from timeloom.text.html import read_html
from timeloom.text.mail import SEPARATOR, read_mail, read_mailbox, survey_mailbox
from timeloom.text.markdown import read_markdown
from timeloom.text.pdf.reading import read_pdf
from timeloom.text.plain import read_plain_text
from timeloom.text.records import (
    OBJECT_START,
    read_csv,
    read_json,
    read_json_lines,
    survey_json,
    survey_json_lines,
)
from timeloom.text.source import File, Problem, Source, Survey
from timeloom.text.timeml import read_timeml
from timeloom.text.word import read_docx

# A reader yields a file's documents, what it could not read, and any files within the file.
# It raises InputError, with a message that starts with the file's path, if it can read nothing.
Reader = Callable[[File], Iterable[Source | Problem | File]]


class Division(NamedTuple):
    """A file may be cut before each match of `record_start`.

    `survey` takes the file's name and its parts, and returns nothing if it must be read whole.
    """

    record_start: re.Pattern[bytes]
    survey: Callable[[str, Iterable[bytes]], list[Survey]]


class Format(NamedTuple):
    """`name` is what messages call the format, and `suffixes` are in lower case.

    `text_share` is a guess at how much of a file is text, by which a cluster's jobs are sized.
    """

    name: str
    suffixes: tuple[str, ...]
    read: Reader
    text_share: float = 1
    division: Division | None = None


FORMATS = (
    Format("txt", (".txt", ".text"), read_plain_text),
    Format("Markdown", (".md", ".markdown"), read_markdown),
    Format("HTML", (".html", ".htm", ".xhtml"), read_html, text_share=0.1),
    Format("PDF", (".pdf",), read_pdf, text_share=0.1),
    Format("docx", (".docx",), read_docx, text_share=0.1),
    Format("e-mail", (".eml",), read_mail),
    Format("e-mail", (".mbox", ".mbx"), read_mailbox, division=Division(SEPARATOR, survey_mailbox)),
    Format("CSV", (".csv", ".tsv"), read_csv),
    Format("JSON", (".json",), read_json, division=Division(OBJECT_START, survey_json)),
    Format(
        "JSON",
        (".jsonl", ".ndjson"),
        read_json_lines,
        division=Division(OBJECT_START, survey_json_lines),
    ),
    Format("TimeML", (".tml", ".timeml", ".xml"), read_timeml),
)

FORMAT_BY_SUFFIX = {suffix: format_ for format_ in FORMATS for suffix in format_.suffixes}


def format_names() -> str:
    """Lists the formats for a message: "txt, Markdown, ... or TimeML"."""
    *names, last = dict.fromkeys(format_.name for format_ in FORMATS)
    return f"{', '.join(names)} or {last}"
