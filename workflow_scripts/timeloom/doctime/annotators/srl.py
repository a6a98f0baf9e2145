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
from timeloom.nlp.annotations import SRL, Argument

PREDICATE, TEMPORAL = "V", "ARGM-TMP"
# A fixed divisor: a mean would weigh a batch of three-word sentences like one of long ones.
_TAGS_PER_BATCH = 1000
_HIGHEST_CLIMB = 4
_PATH_FEATURES = (_HIGHEST_CLIMB + 1, len(DEPENDENCIES), len(DEPENDENCIES), 2, DISTANCES)


class Sentence(NamedTuple):
    """[words, width], [words, 2], [predicates], [predicates, words, 5], [predicates, words]."""

    features: Tensor
    labels: Tensor
    predicates: Tensor
    paths: Tensor
    tags: Tensor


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
            spans = (
                [
                    (a.start - start, a.end - start, labels.index(a.role))
                    for a in frames[p]
                    if a.role in labels
                ]
                for p in predicates
            )
            tags = text.tensor([to_tags(own, end - start) for own in spans]).view(-1, end - start)
            words = text.features[start:end], text.labels[start:end]
            paths = _path_features(text, start, end, predicates)
            sentences.append(Sentence(*words, text.tensor(predicates) - start, paths, tags))
        return sentences

    batches = staticmethod(equal_length_batches)

    def loss(self, batch: Sequence[Sentence]) -> Tensor:
        features, labels, predicates, paths, tags = zip(*batch, strict=True)
        states = self.words(torch.stack(features), torch.stack(labels))
        sentences = torch.cat([torch.full_like(own, row) for row, own in enumerate(predicates)])
        logits = self.is_predicate(states).squeeze(2)
        truth = torch.zeros_like(logits)
        truth[sentences, torch.cat(predicates)] = 1
        loss = functional.binary_cross_entropy_with_logits(logits, truth, reduction="sum")
        if len(sentences):
            scores = self._tag_scores(states, sentences, torch.cat(predicates), torch.cat(paths))
            gold = torch.cat(tags).flatten()
            loss = loss + functional.cross_entropy(scores.flatten(0, 1), gold, reduction="sum")
        return loss / _TAGS_PER_BATCH

    @torch.no_grad()
    def annotate(self, text: Text, given: set[int] | None = None) -> list[Argument]:
        """`given` replaces the predicates that the head would find."""
        states = self.words(text.features, text.labels)
        if given is None:
            given = set((self.is_predicate(states) > 0).nonzero()[:, 0].tolist())
        arguments = []
        for start, end in text.document.sentence_spans:
            if predicates := [word for word in range(start, end) if word in given]:
                local, paths = (
                    text.tensor(predicates) - start,
                    _path_features(text, start, end, predicates),
                )
                scores = self._tag_scores(states[None, start:end], 0 * local, local, paths)
                for predicate, tags in zip(
                    predicates, best_tags(scores.log_softmax(2)), strict=True
                ):
                    arguments.append(Argument(predicate, predicate, predicate + 1, PREDICATE))
                    arguments += [
                        Argument(predicate, start + first, start + last, self.labels[label])
                        for first, last, label in to_spans(tags)
                    ]
        return arguments

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Argument]]) -> float:
        return pooled_f1([_overlap(gold[t.document.name], self.annotate(t)) for t in texts])

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Argument]], scored: Evaluation
    ) -> list[Metric]:
        """The default variant finds its own predicates, as it does for DocTime."""
        truths = [gold[text.document.name] for text in texts]
        found = [self.annotate(text) for text in texts]
        given = [self.annotate(t, _predicates(own)) for t, own in zip(texts, truths, strict=True)]
        predicates = map(Overlap.of, map(_predicates, truths), map(_predicates, found))
        rows = [scored.row("predicate_f1", micro_f1(list(predicates)))]
        for variant, predicted in (("default", found), ("gold_predicates", given)):
            for role in (None, TEMPORAL):
                overlaps = [_overlap(*pair, role) for pair in zip(truths, predicted, strict=True)]
                evaluation = scored._replace(variant=variant)
                rows.append(evaluation.row("span_f1", micro_f1(overlaps), role or "all"))
        return rows

    def _tag_scores(
        self, states: Tensor, sentences: Tensor, predicates: Tensor, paths: Tensor
    ) -> Tensor:
        """[sentences, words, hidden] → [predicates, words, tags]."""
        words = self.as_word(states).index_select(0, sentences)
        predicate = self.as_predicate(states[sentences, predicates]).unsqueeze(1)
        scores: Tensor = self.tag(self.context(words + predicate + self.paths(paths)))
        return scores


def _path_features(text: Text, start: int, end: int, predicates: Sequence[int]) -> Tensor:
    """How each word lies to each predicate in the tree. An argument is mostly one whole branch."""
    rows = []
    for predicate in predicates:
        own_path = text.paths[predicate]
        climbs = {ancestor: steps for steps, ancestor in enumerate(own_path)}
        previous = None
        for word in range(start, end):
            below = [node for node in text.paths[word] if node not in climbs]
            branch = below[-1] if below else word
            climb = climbs.get(text.tokens[branch].head if below else word, len(own_path) - 1)
            down = text.dependency_ids[branch] if below else 0
            up = text.dependency_ids[own_path[climb - 1]] if climb else 0
            rows.append(
                (min(climb, _HIGHEST_CLIMB), down, up, branch != previous, word - predicate)
            )
            previous = branch
    features = text.tensor(rows).view(len(predicates), end - start, len(_PATH_FEATURES))
    features[..., -1] = distance_bucket(features[..., -1])
    return features


def _predicates(arguments: Sequence[Argument]) -> set[int]:
    return {argument.predicate for argument in arguments}


def _overlap(
    gold: Sequence[Argument], found: Sequence[Argument], role: str | None = None
) -> Overlap:
    """The predicate's own words are not scored."""

    def counts(argument: Argument) -> bool:
        return argument.role == role if role else argument.role not in (PREDICATE, f"C-{PREDICATE}")

    return Overlap.of((a for a in gold if counts(a)), (a for a in found if counts(a)))


HEAD = SrlHead
