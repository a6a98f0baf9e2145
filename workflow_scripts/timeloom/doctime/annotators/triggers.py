"""Finding events, with their TimeML classes, and the extents of time expressions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from timeloom.config.doctime import Triggers
from timeloom.corpora.tdg import EVENT, TIMEX
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import Head, equal_length_batches
from timeloom.doctime.annotators.layers import Context, feed_forward
from timeloom.doctime.annotators.tagging import best_tags, to_spans, to_tags
from timeloom.metrics.overlap import Overlap, micro_f1, pooled_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import TRIGGERS, Node

# Whether the word is an event, its three timex tags, and then the classes.
_IS_EVENT, _TIMEX_TAGS, _CLASSES = 0, slice(1, 4), slice(4, None)
_NO_EVENT = -1
_WORDS_PER_BATCH = 500


class Sentence(NamedTuple):
    """[words, width], [words, 2], [words], [words]."""

    features: Tensor
    labels: Tensor
    classes: Tensor
    timex_tags: Tensor


class TriggerHead(Head[Node, Sentence]):
    layer = TRIGGERS
    settings_type = Triggers

    def __init__(self, width: int, labels: list[str], settings: Triggers) -> None:
        super().__init__(width, labels, settings)
        hidden, self.threshold = settings.hidden, settings.event_threshold
        self.words.feature_dropout.p = settings.feature_dropout
        self.context = Context(hidden, settings.dropout)
        self.tag = feed_forward(hidden, hidden, _CLASSES.start + len(labels), settings.dropout)

    @staticmethod
    def labels_in(gold: Sequence[Node]) -> list[str]:
        return sorted({node.kind for node in gold} - {TIMEX})

    @staticmethod
    def examples(text: Text, gold: Sequence[Node], labels: list[str]) -> list[Sentence]:
        """An event of several words is marked on its head."""
        length = len(text.tokens)
        timexes = text.tensor(to_tags([(*n[:2], 0) for n in gold if n.kind == TIMEX], length))
        heads = {text.head_of(*n[:2]): labels.index(n.kind) for n in gold if n.kind != TIMEX}
        classes = text.tensor([heads.get(word, _NO_EVENT) for word in range(length)])
        columns = text.features, text.labels, classes, timexes
        return [Sentence(*(own[a:b] for own in columns)) for a, b in text.document.sentence_spans]

    batches = staticmethod(equal_length_batches)

    def loss(self, batch: Sequence[Sentence]) -> Tensor:
        features, labels, classes, tags = map(torch.stack, zip(*batch, strict=True))
        scores = self.tag(self.context(self.words(features, labels))).flatten(0, 1)
        classes, tags = classes.flatten(), tags.flatten()
        events = classes != _NO_EVENT
        losses = (
            functional.binary_cross_entropy_with_logits(
                scores[:, _IS_EVENT], events.float(), reduction="sum"
            ),
            functional.cross_entropy(scores[:, _TIMEX_TAGS], tags, reduction="sum"),
            functional.cross_entropy(scores[events, _CLASSES], classes[events], reduction="sum")
            / 4,
        )
        return torch.stack(losses).sum() / _WORDS_PER_BATCH

    @torch.no_grad()
    def annotate(self, text: Text) -> list[Node]:
        states, nodes = self.words(text.features, text.labels), []
        for start, end in text.document.sentence_spans:
            scores = self.tag(self.context(states[start:end]))
            events = (scores[:, _IS_EVENT].sigmoid() > self.threshold).nonzero()[:, 0].tolist()
            classes = scores[:, _CLASSES].argmax(1).tolist()
            nodes += [Node(start + w, start + w + 1, self.labels[classes[w]]) for w in events]
            if scores[:, _TIMEX_TAGS].argmax(1).any():
                (tags,) = best_tags(scores[None, :, _TIMEX_TAGS].log_softmax(2))
                nodes += [Node(start + a, start + b, TIMEX) for a, b, _ in to_spans(tags)]
        return sorted(nodes)

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Node]]) -> float:
        found = [(gold[text.document.name], self.annotate(text)) for text in texts]
        return pooled_f1([Overlap.of(*map(_extents, pair)) for pair in found])

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Node]], scored: Evaluation
    ) -> list[Metric]:
        """On exact spans, and without the grammar that a timeline adds."""
        found = [(gold[text.document.name], self.annotate(text)) for text in texts]
        rows = []
        for kind in (EVENT, TIMEX):
            own = [[[n for n in _extents(nodes) if n.kind == kind] for nodes in p] for p in found]
            rows.append(scored.row("span_f1", micro_f1([Overlap.of(*pair) for pair in own]), kind))
        return rows


def _extents(nodes: Sequence[Node]) -> list[Node]:
    return [node if node.kind == TIMEX else node._replace(kind=EVENT) for node in nodes]


HEAD = TriggerHead
