"""Score one system's graphs, and test them against a reference's."""

import logging
from collections.abc import Mapping
from pathlib import Path

from timeloom.doctime.predictions import read_gold, read_predictions
from timeloom.doctime.scorer import compare_graphs, score_graphs
from timeloom.metrics.table import METRICS, Evaluation

logger = logging.getLogger(__name__)


def main(
    gold: Path,
    predictions: Mapping[str, Path],
    evaluation: Evaluation,
    metrics: Path,
    references: Mapping[str, Path] = {},
) -> None:
    """`predictions` and `references` have a file for each split, which fills in `evaluation`."""
    rows = []
    for split, path in predictions.items():
        of_split = evaluation._replace(split=split)
        gold_graphs = read_gold(gold / f"{split}.txt")
        predicted = read_predictions(path, gold_graphs)
        for remark in predicted.remarks:
            logger.warning("%s: %s", path, remark)
        rows += score_graphs(gold_graphs, predicted.rows, of_split)
        if references:
            reference = read_predictions(references[split], gold_graphs)
            rows += compare_graphs(gold_graphs, predicted.rows, reference.rows, of_split)
    METRICS.write(metrics, rows)
