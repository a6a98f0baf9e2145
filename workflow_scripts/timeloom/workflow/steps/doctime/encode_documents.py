"""Compute a corpus's frozen word and sentence features."""

from pathlib import Path

from timeloom.config.doctime import Encoder
from timeloom.doctime.annotators.encoder import encode_documents
from timeloom.nlp.documents import read_documents
from timeloom.storage.pretrained import model_location
from timeloom.storage.tensors import write_tensors


def main(
    documents: Path,
    encoder: Path,
    settings: Encoder,
    features: Path,
    sentence_encoder: Path | None = None,
) -> None:
    for_sentences = model_location(sentence_encoder) if sentence_encoder else None
    corpus = read_documents(documents)
    vectors = encode_documents(corpus, settings, model_location(encoder), for_sentences)
    write_tensors(features, vectors)
