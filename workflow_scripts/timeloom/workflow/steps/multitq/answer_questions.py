"""Answer one set of questions with a trained system."""

from pathlib import Path

from timeloom.multitq.answering.predictions import write_predictions
from timeloom.multitq.answering.question_sets import QuestionSet
from timeloom.multitq.answering.systems import read_answerer
from timeloom.multitq.answering.training import answer
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.time.period import GRANULARITIES
from timeloom.training.device import job_device
from timeloom.workflow.steps.multitq.files import EncodedQuestions


def main(
    embeddings: Path,
    model: Path,
    question_set: EncodedQuestions,
    predictions: Path,
    per_granularity: bool = False,
) -> None:
    """With `per_granularity`, each question goes to the model of its `time_level`, if any."""
    asked, graph = QuestionSet.read(*question_set), TComplEx.load(embeddings)
    shares = {model: list(range(len(asked)))}
    if per_granularity:
        shares = {model / unit: asked.positions_at(unit) for unit in GRANULARITIES}
    answers: dict[int, list[str]] = {}
    for folder, positions in shares.items():
        if positions and folder.is_dir():
            trained = read_answerer(folder, graph).to(job_device())
            answers.update(zip(positions, answer(trained, asked.select(positions)), strict=True))
    write_predictions(predictions, asked.questions, [answers.get(p, []) for p in range(len(asked))])
