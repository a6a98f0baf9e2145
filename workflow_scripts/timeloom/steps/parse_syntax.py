"""Parse a corpus with spaCy."""

from pathlib import Path

from timeloom.storage.pretrained import model_location
from timeloom.text.annotations import SYNTAX
from timeloom.text.documents import read_documents
from timeloom.text.syntax import parse_syntax


def main(documents: Path, pipeline: Path, syntax: Path) -> None:
    SYNTAX.write(syntax, parse_syntax(read_documents(documents), model_location(pipeline)))
