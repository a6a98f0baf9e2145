"""Score `ask` on natural wordings, and on questions with no answer."""

import tempfile
from pathlib import Path

from timeloom.ask.asker import Asker
from timeloom.ask.bulk import write_json_lines
from timeloom.ask.probes import build_probes, invented_graph, natural_wordings, score_probes
from timeloom.kg.facts import read_facts, write_fact_table
from timeloom.metrics.table import METRICS, Evaluation
from timeloom.storage.pretrained import model_location


def main(
    facts: Path,
    encoder: Path,
    dataset: str,
    split: str,
    questions_per_wording: int,
    seed: int,
    answers: Path,
    metrics: Path,
    adapter: Path | None = None,
) -> None:
    """The graph gets the wordings of the relations that it has; an invented one gets the others."""
    wordings, rows, lines = natural_wordings(split), [], []
    with tempfile.TemporaryDirectory() as scratch:
        invented, table = invented_graph(list(wordings["other"]), seed), Path(scratch, "facts.tsv")
        write_fact_table(table, invented)
        for name, file, graph, graph_wordings in (
            (dataset, facts, read_facts(facts), {**wordings["icews"], **wordings["yago"]}),
            ("invented", table, invented, wordings["other"]),
        ):
            if probes := build_probes(graph, graph_wordings, questions_per_wording, seed):
                asker = Asker(file, encoder=model_location(encoder), adapter=adapter, cache=scratch)
                replies = list(asker.ask_many(probe.question for probe in probes))
                rows += score_probes(
                    probes, replies, Evaluation("probes", name, split, "ask", seed)
                )
                lines += [
                    {"graph": name, "kind": probe.kind, "gold": probe.answers} | vars(answer)
                    for probe, answer in zip(probes, replies, strict=True)
                ]
    write_json_lines(answers, lines)
    METRICS.write(metrics, rows)
