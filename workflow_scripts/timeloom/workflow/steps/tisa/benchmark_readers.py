"""Time training steps with and without TISA, at four hops and in every layer."""

from pathlib import Path
from typing import NamedTuple

from timeloom.config.tisa import Extractive, Nli
from timeloom.nlp.text_graphs import read_text_graphs
from timeloom.storage.files import write_json
from timeloom.storage.pretrained import model_location
from timeloom.tisa.examples import of_split, read_examples
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.readers import step_costs


class TaskFiles(NamedTuple):
    examples: Path
    graphs: Path
    pretrained: Path


def main(
    nli_files: TaskFiles,
    timeqa_files: TaskFiles,
    nli: Nli,
    extractive: Extractive,
    steps: int,
    figures: Path,
) -> None:
    """Each task is timed with its low-rank adapters, and with every weight tuned."""
    cases = []
    for task, settings, files in (("NLI", nli, nli_files), ("TimeQA", extractive, timeqa_files)):
        examples = of_split(read_examples(files.examples), "train")
        graphs = read_text_graphs(files.graphs)
        for rank in dict.fromkeys((settings.rank, None)):
            timed = settings.model_copy(update={"hops": 4, "tuned_layers": "all", "rank": rank})
            costs = step_costs(model_location(files.pretrained), timed, examples, graphs, steps)
            cases.append({"task": task, "model": settings.model, "rank": rank, "systems": costs})
    write_json(figures, {"cases": cases, "steps": steps, "hardware": hardware()})
