"""Score one system's graphs, and test them against a reference's."""

import logging
from collections.abc import Sequence
from pathlib import Path

from timeloom.doctime.predictions import read_gold, read_predictions
from timeloom.doctime.scorer import compare_graphs, score_graphs
from timeloom.metrics.table import METRICS, Evaluation

logger = logging.getLogger(__name__)


def main(
    gold: Path,
    predictions: list[Path],
    scored: list[Evaluation],
    metrics: Path,
    references: Sequence[Path] = (),
) -> None:
    """The lists have an entry for each split."""
    rows = []
    for index, (path, evaluation) in enumerate(zip(predictions, scored, strict=True)):
        truth = read_gold(gold / f"{evaluation.split}.txt")
        found = read_predictions(path, truth)
        for remark in found.remarks:
            logger.warning("%s: %s", path, remark)
        rows += score_graphs(truth, found.rows, evaluation)
        if references:
            others = read_predictions(references[index], truth).rows
            rows += compare_graphs(truth, found.rows, others, evaluation)
    METRICS.write(metrics, rows)
