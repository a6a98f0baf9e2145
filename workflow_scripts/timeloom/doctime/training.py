"""Training a parser."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import torch
from torch import Tensor

from timeloom.config import doctime as config
from timeloom.doctime.annotated import Annotated
from timeloom.doctime.annotators.layers import WordEncoder
from timeloom.doctime.inputs import Inputs, Shape
from timeloom.doctime.loss import Targets, doctime_loss
from timeloom.doctime.parser import Parser, Pretrained
from timeloom.doctime.scheme import Scheme
from timeloom.metrics.overlap import Overlap, f1
from timeloom.nlp.annotations import Edge
from timeloom.training.loop import History, Task, chunks, fit, shuffled
from timeloom.training.run import Run

Graph = tuple[Annotated, list[Edge]]


def shape_of(train: Sequence[Graph]) -> Shape:
    """Return the feature widths, RST relations and links of the training graphs."""
    text = train[0][0].text
    return Shape(
        text.features.shape[1],
        text.sentence_features.shape[1],
        sorted({unit.relation for document, _ in train for unit in document.units}),
        Scheme.of((document.nodes, edges) for document, edges in train),
    )


def train_parser(
    documents: Sequence[Annotated],
    gold: Mapping[str, list[Edge]],
    settings: config.DocTime,
    run: Run,
    pretrained: Pretrained | None = None,
) -> tuple[Parser, History]:
    """Trains on the train split and keeps the epoch with the best labelled macro F1 on dev."""
    graphs: dict[str, list[Graph]] = {"train": [], "dev": []}
    for document in documents:
        name, split = document.text.document.name, document.text.document.split
        if split in graphs:
            graphs[split].append((document, gold[name]))
    train, dev = graphs["train"], graphs["dev"]
    shape = shape_of(train)
    if settings.network == "majority":
        return Parser(shape, settings).to(train[0][0].text.features.device).eval(), []
    examples = []
    for document, edges in train:
        inputs = Inputs.of(document, shape, settings)
        examples.append((inputs, Targets.of(inputs, edges, settings.path_hops)))
    dev_examples = [(Inputs.of(document, shape, settings), edges) for document, edges in dev]
    mean_size = fmean(targets.size for _, targets in examples)

    def build() -> Parser:
        parser = Parser(shape, settings, pretrained)
        for module in parser.modules():
            if isinstance(module, WordEncoder):
                module.calibrate([inputs.text for inputs, _ in examples])
        return parser

    def loss(parser: Parser, batch: Sequence[tuple[Inputs, Targets]]) -> Tensor:
        """Every edge weighs the same, whatever the length of its document."""
        losses = [
            doctime_loss(scores, inputs.candidates, targets, settings) * targets.size / mean_size
            for inputs, targets in batch
            for scores in parser(inputs)
        ]
        return torch.stack(losses).mean()

    def dev_score(parser: Parser) -> float:
        return fmean(
            f1(Overlap.of(edges, parser.best_graph(inputs))) for inputs, edges in dev_examples
        )

    def batches() -> list[Sequence[tuple[Inputs, Targets]]]:
        return chunks(shuffled(examples), settings.batch_size)

    rates = {"encoder": settings.encoder_learning_rate}
    return fit(Task(build, batches, loss, dev_score, rates), settings, run)
