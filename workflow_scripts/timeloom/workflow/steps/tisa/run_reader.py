"""Answer the dev and test examples with one trained system."""

from pathlib import Path

from timeloom.nlp.text_graphs import read_text_graphs
from timeloom.storage.pretrained import model_location
from timeloom.tisa.examples import read_examples
from timeloom.tisa.predictions import write_answers
from timeloom.tisa.training import answer, load_reader


def main(
    examples: Path, pretrained: Path, model: Path, predictions: Path, graphs: Path | None = None
) -> None:
    reader, settings = load_reader(model, model_location(pretrained))
    held_out = [example for example in read_examples(examples) if example.split != "train"]
    items = reader.items(held_out, read_text_graphs(graphs) if graphs else {})
    answers = answer(reader, items, settings)
    write_answers(predictions, {example.id: answers[example.id] for example in held_out})
