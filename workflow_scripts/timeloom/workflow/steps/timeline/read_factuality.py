"""Put UDS's factuality on PropBank's copy of the English Web Treebank, to train on both at once."""

from pathlib import Path

from timeloom.corpora.event_labels import EVENT_LABELS, EventLabel
from timeloom.corpora.factuality import labels_on, read_factuality
from timeloom.nlp.documents import read_documents


def main(uds: Path, treebank: Path, documents: Path, events: Path) -> None:
    corpus = read_documents(documents)
    labels: dict[str, list[EventLabel]] = {}
    for split in ("train", "dev"):
        in_split = [document for document in corpus if document.split == split]
        labels |= labels_on(in_split, read_factuality(uds, treebank, split))
    EVENT_LABELS.write(events, labels)
