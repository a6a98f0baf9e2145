"""Building, training, running, saving and loading the reader of either task."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from timeloom.config.tisa import READINGS, Extractive, Fid, Nli, Reading, System
from timeloom.storage.tensors import read_model, write_model
from timeloom.tisa.examples import Example, of_split
from timeloom.tisa.nli.baselines import BagOfWords, Majority
from timeloom.tisa.nli.classifier import Classifier
from timeloom.tisa.reader import Graphs, Reader
from timeloom.tisa.scoring import mean_f1
from timeloom.tisa.timeqa.extractive import ExtractiveReader
from timeloom.tisa.timeqa.fid import FusionInDecoder
from timeloom.tisa.timeqa.passages import holds_answer
from timeloom.training.checkpoint import learned_weights, load_learned
from timeloom.training.device import job_device, transformer_precision
from timeloom.training.loop import History, Task, chunks, fit, shuffled
from timeloom.training.progress import tracked
from timeloom.training.run import Run

_BATCHES_PER_POOL = 16


def build_reader(location: str, system: System, settings: Reading) -> Reader[Any]:
    """Return an untrained reader. The type of `settings` chooses the task and the architecture."""
    match settings, system:
        case Nli(), "majority":
            return Majority()
        case Nli() as nli, "bag_of_words":
            return BagOfWords(location, nli)
        case Nli() as nli, _:
            return Classifier(location, system, nli)
        case Extractive() as extractive, _:
            return ExtractiveReader(location, system, extractive)
        case Fid() as fid, _:
            return FusionInDecoder(location, system, fid)
    raise TypeError(f"{type(settings).__name__} are the settings of no reader.")


def train_reader(
    location: str,
    system: System,
    settings: Reading,
    examples: Sequence[Example],
    graphs: Graphs,
    run: Run,
) -> tuple[Reader[Any], History]:
    """Train a reader. Under one seed, all systems start alike and get the same batches."""
    train, dev = of_split(examples, "train"), of_split(examples, "dev")
    rates = {"network.temporal": settings.temporal_learning_rate}
    if isinstance(settings, Nli):
        rates["head"] = settings.head_learning_rate
    else:
        # Passages that lack the answer would teach a reader to give up, or to invent one.
        train = of_split(filter(holds_answer, train), "train")
    torch.manual_seed(run.seed)
    reader = build_reader(location, system, settings)
    if isinstance(reader, Majority):
        reader.count(train)
        return reader, []
    train_items, dev_items = reader.items(train, graphs), reader.items(dev, graphs)

    def loss(model: Reader[Any], batch: Sequence[Any]) -> Tensor:
        with transformer_precision(settings.mixed_precision):
            return model.loss(batch)

    task = Task(
        build=lambda: reader,
        batches=lambda: in_batches(reader, train_items, settings.batch_size),
        loss=loss,
        dev_score=lambda model: mean_f1(dev, answer(model, dev_items, settings)),
        learning_rates=rates,
    )
    return fit(task, settings, run)


def in_batches(reader: Reader[Any], items: Sequence[Any], size: int) -> list[Sequence[Any]]:
    """Return batches in random order, each with items of similar length, to save padding."""
    pools = chunks(shuffled(items), _BATCHES_PER_POOL * size)
    batches = []
    for pool in pools:
        batches += chunks(sorted(pool, key=reader.length), size)
    return shuffled(batches)


@torch.no_grad()
def answer(reader: Reader[Any], items: Sequence[Any], settings: Reading) -> dict[str, str]:
    """Return the reader's answers by the examples' ids."""
    answers: dict[str, str] = {}
    items = sorted(items, key=reader.length)
    with transformer_precision(settings.mixed_precision):
        for batch in tracked(chunks(items, settings.batch_size), "answering"):
            answers |= reader.answers(batch)
    return answers


def save_reader(
    folder: Path, reader: Reader[Any], system: System, settings: Reading, history: History
) -> None:
    """Save a reader without its frozen weights, which are the pretrained model's."""
    reader_name = next(
        name for name, settings_type in READINGS.items() if isinstance(settings, settings_type)
    )
    description = {"reader": reader_name, "system": system, "settings": settings.model_dump()}
    write_model(folder, learned_weights(reader), description | {"history": history})


def load_reader(folder: Path, location: str) -> tuple[Reader[Any], Reading]:
    """Load a saved reader over the pretrained model at `location`."""
    weights, description = read_model(folder)
    settings = READINGS[description["reader"]](**description["settings"])
    reader = build_reader(location, description["system"], settings)
    load_learned(reader, weights)
    return reader.to(job_device()).eval(), settings
