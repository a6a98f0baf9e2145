"""What every annotation head provides, and training any of them."""

import importlib
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from torch import Tensor, nn

from timeloom.config.doctime import Annotator
from timeloom.doctime.annotators.corpus import Text, in_split
from timeloom.doctime.annotators.layers import WordEncoder
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import Layer, Row
from timeloom.storage.tensors import read_model
from timeloom.training.device import job_device
from timeloom.training.loop import History, Task, chunks, fit, shuffled
from timeloom.training.run import Run

Example = TypeVar("Example")


class Head(nn.Module, ABC, Generic[Row, Example]):
    """A small network that predicts the rows of one annotation `layer` from frozen features."""

    layer: ClassVar[Layer[Any]]
    settings_type: ClassVar[type[Annotator]]

    def __init__(self, width: int, labels: list[str], settings: Annotator) -> None:
        super().__init__()
        self.labels = labels
        self.words = WordEncoder(width, settings.hidden, settings.dropout)

    @staticmethod
    def labels_in(gold: Sequence[Row]) -> list[str]:
        """Return the labels to predict, given the rows of the training split."""
        return []

    @staticmethod
    @abstractmethod
    def examples(text: Text, gold: Sequence[Row], labels: list[str]) -> list[Example]:
        """Turn one document into training examples."""

    @staticmethod
    def batches(examples: Sequence[Example], size: int) -> list[Sequence[Example]]:
        return chunks(shuffled(examples), size)

    @abstractmethod
    def loss(self, batch: Sequence[Example]) -> Tensor: ...

    @abstractmethod
    def annotate(self, text: Text) -> list[Row]: ...

    @abstractmethod
    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Row]]) -> float:
        """Return the one number by which training chooses its best epoch."""

    @abstractmethod
    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Row]], evaluation: Evaluation
    ) -> list[Metric]:
        """Return the metrics that a run reports."""


def equal_length_batches(examples: Sequence[Any], size: int) -> list[Sequence[Any]]:
    """Batch together the sentences of the same length, so that nothing is padded."""
    by_length = defaultdict(list)
    for sentence in shuffled(examples):
        by_length[len(sentence.features)].append(sentence)
    return shuffled([batch for group in by_length.values() for batch in chunks(group, size)])


def head_type(layer: str) -> type[Head[Any, Any]]:
    """Return a layer's head. It is imported by name, so an edit to one head reruns no other."""
    head: type[Head[Any, Any]] = importlib.import_module(
        f"timeloom.doctime.annotators.{layer}"
    ).HEAD
    return head


def train_head(
    head_class: type[Head[Row, Example]],
    texts: list[Text],
    gold: Mapping[str, list[Row]],
    settings: Annotator,
    run: Run,
) -> tuple[Head[Row, Example], History]:
    train, dev = in_split(texts, "train"), in_split(texts, "dev")
    labels = head_class.labels_in([row for text in train for row in gold[text.document.name]])
    examples = [
        example
        for text in train
        for example in head_class.examples(text, gold[text.document.name], labels)
    ]

    def build() -> Head[Row, Example]:
        head = head_class(train[0].features.shape[1], labels, settings)
        head.words.calibrate(train)
        return head

    task = Task(
        build=build,
        batches=lambda: head_class.batches(examples, settings.batch_size),
        loss=lambda head, batch: head.loss(batch),
        dev_score=lambda head: head.dev_score(dev, gold),
    )
    return fit(task, settings, run)


def load_head(folder: Path) -> Head[Any, Any]:
    weights, description = read_model(folder)
    head_class = head_type(description["layer"])
    settings = head_class.settings_type(**description["settings"])
    head = head_class(description["width"], description["labels"], settings)
    head.load_state_dict(weights)
    return head.to(job_device()).eval()
