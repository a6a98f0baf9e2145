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
    scored: Evaluation,
    metrics: Path,
    slice_prefix: str = "",
    as_sets: bool = False,
    reference: Path | None = None,
    mentions: tuple[Path, Path] | None = None,
) -> None:
    """`mentions`, of these questions and the training ones, add the slice of unseen entities."""
    gold = read_multitq(questions)
    slices = question_slices(gold)
    if mentions:
        asked, trained_on = map(read_mentions, mentions)
        seen = {name for found in trained_on for name in found.entities}
        slices["unseen_entities"] = [
            position
            for position, found in enumerate(asked)
            if found.entities and seen.isdisjoint(found.entities)
        ]
    slices = {name: own for name, own in slices.items() if name.startswith(slice_prefix)}
    answers, missing, _ = read_predictions(predictions, gold)
    if missing:
        logger.warning("%d of %d questions have no prediction: they are wrong", missing, len(gold))
    rows = score_answers(gold, answers, slices, scored)
    if as_sets:
        rows += score_sets(gold, answers, slices, scored)
    if reference:
        others = read_predictions(reference, gold).answers
        rows += compare_answers(gold, answers, others, slices, scored)
    METRICS.write(metrics, rows)
