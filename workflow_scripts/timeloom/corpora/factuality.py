"""UDS-Factuality: whether each predicate of the English Web Treebank, release 1.4, happened."""

import json
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from timeloom.corpora.event_labels import NO_FACT, EventLabel
from timeloom.corpora.treebank import forms, read_sentences
from timeloom.nlp.documents import Document

_ARCHIVE = "decomp/data/2.0/normalized/sentence/annotations/factuality.zip"
# A score nearer to zero means that the annotators disagreed or were unsure.
_UNCLEAR = 0.5


def read_factuality(
    uds: Path, ewt: Path, split: str
) -> Iterator[tuple[Document, dict[int, float]]]:
    """Yield each document with its predicates' scores, by word. Above 0, the event happened."""
    with zipfile.ZipFile(uds / _ARCHIVE) as archive:
        annotations = json.loads(archive.read("factuality.json"))["data"]
    folder = ewt / "not-to-release"
    # UDS numbers the sentences of a split, and the words of a sentence, from 1.
    sentence_number = 0
    for file in (folder / f"file-lists/files.{split}").read_text("utf-8").split():
        document = Document(file, split, forms(read_sentences(folder / "sources" / file)))
        scores = {}
        for start, _ in document.sentence_spans:
            sentence_number += 1
            for key, value in annotations.get(f"ewt-{split}-{sentence_number}", {}).items():
                word = start + int(key.rpartition("-")[2]) - 1
                scores[word] = value["factuality"]["factual"]["value"]
        yield document, scores


def labels_on(
    documents: Sequence[Document], scored: Iterable[tuple[Document, dict[int, float]]]
) -> dict[str, list[EventLabel]]:
    """Carry the clear scores over to another release's documents, where a sentence is unchanged."""
    by_sentence = {}
    for document, scores in scored:
        for start, end in document.sentence_spans:
            by_sentence[tuple(document.words[start:end])] = [
                (word - start, scores[word])
                for word in range(start, end)
                if abs(scores.get(word, 0)) > _UNCLEAR
            ]
    return {
        document.name: [
            EventLabel(start + place, "actual" if score > 0 else NO_FACT, "positive")
            for start, end in document.sentence_spans
            for place, score in by_sentence.get(tuple(document.words[start:end]), ())
        ]
        for document in documents
    }
