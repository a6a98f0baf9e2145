"""Time training steps with and without TISA, at four hops and in every layer."""

from pathlib import Path

from timeloom.config.tisa import Extractive, Nli
from timeloom.nlp.text_graphs import read_text_graphs
from timeloom.storage.files import write_json
from timeloom.storage.pretrained import model_location
from timeloom.tisa.examples import of_split, read_examples
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.readers import step_costs


def main(
    examples: list[Path],
    graphs: list[Path],
    pretrained: list[Path],
    nli: Nli,
    extractive: Extractive,
    steps: int,
    figures: Path,
) -> None:
    """The lists have an entry for NLI, and one for TimeQA."""
    cases = []
    for settings, table, parsed, receipt in zip(
        (nli, extractive), examples, graphs, pretrained, strict=True
    ):
        data = of_split(read_examples(table), "train"), read_text_graphs(parsed)
        for rank in dict.fromkeys((settings.rank, None)):
            timed = settings.model_copy(update={"hops": 4, "tuned_layers": "all", "rank": rank})
            costs = step_costs(model_location(receipt), timed, *data, steps)
            task = "NLI" if settings is nli else "TimeQA"
            cases.append({"task": task, "model": settings.model, "rank": rank, "systems": costs})
    write_json(figures, {"cases": cases, "steps": steps, "hardware": hardware()})
