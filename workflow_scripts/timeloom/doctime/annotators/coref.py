"""Coreference: find the words that head a mention, grow each into a span, link the spans."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from scorch.scores import b_cubed, ceaf_e, muc
from torch import Tensor, nn
from torch.nn import functional

from timeloom.config.doctime import Coref
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import Head
from timeloom.doctime.annotators.layers import (
    Categories,
    PairScorer,
    distance_bucket,
    feed_forward,
    on_arrays,
    span_means,
)
from timeloom.doctime.inference.arrays import DISTANCES
from timeloom.doctime.inference.coreference import (
    describe_mentions,
    find_coreference,
    subtree_bounds,
)
from timeloom.metrics.table import Estimate, Evaluation, Metric
from timeloom.nlp.annotations import COREF, Mention

# How far a mention may reach from its head word.
_WORDS_BEFORE, _WORDS_AFTER = 12, 40
# The distances in mentions and in sentences, the same head lemma, the same words, and overlap.
_PAIR_FEATURES = (DISTANCES, DISTANCES, 2, 2, 2)
_ANTECEDENT_LOSS_WEIGHT = 2
_MEASURES = {"muc_f1": muc, "b_cubed_f1": b_cubed, "ceaf_e_f1": ceaf_e}


class Example(NamedTuple):
    """One document's gold mentions. The tensors are [mentions], in the order of the head words."""

    text: Text
    heads: Tensor
    starts: Tensor
    ends: Tensor
    clusters: Tensor


class CorefHead(Head[Mention, Example]):
    layer = COREF
    settings_type = Coref

    def __init__(self, width: int, labels: list[str], settings: Coref) -> None:
        super().__init__(width, labels, settings)
        hidden, self.settings = settings.hidden, settings
        self.heads_mention = feed_forward(hidden, hidden, 1, settings.dropout)
        self.edges = PairScorer(hidden, hidden // 4, (DISTANCES, 2, 2), 2)
        self.mention = feed_forward(3 * hidden, hidden, hidden, settings.dropout)
        self.coarse = nn.Linear(hidden, hidden)
        self.coarse_features = Categories(_PAIR_FEATURES, 1)
        self.fine = PairScorer(hidden, hidden // 2, _PAIR_FEATURES, 1)

    @staticmethod
    def examples(text: Text, gold: Sequence[Mention], labels: list[str]) -> list[Example]:
        """Of the mentions that share a head word, keep the shortest that corefers with another."""
        cluster_sizes = Counter(mention.cluster for mention in gold)
        worst_first = sorted(
            gold,
            key=lambda mention: (cluster_sizes[mention.cluster] > 1, mention.start - mention.end),
        )
        by_head = {text.head_of(mention.start, mention.end): mention for mention in worst_first}
        rows = [
            (head, mention.start, mention.end, mention.cluster)
            for head, mention in sorted(by_head.items())
        ]
        return [Example(text, *text.tensor(rows).T)] if rows else []

    def loss(self, batch: Sequence[Example]) -> Tensor:
        return torch.stack([self._document_loss(*example) for example in batch]).mean()

    def _document_loss(
        self, text: Text, heads: Tensor, starts: Tensor, ends: Tensor, clusters: Tensor
    ) -> Tensor:
        states = self.words(text.features, text.labels)
        logits = self.heads_mention(states).squeeze(1)
        is_head = torch.zeros_like(logits).index_fill(0, heads, 1)
        loss = functional.binary_cross_entropy_with_logits(logits, is_head, reduction="sum")
        words, boundary_scores = self._boundary_scores(
            states, heads, text.sentence_of, text.tensor(subtree_bounds(text))
        )
        for scores, boundary in zip(boundary_scores, (starts, ends - 1), strict=True):
            is_boundary = (words == boundary[:, None]) & scores.isfinite()
            loss = loss - scores.log_softmax(1)[is_boundary].sum()
        spans = torch.stack([heads, starts, ends], dim=1).tolist()
        described = text.tensor(describe_mentions(text, spans))
        antecedents, scores = self._antecedent_scores(states, described)
        is_gold = (clusters[antecedents] == clusters[:, None]) & scores.isfinite()
        is_gold[:, 0] = ~is_gold[:, 1:].any(1)
        gold_scores = scores.masked_fill(~is_gold, -torch.inf)
        antecedent_loss = (scores.logsumexp(1) - gold_scores.logsumexp(1)).sum()
        total: Tensor = (loss + _ANTECEDENT_LOSS_WEIGHT * antecedent_loss) / len(heads)
        return total

    def find_mentions(
        self, features: Tensor, labels: Tensor, sentences: Tensor, subtrees: Tensor
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return the words' states, and the head, start and end of each mention."""
        states = self.words(features, labels)
        heads = (self.heads_mention(states)[:, 0] > 0).nonzero()[:, 0]
        words, boundary_scores = self._boundary_scores(states, heads, sentences, subtrees)
        starts, lasts = (_best_in_each_row(words, scores) for scores in boundary_scores)
        return states, heads, starts, lasts + 1

    def find_antecedents(self, states: Tensor, mentions: Tensor) -> Tensor:
        """[words, hidden], [mentions, 6] → [mentions]. A mention without one points at itself."""
        return _best_in_each_row(*self._antecedent_scores(states, mentions))

    def annotate(self, text: Text) -> list[Mention]:
        """Return the mentions that corefer with at least one other."""
        networks = on_arrays(self.find_mentions, self), on_arrays(self.find_antecedents, self)
        return find_coreference(*networks, text, text.features, self.settings.window)

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Mention]]) -> float:
        by_document = [
            conll_scores([gold[text.document.name]], [self.annotate(text)]) for text in texts
        ]
        return float(np.mean([scores["conll_f1"] for scores in by_document]))

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Mention]], evaluation: Evaluation
    ) -> list[Metric]:
        gold_mentions = [gold[text.document.name] for text in texts]
        values = conll_scores(gold_mentions, [self.annotate(text) for text in texts])
        return [
            evaluation.row(metric, Estimate(value, None, None, len(texts)))
            for metric, value in values.items()
        ]

    def _boundary_scores(
        self, states: Tensor, heads: Tensor, sentences: Tensor, subtrees: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        """Return the words around each head, and their scores as its mention's first and last word.

        All three are [mentions, offsets].
        """
        offsets = torch.arange(-_WORDS_BEFORE, _WORDS_AFTER + 1, device=heads.device)
        words = heads[:, None] + offsets
        wrapped = words % states.shape[0]
        legal = (wrapped == words) & (sentences[wrapped] == sentences[heads][:, None])
        rows, columns = legal.nonzero().unbind(1)
        head_words, boundaries = heads[rows], words[rows, columns]
        subtree_firsts, subtree_lasts = subtrees.unbind(1)
        features = [
            distance_bucket(offsets[columns]),
            (boundaries == subtree_firsts[head_words]).long(),
            (boundaries == subtree_lasts[head_words]).long(),
        ]
        pairs = self.edges(states, head_words, boundaries, torch.stack(features, dim=1))
        scores = states.new_full((*words.shape, 2), -torch.inf).index_put((rows, columns), pairs)
        as_first = scores[..., 0].masked_fill(offsets > 0, -torch.inf)
        as_last = scores[..., 1].masked_fill(offsets < 0, -torch.inf)
        return words, [as_first, as_last]

    def _antecedent_scores(self, states: Tensor, described: Tensor) -> tuple[Tensor, Tensor]:
        """Return each mention's candidate antecedents and their scores, found coarse to fine.

        Both are [mentions, 1 + antecedents]. Column 0 is the mention itself, which stands for
        having no antecedent.
        """
        heads, starts, ends, sentences, lemmas, strings = described.unbind(1)
        parts = states[heads], states[starts], span_means(states, starts, ends)
        mentions = self.mention(torch.cat(parts, dim=1))
        anaphors = torch.arange(heads.shape[0], device=heads.device)[:, None]
        earlier = anaphors - torch.arange(1, self.settings.window + 1, device=heads.device)
        legal, earlier = earlier >= 0, earlier.clamp(min=0)
        features = torch.stack(
            [
                distance_bucket(anaphors - earlier),
                distance_bucket(sentences[anaphors] - sentences[earlier]),
                (lemmas[anaphors] == lemmas[earlier]).long(),
                (strings[anaphors] == strings[earlier]).long(),
                (starts[anaphors] < ends[earlier]).long(),
            ],
            dim=2,
        )
        products = (self.coarse(mentions) @ mentions.T).gather(1, earlier)
        coarse = products / self.settings.hidden**0.5 + self.coarse_features(features)[..., 0]
        shortlist_size = min(self.settings.antecedents, self.settings.window)
        coarse, best_columns = coarse.masked_fill(~legal, -torch.inf).topk(shortlist_size, dim=1)
        shortlist = earlier.gather(1, best_columns)
        children = anaphors.expand_as(best_columns).flatten()
        fine = self.fine(
            mentions, children, shortlist.flatten(), features[anaphors, best_columns].flatten(0, 1)
        )
        scores = functional.pad(coarse + fine.view_as(coarse), (1, 0))
        return torch.cat([anaphors, shortlist], dim=1), scores


def conll_scores(
    gold: Sequence[Sequence[Mention]], predicted: Sequence[Sequence[Mention]]
) -> dict[str, float]:
    """Return MUC, B³, CEAF-e and their mean, as in CoNLL-2012.

    They are pooled over the documents, on exact spans and without singletons.
    """
    key, response = _clusters(gold), _clusters(predicted)
    scores = {
        name: float(measure(key, response)[2]) if key and response else 0.0
        for name, measure in _MEASURES.items()
    }
    return {"conll_f1": float(np.mean(list(scores.values()))), **scores}


def _clusters(documents: Sequence[Sequence[Mention]]) -> list[set[tuple[int, int, int]]]:
    clusters = defaultdict(set)
    for document, mentions in enumerate(documents):
        for mention in mentions:
            clusters[document, mention.cluster].add((document, mention.start, mention.end))
    return [cluster for cluster in clusters.values() if len(cluster) > 1]


def _best_in_each_row(choices: Tensor, scores: Tensor) -> Tensor:
    """[rows, columns], [rows, columns] → [rows]: the choice with the highest score."""
    return choices.gather(1, scores.argmax(1, keepdim=True))[:, 0]


HEAD = CorefHead
