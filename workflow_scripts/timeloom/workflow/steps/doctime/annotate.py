"""Annotate a corpus with one trained head."""

from pathlib import Path

from timeloom.doctime.annotators.corpus import read_texts
from timeloom.doctime.annotators.head import load_head
from timeloom.training.progress import tracked
from timeloom.workflow.steps.doctime.files import EncodedCorpus


def main(corpus: EncodedCorpus, model: Path, annotations: Path) -> None:
    head, texts = load_head(model), tracked(read_texts(*corpus), "documents")
    head.layer.write(annotations, {text.document.name: head.annotate(text) for text in texts})
