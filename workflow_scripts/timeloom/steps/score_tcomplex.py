"""Score completion on the dev and test facts."""

from pathlib import Path

from timeloom.kg.completion import Ranker
from timeloom.kg.facts import distinct_links, read_facts
from timeloom.kg.splits import read_part
from timeloom.kg.tcomplex import TComplEx
from timeloom.metrics.table import METRICS, Evaluation, mean, proportion
from timeloom.training.device import job_device


def main(facts: Path, split: Path, model: Path, dataset: str, seed: int, metrics: Path) -> None:
    rows = read_facts(facts)
    graph, trained = distinct_links(rows), TComplEx.load(model).to(job_device())
    figures = []
    for part in ("dev", "test"):
        ranks = Ranker(trained.vocabulary, read_part(rows, split, part), graph).ranks(trained)
        scored = Evaluation("completion", dataset, part, "tcomplex", seed)
        figures.append(scored.row("mrr", mean(ranks.reciprocal().numpy())))
        figures += [scored.row(f"hits@{k}", proportion((ranks <= k).tolist())) for k in (1, 10)]
    METRICS.write(metrics, figures)
