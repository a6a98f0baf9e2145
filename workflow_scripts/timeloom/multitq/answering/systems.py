"""MultiQA and its baselines, put together from their parts."""

from pathlib import Path
from typing import assert_never

import torch
from torch import nn

from timeloom.config import multitq as config
from timeloom.multitq.answering.aggregation import Calendar, TimeEncoder
from timeloom.multitq.answering.answerer import Answerer
from timeloom.multitq.answering.baselines import NoTime, Projection, RandomStep
from timeloom.multitq.answering.multiqa import ComplexScoring
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.storage.tensors import read_model, write_model
from timeloom.training.loop import History


def build_answerer(
    architecture: config.Architecture,
    embeddings: TComplEx,
    encoder_width: int,
    settings: config.MultiQA,
) -> Answerer:
    vocabulary, entities, steps = embeddings.vocabulary, embeddings.entities, embeddings.steps.data
    width = entities.shape[1]
    time: nn.Module
    match architecture:
        case "multiqa":
            sizes = settings.layers, settings.heads, settings.dropout
            time = TimeEncoder(Calendar(vocabulary), width, *sizes)
        case "cronkgqa" | "projection":
            time = RandomStep(vocabulary, width)
        case "embedkgqa":
            time = NoTime()
            steps = torch.randn(steps.shape, generator=torch.Generator().manual_seed(0))
        case _:
            assert_never(architecture)
    scoring = Projection if architecture == "projection" else ComplexScoring
    return scoring(vocabulary, entities, steps, time, encoder_width, settings.dropout)


def write_answerer(
    folder: Path,
    model: Answerer,
    architecture: config.Architecture,
    settings: config.MultiQA,
    history: History,
) -> None:
    description = {
        "architecture": architecture,
        "encoder_width": model.encoder_width,
        "settings": settings.model_dump(),
        "history": history,
    }
    write_model(folder, model.state_dict(), description)


def read_answerer(folder: Path, embeddings: TComplEx) -> Answerer:
    weights, description = read_model(folder)
    settings = config.MultiQA(**description["settings"])
    model = build_answerer(
        description["architecture"], embeddings, description["encoder_width"], settings
    )
    model.load_state_dict(weights)
    return model.eval()
