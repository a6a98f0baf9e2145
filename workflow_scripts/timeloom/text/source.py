"""What the reader of each format gives: documents, and what could not be read."""

from collections.abc import Sequence
from typing import NamedTuple

# In characters. A longer row of a table holds paragraphs, and only lays a page out.
LONGEST_ROW = 1000


class Source(NamedTuple):
    """`declared` is a date that the file gives beside its text, as written.

    `margin` has a page's header or a post's footer: no part of the text, but perhaps its dateline.
    `foreign` has the spans of the paragraphs that aren't English.
    """

    name: str
    text: str
    declared: str | None = None
    title: str | None = None
    margin: str = ""
    foreign: Sequence[tuple[int, int]] = ()


class Problem(NamedTuple):
    """With `failed`, some text was not read."""

    document: str
    cause: str
    failed: bool = True
