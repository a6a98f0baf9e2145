"""Train DocTime."""

from pathlib import Path

from timeloom.config.settings import DocTime
from timeloom.doctime.annotated import read_annotated
from timeloom.doctime.parsing import train_doctime
from timeloom.storage.tensors import write_model
from timeloom.text.annotations import EDGES
from timeloom.training.run import Run


def main(
    corpus: list[Path],
    nodes: Path,
    layers: list[Path],
    gold: Path,
    settings: DocTime,
    run: Run,
    model: Path,
) -> None:
    documents = read_annotated(corpus, nodes, layers)
    trained, history = train_doctime(documents, EDGES.read(gold), settings, run)
    description = {"settings": settings.model_dump(), "history": history}
    write_model(
        model, trained, {**description, "shape": trained.shape, "relations": trained.relations}
    )
