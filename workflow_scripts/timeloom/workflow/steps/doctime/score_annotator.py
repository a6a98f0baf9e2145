"""Score one head on the dev and test splits of its own corpus."""

from pathlib import Path

from timeloom.doctime.annotators.corpus import in_split, read_texts
from timeloom.doctime.annotators.head import load_head
from timeloom.metrics.table import METRICS, Evaluation
from timeloom.workflow.steps.doctime.files import EncodedCorpus


def main(
    corpus: EncodedCorpus, gold: Path, model: Path, dataset: str, seed: int, metrics: Path
) -> None:
    head, texts = load_head(model), read_texts(*corpus)
    gold_layer = head.layer.read(gold)
    rows = []
    for split in ("dev", "test"):
        evaluation = Evaluation(head.layer.name, dataset, split, "head", seed)
        rows += head.scores(in_split(texts, split), gold_layer, evaluation)
    METRICS.write(metrics, rows)
