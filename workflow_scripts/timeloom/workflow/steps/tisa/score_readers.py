"""Score the systems of one subset, and test each against the base model."""

from pathlib import Path

from timeloom.metrics.table import METRICS, Evaluation, Metric
from timeloom.tisa.examples import of_split, read_examples
from timeloom.tisa.predictions import read_answers
from timeloom.tisa.scoring import compare, score


def main(
    examples: Path, predictions: dict[str, Path], evaluation: Evaluation, metrics: Path
) -> None:
    """`predictions` is keyed by system. Each split and each system fills in `evaluation`."""
    gold = read_examples(examples)
    answers = {system: read_answers(path) for system, path in predictions.items()}
    rows: list[Metric] = []
    for split in ("dev", "test"):
        for system in answers:
            of_system = evaluation._replace(split=split, system=system)
            rows += score(of_split(gold, split), answers[system], of_system)
            rows += compare(of_split(gold, split), answers, of_system)
    METRICS.write(metrics, rows)
