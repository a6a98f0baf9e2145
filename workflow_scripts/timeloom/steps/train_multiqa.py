"""Train MultiQA on the generated questions."""

from pathlib import Path

from timeloom.config.settings import MultiQA
from timeloom.kg.tcomplex import TComplEx
from timeloom.qa.answering import QuestionSet, train_multiqa
from timeloom.storage.tensors import write_model
from timeloom.training.run import Run


def main(
    embeddings: Path, train: list[Path], dev: list[Path], settings: MultiQA, run: Run, model: Path
) -> None:
    """`train` and `dev` each name the questions, their mentions and their vectors."""
    train_set, dev_set = QuestionSet.read(*train), QuestionSet.read(*dev)
    trained, history = train_multiqa(TComplEx.load(embeddings), train_set, dev_set, settings, run)
    description = {"settings": settings.model_dump(), "history": history}
    write_model(model, trained, {**description, "encoder_width": train_set.vectors.shape[1]})
