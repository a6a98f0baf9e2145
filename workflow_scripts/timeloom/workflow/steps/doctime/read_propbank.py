"""Read PropBank-EWT into documents and roles."""

from pathlib import Path

from timeloom.corpora.propbank import read_propbank
from timeloom.nlp.annotations import SRL
from timeloom.nlp.documents import write_documents


def main(propbank: Path, treebank: Path, documents: Path, srl: Path) -> None:
    corpus = list(read_propbank(propbank, treebank))
    write_documents(documents, [document for document, _ in corpus])
    SRL.write(srl, {document.name: arguments for document, arguments in corpus})
