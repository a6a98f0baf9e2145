"""Parse each distinct premise or passage of a corpus into its temporal graph."""

import logging
from pathlib import Path

from timeloom.nlp.text_graphs import write_text_graphs
from timeloom.storage.pretrained import model_location
from timeloom.timeline.analysis import text_graph
from timeloom.timeline.bundle import Locations
from timeloom.timeline.models import Models
from timeloom.timeline.workers import workers_for
from timeloom.tisa.examples import read_examples
from timeloom.training.progress import tracked

logger = logging.getLogger(__name__)


def main(
    examples: list[Path], encoder: Path, pipeline: Path, graphs: Path, models: Path | None = None
) -> None:
    tables = map(read_examples, examples)
    texts = sorted({text for table in tables for example in table for text in example.passages})
    logger.info("%d texts of %d words", len(texts), sum(len(text.split()) for text in texts))
    loaded = Models(Locations(models, Path(model_location(encoder)), model_location(pipeline)))
    with workers_for(loaded, most=len(texts)) as workers:
        waiting = {
            text: workers.submit(len(text.split()), text_graph, text)
            for text in tracked(texts, "texts")
        }
        parsed = {text: graph.result() for text, graph in waiting.items()}
    write_text_graphs(graphs, parsed)
