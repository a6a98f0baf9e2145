"""Train one system for Temporal NLI or TimeQA."""

from pathlib import Path
from typing import Any

from timeloom.config.tisa import READINGS, System
from timeloom.nlp.text_graphs import read_text_graphs
from timeloom.storage.pretrained import model_location
from timeloom.tisa.examples import read_examples
from timeloom.tisa.training import save_reader, train_reader
from timeloom.training.run import Run


def main(
    examples: Path,
    pretrained: Path,
    reader: str,
    system: System,
    settings: dict[str, Any],
    run: Run,
    model: Path,
    graphs: Path | None = None,
) -> None:
    reading, parsed = READINGS[reader](**settings), read_text_graphs(graphs) if graphs else {}
    trained, history = train_reader(
        model_location(pretrained), system, reading, read_examples(examples), parsed, run
    )
    save_reader(model, trained, system, reading, history)
