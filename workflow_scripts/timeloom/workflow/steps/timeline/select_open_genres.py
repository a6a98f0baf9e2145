"""List the GUM documents that a model for anyone's use may be trained on."""

from pathlib import Path

from timeloom.corpora.gum import allows_commercial_use
from timeloom.nlp.documents import read_documents, write_documents


def main(documents: Path, selected: Path) -> None:
    corpus = read_documents(documents)
    write_documents(
        selected, [document for document in corpus if allows_commercial_use(document.name)]
    )
