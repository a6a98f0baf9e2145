"""Score predicted graphs against one split of the TDG corpus."""

from pathlib import Path

from timeloom.doctime.scorer import score_graphs
from timeloom.metrics.table import METRICS, Evaluation
from timeloom.text.tdg import read_blocks, split_file


def main(source: Path, predictions: Path, scored: Evaluation, metrics: Path) -> None:
    gold = read_blocks(split_file(source, scored.split))
    found = {block.name: block.rows for block in read_blocks(predictions)}
    METRICS.write(
        metrics, score_graphs(gold, [found.get(block.name, []) for block in gold], scored)
    )
