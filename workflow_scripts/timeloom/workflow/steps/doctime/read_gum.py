"""Read GUM into documents, discourse units and mentions."""

import logging
from pathlib import Path

from timeloom.corpora.gum import read_gum, shares_text
from timeloom.nlp.annotations import COREF, RST
from timeloom.nlp.documents import read_documents, write_documents

logger = logging.getLogger(__name__)


def main(source: Path, tdg_documents: Path, documents: Path, rst: Path, coref: Path) -> None:
    corpus = list(read_gum(source))
    leaking = shares_text(
        (document for document, _, _ in corpus if document.split == "train"),
        (document for document in read_documents(tdg_documents) if document.split != "train"),
    )
    logger.info("left out of training, as TDG's dev or test has them: %s", sorted(leaking))
    corpus = [entry for entry in corpus if entry[0].name not in leaking]
    write_documents(documents, [document for document, _, _ in corpus])
    RST.write(rst, {document.name: units for document, units, _ in corpus})
    COREF.write(coref, {document.name: mentions for document, _, mentions in corpus})
