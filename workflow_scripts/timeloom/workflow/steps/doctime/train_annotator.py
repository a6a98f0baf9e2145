"""Train the head for one annotation layer."""

from pathlib import Path
from typing import Any

from timeloom.doctime.annotators.corpus import read_texts
from timeloom.doctime.annotators.head import head_type, train_head
from timeloom.storage.tensors import write_model
from timeloom.training.run import Run
from timeloom.workflow.steps.doctime.files import EncodedCorpus


def main(
    layer: str, corpus: EncodedCorpus, gold: Path, settings: dict[str, Any], run: Run, model: Path
) -> None:
    kind, texts = head_type(layer), read_texts(*corpus)
    head, history = train_head(
        kind, texts, kind.layer.read(gold), kind.settings_type(**settings), run
    )
    shape = {"width": texts[0].features.shape[1], "labels": head.labels}
    write_model(
        model,
        head.state_dict(),
        {"layer": layer, "settings": settings, "history": history, **shape},
    )
