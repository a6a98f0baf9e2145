"""Training DocTime, and parsing with it."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor

from timeloom.config import settings as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.decoder import decode
from timeloom.doctime.loss import Targets, doctime_loss
from timeloom.doctime.model import DocTime, Inputs
from timeloom.metrics.overlap import Overlap, f1
from timeloom.text.annotations import Edge
from timeloom.training.loop import History, Task, chunks, fit, shuffled
from timeloom.training.run import Run


def train_doctime(
    documents: Sequence[Annotated],
    gold: Mapping[str, list[Edge]],
    settings: config.DocTime,
    run: Run,
) -> tuple[DocTime, History]:
    """Trains on the train split and keeps the epoch with the best labelled macro F1 on dev."""
    relations = sorted(
        {unit.relation for d in documents if d.text.document.split == "train" for unit in d.units}
    )
    train, dev = (
        [
            (Inputs.of(document, relations, settings.window), gold[document.text.document.name])
            for document in documents
            if document.text.document.split == split
        ]
        for split in ("train", "dev")
    )
    examples = [(i, Targets.of(edges, i.candidates, settings.path_hops)) for i, edges in train]
    texts = [inputs.text for inputs, _ in train]

    def build() -> DocTime:
        widths = texts[0].features.shape[1], texts[0].sentence_features.shape[1]
        model = DocTime(*widths, relations, settings)
        model.words.calibrate(texts)
        return model

    def loss(model: DocTime, batch: Sequence[tuple[Inputs, Targets]]) -> Tensor:
        losses = [doctime_loss(model(i), i.candidates, targets, settings) for i, targets in batch]
        return torch.stack(losses).mean()

    def dev_score(model: DocTime) -> float:
        return float(np.mean([f1(Overlap.of(edges, _parse(model, i))) for i, edges in dev]))

    task = Task(build, lambda: chunks(shuffled(examples), settings.batch_size), loss, dev_score)
    return fit(task, settings, run)


def parse(model: DocTime, document: Annotated) -> list[Edge]:
    return _parse(model, Inputs.of(document, model.relations, model.settings.window))


@torch.no_grad()
def _parse(model: DocTime, inputs: Inputs) -> list[Edge]:
    scores = model(inputs)
    return decode(inputs.candidates, scores.links, scores.labels)
