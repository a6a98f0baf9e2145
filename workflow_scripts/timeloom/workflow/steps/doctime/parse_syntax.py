"""Parse a corpus with spaCy."""

from pathlib import Path

from timeloom.nlp.annotations import SYNTAX
from timeloom.nlp.documents import read_documents
from timeloom.nlp.syntax import parse_syntax
from timeloom.storage.pretrained import model_location


def main(documents: Path, pipeline: Path, syntax: Path) -> None:
    SYNTAX.write(syntax, parse_syntax(read_documents(documents), model_location(pipeline)))
