"""Read PropBank-EWT into documents and roles."""

from pathlib import Path

from timeloom.text.annotations import SRL
from timeloom.text.documents import write_documents
from timeloom.text.propbank import read_propbank


def main(propbank: Path, treebank: Path, documents: Path, srl: Path) -> None:
    corpus = list(read_propbank(propbank, treebank))
    write_documents(documents, [document for document, _ in corpus])
    SRL.write(srl, {document.name: arguments for document, arguments in corpus})
