"""The head that finds events, with their TimeML classes, and the extents of time expressions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from timeloom.config.doctime import Triggers
from timeloom.corpora.tdg import EVENT, TIMEX
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import Head, equal_length_batches
from timeloom.doctime.annotators.layers import Context, feed_forward, on_arrays
from timeloom.doctime.inference.arrays import Array
from timeloom.doctime.inference.tagging import to_tags
from timeloom.doctime.inference.triggers import CLASSES, IS_EVENT, TIMEX_TAGS, find_triggers
from timeloom.metrics.overlap import Overlap, micro_f1, pooled_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import TRIGGERS, Node

_NO_EVENT = -1
# The loss has a fixed divisor, so that every word weighs the same in any batch.
_WORDS_PER_BATCH = 500
_CLASS_LOSS_WEIGHT = 0.25


class Sentence(NamedTuple):
    features: Tensor  # [words, width]
    labels: Tensor  # [words, 2]
    classes: Tensor  # [words]
    timex_tags: Tensor  # [words]


class TriggerHead(Head[Node, Sentence]):
    layer = TRIGGERS
    settings_type = Triggers

    def __init__(self, width: int, labels: list[str], settings: Triggers) -> None:
        super().__init__(width, labels, settings)
        hidden, self.threshold = settings.hidden, settings.event_threshold
        self.words.feature_dropout.p = settings.feature_dropout
        self.context = Context(hidden, settings.dropout)
        self.tag = feed_forward(hidden, hidden, CLASSES.start + len(labels), settings.dropout)

    @staticmethod
    def labels_in(gold: Sequence[Node]) -> list[str]:
        return sorted({node.kind for node in gold} - {TIMEX})

    @staticmethod
    def examples(text: Text, gold: Sequence[Node], labels: list[str]) -> list[Sentence]:
        """An event of several words is marked on its head."""
        length = len(text.tokens)
        timexes = [(node.start, node.end, 0) for node in gold if node.kind == TIMEX]
        timex_tags = text.tensor(to_tags(timexes, length))
        class_of_head = {
            text.head_of(node.start, node.end): labels.index(node.kind)
            for node in gold
            if node.kind != TIMEX
        }
        classes = text.tensor([class_of_head.get(word, _NO_EVENT) for word in range(length)])
        columns = text.features, text.labels, classes, timex_tags
        return [
            Sentence(*(column[start:end] for column in columns))
            for start, end in text.document.sentence_spans
        ]

    batches = staticmethod(equal_length_batches)

    def loss(self, batch: Sequence[Sentence]) -> Tensor:
        features, labels, classes, tags = map(torch.stack, zip(*batch, strict=True))
        scores = self.tag(self.context(self.words(features, labels))).flatten(0, 1)
        classes, tags = classes.flatten(), tags.flatten()
        is_event = classes != _NO_EVENT
        event_loss = functional.binary_cross_entropy_with_logits(
            scores[:, IS_EVENT], is_event.float(), reduction="sum"
        )
        timex_loss = functional.cross_entropy(scores[:, TIMEX_TAGS], tags, reduction="sum")
        class_loss = functional.cross_entropy(
            scores[is_event, CLASSES], classes[is_event], reduction="sum"
        )
        losses = torch.stack([event_loss, timex_loss, _CLASS_LOSS_WEIGHT * class_loss])
        return losses.sum() / _WORDS_PER_BATCH

    def score_sentence(self, features: Tensor, labels: Tensor) -> Tensor:
        """[words, width], [words, 2] → [words, scores]."""
        scores: Tensor = self.tag(self.context(self.words(features, labels)[None]))[0]
        return scores

    def annotate(self, text: Text, threshold_shares: Array | float = 1) -> list[Node]:
        network = on_arrays(self.score_sentence, self)
        threshold = self.threshold * threshold_shares
        return find_triggers(network, text, text.features, self.labels, threshold)

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Node]]) -> float:
        return pooled_f1([Overlap.of(*pair) for pair in self._gold_and_predicted(texts, gold)])

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Node]], evaluation: Evaluation
    ) -> list[Metric]:
        """Score exact spans, from the head alone: a timeline also uses the grammar of dates."""
        documents = self._gold_and_predicted(texts, gold)
        rows = []
        for kind in (EVENT, TIMEX):
            overlaps = [
                Overlap.of(_of_kind(expected, kind), _of_kind(predicted, kind))
                for expected, predicted in documents
            ]
            rows.append(evaluation.row("span_f1", micro_f1(overlaps), kind))
        return rows

    def _gold_and_predicted(
        self, texts: Sequence[Text], gold: Mapping[str, list[Node]]
    ) -> list[tuple[list[Node], list[Node]]]:
        return [
            (_without_classes(gold[text.document.name]), _without_classes(self.annotate(text)))
            for text in texts
        ]


def _of_kind(nodes: Sequence[Node], kind: str) -> list[Node]:
    return [node for node in nodes if node.kind == kind]


def _without_classes(nodes: Sequence[Node]) -> list[Node]:
    return [node if node.kind == TIMEX else node._replace(kind=EVENT) for node in nodes]


HEAD = TriggerHead
