"""Semantic role labelling: find the predicates, then tag each one's arguments."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from timeloom.config.doctime import Srl
from timeloom.doctime.annotators.corpus import DEPENDENCIES, Text
from timeloom.doctime.annotators.head import Head, equal_length_batches
from timeloom.doctime.annotators.layers import (
    DISTANCES,
    Categories,
    Context,
    distance_bucket,
    feed_forward,
)
from timeloom.doctime.annotators.tagging import best_tags, to_spans, to_tags
from timeloom.metrics.overlap import Overlap, micro_f1, pooled_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import PREDICATE, SRL, TEMPORAL, Argument

# The loss has a fixed divisor: a mean would weigh a batch of short sentences like one of long ones.
_TAGS_PER_BATCH = 1000
_HIGHEST_CLIMB = 4
_PATH_FEATURES = (_HIGHEST_CLIMB + 1, len(DEPENDENCIES), len(DEPENDENCIES), 2, DISTANCES)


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
        self.paths = Categories(_PATH_FEATURES, hidden)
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
            paths = _path_features(text, start, end, predicates)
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

    @torch.no_grad()
    def annotate(self, text: Text, predicates: set[int] | None = None) -> list[Argument]:
        """Return the arguments of `predicates`, or by default of those that the head finds."""
        states = self.words(text.features, text.labels)
        if predicates is None:
            predicates = set((self.is_predicate(states) > 0).nonzero()[:, 0].tolist())
        arguments = []
        for start, end in text.document.sentence_spans:
            in_sentence = [word for word in range(start, end) if word in predicates]
            if not in_sentence:
                continue
            positions = text.tensor(in_sentence) - start
            paths = _path_features(text, start, end, in_sentence)
            # This is a batch of one sentence, so every predicate is in sentence 0.
            sentences = torch.zeros_like(positions)
            scores = self._tag_scores(states[None, start:end], sentences, positions, paths)
            for predicate, tags in zip(in_sentence, best_tags(scores.log_softmax(2)), strict=True):
                arguments.append(Argument(predicate, predicate, predicate + 1, PREDICATE))
                arguments += [
                    Argument(predicate, start + span_start, start + span_end, self.labels[label])
                    for span_start, span_end, label in to_spans(tags)
                ]
        return arguments

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Argument]]) -> float:
        return pooled_f1(
            [_overlap(gold[text.document.name], self.annotate(text)) for text in texts]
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
                    _overlap(*pair, role) for pair in zip(gold_arguments, predicted, strict=True)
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


def _path_features(text: Text, start: int, end: int, predicates: Sequence[int]) -> Tensor:
    """Describe the path in the dependency tree from each predicate to each word of its sentence.

    The result is [predicates, words, 5]. The features are the steps up to the lowest common
    ancestor, the label on the way down from it, the label on the way up to it, whether the word
    starts a new branch, and the distance. An argument is usually one whole branch.
    """
    rows = []
    for predicate in predicates:
        predicate_path = text.paths[predicate]
        steps_up_to = {ancestor: steps for steps, ancestor in enumerate(predicate_path)}
        previous_branch = None
        for word in range(start, end):
            below = [node for node in text.paths[word] if node not in steps_up_to]
            if below:
                branch = below[-1]
                ancestor, label_down = text.tokens[branch].head, text.dependency_ids[branch]
            else:
                branch, ancestor, label_down = word, word, 0
            climb = steps_up_to.get(ancestor, len(predicate_path) - 1)
            label_up = text.dependency_ids[predicate_path[climb - 1]] if climb else 0
            is_new_branch, distance = branch != previous_branch, word - predicate
            rows.append((min(climb, _HIGHEST_CLIMB), label_down, label_up, is_new_branch, distance))
            previous_branch = branch
    features = text.tensor(rows).view(len(predicates), end - start, len(_PATH_FEATURES))
    features[..., -1] = distance_bucket(features[..., -1])
    return features


def _predicates(arguments: Sequence[Argument]) -> set[int]:
    return {argument.predicate for argument in arguments}


def _overlap(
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
