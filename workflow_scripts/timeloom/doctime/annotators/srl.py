"""Semantic role labelling: find the predicates, then tag each one's arguments."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from timeloom.config.doctime import Srl
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import Head, equal_length_batches
from timeloom.doctime.annotators.layers import (
    Categories,
    Context,
    feed_forward,
    on_arrays,
)
from timeloom.doctime.inference.roles import PATH_FEATURES, find_roles, path_features
from timeloom.doctime.inference.tagging import to_tags
from timeloom.metrics.overlap import Overlap, micro_f1, pooled_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import PREDICATE, SRL, TEMPORAL, Argument

# The loss has a fixed divisor: a mean would weigh a batch of short sentences like one of long ones.
_TAGS_PER_BATCH = 1000


class Sentence(NamedTuple):
    features: Tensor  # [words, width]
    labels: Tensor  # [words, 2]
    predicates: Tensor  # [predicates]
    paths: Tensor  # [predicates, words, path features]
    tags: Tensor  # [predicates, words]


class SrlHead(Head[Argument, Sentence]):
    layer = SRL
    settings_type = Srl

    def __init__(self, width: int, labels: list[str], settings: Srl) -> None:
        super().__init__(width, labels, settings)
        hidden = settings.hidden
        self.is_predicate = feed_forward(hidden, hidden, 1, settings.dropout)
        self.as_word, self.as_predicate = nn.Linear(hidden, hidden), nn.Linear(hidden, hidden)
        self.paths = Categories(PATH_FEATURES, hidden)
        self.context = Context(hidden, settings.dropout)
        self.tag = feed_forward(hidden, hidden, 2 * len(labels) + 1, 0.0)

    @staticmethod
    def labels_in(gold: Sequence[Argument]) -> list[str]:
        return sorted({argument.role for argument in gold} - {PREDICATE})

    @staticmethod
    def examples(text: Text, gold: Sequence[Argument], labels: list[str]) -> list[Sentence]:
        frames = defaultdict(list)
        for argument in gold:
            frames[argument.predicate].append(argument)
        sentences = []
        for start, end in text.document.sentence_spans:
            predicates = [word for word in range(start, end) if word in frames]
            tag_rows = []
            for predicate in predicates:
                spans = [
                    (argument.start - start, argument.end - start, labels.index(argument.role))
                    for argument in frames[predicate]
                    if argument.role in labels
                ]
                tag_rows.append(to_tags(spans, end - start))
            tags = text.tensor(tag_rows).view(-1, end - start)
            words = text.features[start:end], text.labels[start:end]
            paths = text.tensor(path_features(text, start, end, predicates))
            sentences.append(Sentence(*words, text.tensor(predicates) - start, paths, tags))
        return sentences

    batches = staticmethod(equal_length_batches)

    def loss(self, batch: Sequence[Sentence]) -> Tensor:
        features, labels, predicates, paths, tags = zip(*batch, strict=True)
        states = self.words(torch.stack(features), torch.stack(labels))
        sentences = torch.cat(
            [torch.full_like(positions, row) for row, positions in enumerate(predicates)]
        )
        logits = self.is_predicate(states).squeeze(2)
        is_predicate = torch.zeros_like(logits)
        is_predicate[sentences, torch.cat(predicates)] = 1
        loss = functional.binary_cross_entropy_with_logits(logits, is_predicate, reduction="sum")
        if len(sentences):
            scores = self._tag_scores(states, sentences, torch.cat(predicates), torch.cat(paths))
            gold = torch.cat(tags).flatten()
            loss = loss + functional.cross_entropy(scores.flatten(0, 1), gold, reduction="sum")
        return loss / _TAGS_PER_BATCH

    def score_predicates(self, features: Tensor, labels: Tensor) -> Tensor:
        """[words, width], [words, 2] → [words]: above zero for a predicate."""
        logits: Tensor = self.is_predicate(self.words(features, labels))[:, 0]
        return logits

    def score_roles(
        self, features: Tensor, labels: Tensor, predicates: Tensor, paths: Tensor
    ) -> Tensor:
        """Score one sentence's tags for each of its predicates, as [predicates, words, tags]."""
        states = self.words(features, labels)[None]
        return self._tag_scores(states, torch.zeros_like(predicates), predicates, paths)

    def annotate(self, text: Text, predicates: set[int] | None = None) -> list[Argument]:
        """Return the arguments of `predicates`, or by default of those that the head finds."""
        networks = on_arrays(self.score_predicates, self), on_arrays(self.score_roles, self)
        return find_roles(*networks, text, text.features, self.labels, predicates)

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Argument]]) -> float:
        return pooled_f1(
            [role_overlap(gold[text.document.name], self.annotate(text)) for text in texts]
        )

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Argument]], evaluation: Evaluation
    ) -> list[Metric]:
        """The default variant finds its own predicates, as it does for DocTime."""
        gold_arguments = [gold[text.document.name] for text in texts]
        end_to_end = [self.annotate(text) for text in texts]
        on_gold_predicates = [
            self.annotate(text, _predicates(arguments))
            for text, arguments in zip(texts, gold_arguments, strict=True)
        ]
        predicate_overlaps = [
            Overlap.of(_predicates(expected), _predicates(predicted))
            for expected, predicted in zip(gold_arguments, end_to_end, strict=True)
        ]
        rows = [evaluation.row("predicate_f1", micro_f1(predicate_overlaps))]
        variants = {"default": end_to_end, "gold_predicates": on_gold_predicates}
        for variant, predicted in variants.items():
            for role in (None, TEMPORAL):
                overlaps = [
                    role_overlap(*pair, role)
                    for pair in zip(gold_arguments, predicted, strict=True)
                ]
                of_variant = evaluation._replace(variant=variant)
                rows.append(of_variant.row("span_f1", micro_f1(overlaps), role or "all"))
        return rows

    def _tag_scores(
        self, states: Tensor, sentences: Tensor, predicates: Tensor, paths: Tensor
    ) -> Tensor:
        """Score the BIO tags of each predicate's sentence, as [predicates, words, tags].

        `states` is [sentences, words, hidden]. `sentences` and `predicates` are [predicates], and
        locate each predicate in `states`.
        """
        words = self.as_word(states).index_select(0, sentences)
        predicate = self.as_predicate(states[sentences, predicates]).unsqueeze(1)
        scores: Tensor = self.tag(self.context(words + predicate + self.paths(paths)))
        return scores


def _predicates(arguments: Sequence[Argument]) -> set[int]:
    return {argument.predicate for argument in arguments}


def role_overlap(
    gold: Sequence[Argument], predicted: Sequence[Argument], role: str | None = None
) -> Overlap:
    """Compare the arguments with `role`, or by default all but the predicate's own words."""

    def is_scored(argument: Argument) -> bool:
        return argument.role == role if role else argument.role not in (PREDICATE, f"C-{PREDICATE}")

    return Overlap.of(
        (argument for argument in gold if is_scored(argument)),
        (argument for argument in predicted if is_scored(argument)),
    )


HEAD = SrlHead
