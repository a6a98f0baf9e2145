"""Score the systems of one subset, and test each against the base model."""

from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation, Metric
from timeloom.tisa.examples import of_split, read_examples
from timeloom.tisa.predictions import read_answers
from timeloom.tisa.scoring import compare, score


def main(examples: Path, predictions: list[Path], scored: list[Evaluation], metrics: Path) -> None:
    """The lists have an entry for each system."""
    gold = read_examples(examples)
    rows: list[Metric] = []
    systems = {
        own.system: read_answers(path) for own, path in zip(scored, predictions, strict=True)
    }
    for split in ("dev", "test"):
        for evaluation in (own._replace(split=split) for own in scored):
            rows += score(of_split(gold, split), systems[evaluation.system], evaluation)
            rows += compare(of_split(gold, split), systems, evaluation)
    METRICS.write(metrics, rows)
