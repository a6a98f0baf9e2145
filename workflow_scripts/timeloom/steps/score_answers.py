"""Score one system's answers to one set of questions."""

from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation
from timeloom.qa.mentions import read_mentions
from timeloom.qa.scoring import read_predictions, score_answers
from timeloom.questions.tables import QUESTIONS, read_multitq


def main(
    questions: Path,
    mentions: Path,
    train: Path,
    predictions: Path,
    scored: Evaluation,
    metrics: Path,
) -> None:
    """Official questions follow another split, so a slice holds those that training never named."""
    trained_on = set(
        QUESTIONS.read(train)["entities"].combine_chunks().flatten().unique().to_pylist()
    )
    unseen = [
        position
        for position, found in enumerate(read_mentions(mentions))
        if found.entities and trained_on.isdisjoint(found.entities)
    ]
    slices = {"unseen_entities": unseen} if scored.dataset == "multitq" else {}
    gold, answers = read_multitq(questions), read_predictions(predictions)
    METRICS.write(metrics, score_answers(gold, answers, scored, slices))
