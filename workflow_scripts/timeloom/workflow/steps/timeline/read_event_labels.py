"""Pick out one corpus's model-labelled events."""

from pathlib import Path

from timeloom.corpora.event_labels import EVENT_LABELS, read_event_labels
from timeloom.nlp.documents import read_documents


def main(labels: Path, corpus: str, documents: Path, events: Path) -> None:
    EVENT_LABELS.write(events, read_event_labels(labels, corpus, read_documents(documents)))
