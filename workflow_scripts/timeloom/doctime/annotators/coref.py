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
    DISTANCES,
    Categories,
    PairScorer,
    distance_bucket,
    feed_forward,
    span_means,
)
from timeloom.metrics.table import Estimate, Evaluation, Metric
from timeloom.nlp.annotations import COREF, Mention

# How far a mention may reach from its head word.
_WORDS_BEFORE, _WORDS_AFTER = 12, 40
_PAIR_FEATURES = (DISTANCES, DISTANCES, 2, 2, 2)
_MEASURES = {"muc_f1": muc, "b_cubed_f1": b_cubed, "ceaf_e_f1": ceaf_e}


class Example(NamedTuple):
    """The last four are [mentions], in the order of the head words."""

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
        """Of mentions that share a head word, the shortest that corefers with another is kept."""
        sizes = Counter(mention.cluster for mention in gold)
        worst_first = sorted(gold, key=lambda m: (sizes[m.cluster] > 1, m.start - m.end))
        by_head = {text.head_of(mention.start, mention.end): mention for mention in worst_first}
        rows = [(head, m.start, m.end, m.cluster) for head, m in sorted(by_head.items())]
        return [Example(text, *text.tensor(rows).T)] if rows else []

    def loss(self, batch: Sequence[Example]) -> Tensor:
        return torch.stack([self._document_loss(*example) for example in batch]).mean()

    def _document_loss(
        self, text: Text, heads: Tensor, starts: Tensor, ends: Tensor, clusters: Tensor
    ) -> Tensor:
        states = self.words(text.features, text.labels)
        logits = self.heads_mention(states).squeeze(1)
        truth = torch.zeros_like(logits).index_fill(0, heads, 1)
        loss = functional.binary_cross_entropy_with_logits(logits, truth, reduction="sum")
        words, edge_scores = self._edge_scores(text, states, heads)
        for scores, edge in zip(edge_scores, (starts, ends - 1), strict=True):
            loss = loss - scores.log_softmax(1)[(words == edge[:, None]) & scores.isfinite()].sum()
        antecedents, scores = self._antecedent_scores(text, states, heads, starts, ends)
        right = (clusters[antecedents] == clusters[:, None]) & scores.isfinite()
        right[:, 0] = ~right[:, 1:].any(1)
        linking = scores.logsumexp(1) - scores.masked_fill(~right, -torch.inf).logsumexp(1)
        total: Tensor = (loss + 2 * linking.sum()) / len(heads)
        return total

    @torch.no_grad()
    def annotate(self, text: Text) -> list[Mention]:
        """Mentions that corefer with no other are left out."""
        states = self.words(text.features, text.labels)
        heads = (self.heads_mention(states) > 0).nonzero()[:, 0]
        if len(heads) < 2:
            return []
        words, edge_scores = self._edge_scores(text, states, heads)
        starts, lasts = (words.gather(1, s.argmax(1, keepdim=True))[:, 0] for s in edge_scores)
        antecedents, scores = self._antecedent_scores(text, states, heads, starts, lasts + 1)
        clusters = list(range(len(heads)))
        for own, best in enumerate(
            antecedents.gather(1, scores.argmax(1, keepdim=True))[:, 0].tolist()
        ):
            clusters[own] = clusters[best]
        spans = dict(
            zip(zip(starts.tolist(), (lasts + 1).tolist(), strict=True), clusters, strict=True)
        )
        sizes = Counter(spans.values())
        return [Mention(own, *span) for span, own in sorted(spans.items()) if sizes[own] > 1]

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Mention]]) -> float:
        each = [conll_scores([gold[t.document.name]], [self.annotate(t)]) for t in texts]
        return float(np.mean([scores["conll_f1"] for scores in each]))

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Mention]], scored: Evaluation
    ) -> list[Metric]:
        truths = [gold[text.document.name] for text in texts]
        values = conll_scores(truths, [self.annotate(text) for text in texts])
        return [
            scored.row(m, Estimate(value, None, None, len(texts))) for m, value in values.items()
        ]

    def _edge_scores(
        self, text: Text, states: Tensor, heads: Tensor
    ) -> tuple[Tensor, list[Tensor]]:
        """[mentions, reach]: the words around each head, and their scores as first and as last."""
        offsets = text.tensor(range(-_WORDS_BEFORE, _WORDS_AFTER + 1))
        words = heads[:, None] + offsets
        inside = words.clamp(0, len(states) - 1)
        legal = (inside == words) & (text.sentence_of[inside] == text.sentence_of[heads, None])
        rows, columns = legal.nonzero().T
        own, other = heads[rows], words[rows, columns]
        left, right = _subtree_edges(text)
        features = [distance_bucket(offsets[columns]), other == left[own], other == right[own]]
        pairs = self.edges(states, own, other, torch.stack(features, dim=1))
        scores = states.new_full((*words.shape, 2), -torch.inf).index_put((rows, columns), pairs)
        as_first = scores[..., 0].masked_fill(offsets > 0, -torch.inf)
        return words, [as_first, scores[..., 1].masked_fill(offsets < 0, -torch.inf)]

    def _antecedent_scores(
        self, text: Text, states: Tensor, heads: Tensor, starts: Tensor, ends: Tensor
    ) -> tuple[Tensor, Tensor]:
        """[mentions, 1 + antecedents]. Column 0 is the mention itself, which means none."""
        parts = states[heads], states[starts], span_means(states, starts, ends)
        mentions = self.mention(torch.cat(parts, dim=1))
        own = text.tensor(range(len(heads)))[:, None]
        earlier = own - text.tensor(range(1, self.settings.window + 1))
        legal, earlier = earlier >= 0, earlier.clamp(min=0)
        lemmas = text.numbered(text.tokens[head].lemma for head in heads.tolist())
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        strings = text.numbered(" ".join(text.document.words[a:b]).lower() for a, b in spans)
        sentence = text.sentence_of[heads]
        features = torch.stack(
            [
                distance_bucket(own - earlier),
                distance_bucket(sentence[own] - sentence[earlier]),
                lemmas[own] == lemmas[earlier],
                strings[own] == strings[earlier],
                starts[own] < ends[earlier],
            ],
            dim=2,
        )
        coarse = (
            _banded_products(self.coarse(mentions), mentions, earlier) / mentions.shape[1] ** 0.5
        )
        coarse = (coarse + self.coarse_features(features)[..., 0]).masked_fill(~legal, -torch.inf)
        coarse, kept = coarse.topk(min(self.settings.antecedents, self.settings.window), dim=1)
        shortlist = earlier.gather(1, kept)
        children = own.expand_as(kept).flatten()
        fine = self.fine(mentions, children, shortlist.flatten(), features[own, kept].flatten(0, 1))
        scores = functional.pad(coarse + fine.view_as(coarse), (1, 0))
        return torch.cat([own, shortlist], dim=1), scores


def conll_scores(
    gold: Sequence[Sequence[Mention]], predicted: Sequence[Sequence[Mention]]
) -> dict[str, float]:
    """Pooled over documents, on exact spans and without singletons, as in CoNLL-2012."""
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


def _banded_products(queries: Tensor, keys: Tensor, earlier: Tensor) -> Tensor:
    """Each query with its own earlier keys, a block of rows at a time to keep the cost linear."""
    window = earlier.shape[1]
    blocks = []
    for start in range(0, len(queries), window):
        first, end = max(0, start - window), start + window
        products = queries[start:end] @ keys[first:end].T
        blocks.append(products.gather(1, earlier[start:end] - first))
    return torch.cat(blocks)


def _subtree_edges(text: Text) -> Tensor:
    """[2, words]: the first and the last word under each word, punctuation aside."""
    edges = [[word, word] for word in range(len(text.tokens))]
    for word, path in enumerate(text.paths):
        if text.tokens[word].dependency != "punct":
            for ancestor in path:
                edges[ancestor] = [min(edges[ancestor][0], word), max(edges[ancestor][1], word)]
    return text.tensor(edges).T


HEAD = CorefHead
