"""Score one system's answers to one set of questions, and test them against a reference's."""

import logging
from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation
from timeloom.multitq.answering.mentions import read_mentions
from timeloom.multitq.answering.predictions import read_predictions
from timeloom.multitq.answering.scoring import (
    compare_answers,
    question_slices,
    score_answers,
    score_sets,
)
from timeloom.multitq.questions.tables import read_multitq

logger = logging.getLogger(__name__)


def main(
    questions: Path,
    predictions: Path,
    evaluation: Evaluation,
    metrics: Path,
    slice_prefix: str = "",
    as_sets: bool = False,
    reference: Path | None = None,
    mentions: Path | None = None,
    train_mentions: Path | None = None,
) -> None:
    """With `mentions` and `train_mentions`, questions about unseen entities get a slice."""
    gold = read_multitq(questions)
    slices = question_slices(gold)
    if mentions and train_mentions:
        seen = {name for mention in read_mentions(train_mentions) for name in mention.entities}
        slices["unseen_entities"] = [
            position
            for position, mention in enumerate(read_mentions(mentions))
            if mention.entities and seen.isdisjoint(mention.entities)
        ]
    slices = {
        name: positions for name, positions in slices.items() if name.startswith(slice_prefix)
    }
    answers, missing, _ = read_predictions(predictions, gold)
    if missing:
        logger.warning("%d of %d questions have no prediction: they are wrong", missing, len(gold))
    rows = score_answers(gold, answers, slices, evaluation)
    if as_sets:
        rows += score_sets(gold, answers, slices, evaluation)
    if reference:
        reference_answers = read_predictions(reference, gold).answers
        rows += compare_answers(gold, answers, reference_answers, slices, evaluation)
    METRICS.write(metrics, rows)
