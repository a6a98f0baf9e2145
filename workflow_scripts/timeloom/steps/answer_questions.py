"""Answer one set of questions with MultiQA."""

from pathlib import Path

from timeloom.kg.tcomplex import TComplEx
from timeloom.qa.answering import QuestionSet, answer
from timeloom.qa.multiqa import MultiQA
from timeloom.qa.scoring import write_predictions
from timeloom.training.device import job_device


def main(embeddings: Path, model: Path, question_set: list[Path], predictions: Path) -> None:
    questions = QuestionSet.read(*question_set)
    trained = MultiQA.load(model, TComplEx.load(embeddings)).to(job_device())
    write_predictions(predictions, questions.questions, answer(trained, questions))
