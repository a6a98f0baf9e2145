"""Read the model-written passages, whose events are marked with their stances."""

from pathlib import Path

from timeloom.corpora.event_labels import EVENT_LABELS, read_marked_passages
from timeloom.nlp.documents import write_documents


def main(sources: list[Path], documents: Path, events: Path) -> None:
    passages = [passage for source in sources for passage in read_marked_passages(source)]
    write_documents(documents, [document for document, _ in passages])
    EVENT_LABELS.write(events, {document.name: labels for document, labels in passages})
