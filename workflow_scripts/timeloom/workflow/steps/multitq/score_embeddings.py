"""Score completion on the dev and test facts."""

from pathlib import Path

from timeloom.kg.facts import distinct_facts_with_object, read_facts
from timeloom.metrics.table import METRICS, Evaluation, mean, proportion
from timeloom.multitq.embeddings.ranking import Ranker, at_most
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.multitq.splits import read_part
from timeloom.training.device import job_device


def main(
    facts: Path, split: Path, model: Path, dataset: str, most_facts: int, seed: int, metrics: Path
) -> None:
    """Each fact is ranked against every entity, so `most_facts` keeps the cost linear."""
    rows = read_facts(facts)
    graph, trained = distinct_facts_with_object(rows), TComplEx.load(model).to(job_device())
    figures = []
    for part in ("dev", "test"):
        asked = at_most(read_part(rows, split, part), most_facts, seed)
        ranks = Ranker(trained.vocabulary, asked, graph).ranks(trained)
        evaluation = Evaluation("completion", dataset, part, trained.kind, seed)
        figures.append(evaluation.row("mrr", mean(ranks.reciprocal().numpy())))
        figures += [
            evaluation.row(f"hits@{k}", proportion((ranks <= k).tolist())) for k in (1, 3, 10)
        ]
    METRICS.write(metrics, figures)
