"""The reader of TimeML. It keeps the text, the date and the title, and drops the annotations."""

from collections.abc import Iterator

from timeloom.corpora.timeml import parse_timeml
from timeloom.text.html import declared_encoding
from timeloom.text.source import File, Source


def read_timeml(file: File) -> Iterator[Source]:
    document = parse_timeml(file.path, file.decode(declared_encoding(file.content)))
    yield Source(file.name, document.text, document.creation_time, document.title)
