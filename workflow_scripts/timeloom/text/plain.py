"""The reader of plain text."""

from collections.abc import Iterator

from timeloom.text.source import File, Source


def read_plain_text(file: File) -> Iterator[Source]:
    yield Source(file.name, file.decode())
