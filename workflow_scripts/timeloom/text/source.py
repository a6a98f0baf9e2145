"""What a reader takes, a `File`, and what it yields: a `Source` or a `Problem`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from timeloom.errors import InputError
from timeloom.storage.decoding import decode

# In characters. A longer row holds paragraphs: its table is there to lay out the page.
LONGEST_ROW = 1000

# The first bytes of PDF, RTF, a zip archive such as docx, and Office's old formats.
_OTHER_SIGNATURES = (b"%PDF-", b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Source(NamedTuple):
    """One document's running text. `declared` is the date in its metadata, as written there.

    `margin` has a page's header or a post's footer, which is outside the text but may date it.
    `foreign` has the spans of the paragraphs that aren't English. `order_clues` are dates of
    other records in its file, which may show whether the day or the month comes first.
    """

    name: str
    text: str
    declared: str | None = None
    title: str | None = None
    margin: str = ""
    foreign: Sequence[tuple[int, int]] = ()
    order_clues: tuple[str, ...] = ()


class Problem(NamedTuple):
    """Something to tell the user. `failed` means that some text was not read."""

    document: str
    cause: str
    failed: bool = True


class Survey(NamedTuple):
    """What a reader of one part of a file needs to know about the others.

    `first` is the number of the part's first line or message, and `repeats` are the lines that have
    the id of an earlier one. `documents` has the names of the part's documents.
    """

    first: int
    documents: list[str]
    repeats: list[int]
    order_clues: tuple[str, ...] = ()


class Part(NamedTuple):
    """Some whole records of a file: its bytes from `start` to `end`, once it is unpacked."""

    start: int
    end: int
    digest: str
    survey: Survey


@dataclass
class File:
    """A user's file, or a mail's attachment, whose `path` is only a file name.

    `name` is the name for its document, and `encoding` is the one that the user set, if any.
    With a `survey`, the content is only a part of the file.
    """

    name: str
    path: Path
    content: bytes
    encoding: str | None
    survey: Survey | None = None
    notes: list[Problem] = field(default_factory=list)

    def decode(self, declared_encoding: str | None = None) -> str:
        """Returns the content as text. Any encoding but UTF-8 is recorded in `notes`."""
        not_text = InputError(f"{self.path} is named as text, but is another kind of file.")
        if self.content.startswith(_OTHER_SIGNATURES):
            raise not_text
        decoded = decode(self.path, self.content, self.encoding or declared_encoding)
        if decoded.text.rstrip("\0").count("\0") > 1 + len(decoded.text) // 1000:
            raise not_text
        if decoded.note:
            self.notes.append(Problem(self.name, decoded.note, failed=False))
        return decoded.text
