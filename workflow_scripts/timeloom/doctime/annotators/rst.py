"""Discourse parsing: cut the text into units, then attach each to another with a relation."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from timeloom.config.doctime import Rst
from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.annotators.head import Head
from timeloom.doctime.annotators.layers import (
    DISTANCES,
    Context,
    PairScorer,
    distance_bucket,
    feed_forward,
    span_means,
)
from timeloom.doctime.arborescence import best_parents
from timeloom.metrics.overlap import Overlap, micro_f1, pooled_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import ROOT, RST, Unit
from timeloom.training.segments import log_softmax_by

ROOT_RELATION = "root"
# What a parser that reads nothing would say: GUM's most frequent class.
_BASELINE_RELATION = "elaboration"

Spans = Sequence[tuple[int, int]]
Example = tuple[Text, Sequence[Unit]]


class RstHead(Head[Unit, Example]):
    layer = RST
    settings_type = Rst

    def __init__(self, width: int, labels: list[str], settings: Rst) -> None:
        super().__init__(width, labels, settings)
        hidden, self.window = settings.hidden, settings.window
        self.begins_unit = feed_forward(3 * hidden, hidden, 1, settings.dropout)
        self.unit = nn.Linear(4 * hidden, hidden)
        self.context = Context(hidden, settings.dropout)
        self.root = nn.Parameter(torch.zeros(1, hidden))
        self.pairs = PairScorer(hidden, hidden // 2, (DISTANCES, DISTANCES, 3, 3), 1 + len(labels))

    @staticmethod
    def labels_in(gold: Sequence[Unit]) -> list[str]:
        return sorted({unit.relation for unit in gold} - {ROOT_RELATION})

    @staticmethod
    def examples(text: Text, gold: Sequence[Unit], labels: list[str]) -> list[Example]:
        return [(text, gold)]

    def loss(self, batch: Sequence[Example]) -> Tensor:
        return torch.stack([self._document_loss(*example) for example in batch]).mean()

    def _document_loss(self, text: Text, gold: Sequence[Unit]) -> Tensor:
        states = self.words(text.features, text.labels)
        logits = self._boundary_logits(states)
        truth = torch.zeros_like(logits).index_fill(0, text.tensor([u.start for u in gold]), 1)
        children, parents, links, relations = self._attachments(text, states, [u[:2] for u in gold])
        right = parents == text.tensor([unit.parent for unit in gold])[children]
        labels = text.tensor(
            [-1 if u.parent == ROOT else self.labels.index(u.relation) for u in gold]
        )
        targets = labels[children[right]]
        naming = functional.cross_entropy(
            relations[right], targets, ignore_index=-1, reduction="sum"
        )
        cutting = functional.binary_cross_entropy_with_logits(logits, truth, reduction="sum")
        return (cutting + naming - links[right].sum()) / len(gold)

    @torch.no_grad()
    def annotate(self, text: Text, spans: Spans | None = None) -> list[Unit]:
        """One tree over the whole text. `spans` replaces the units that the head would find."""
        states = self.words(text.features, text.labels)
        if spans is None:
            starts = set((self._boundary_logits(states) > 0).nonzero()[:, 0].tolist())
            starts.update(start for start, _ in text.document.sentence_spans)
            spans = list(pairwise([*sorted(starts), len(states)]))
        children, parents, links, relations = self._attachments(text, states, spans)
        top = int(links[parents == ROOT].argmax())
        scores: dict[int, dict[int, float]] = defaultdict(dict)
        names = {}
        for child, parent, link, label in zip(
            *(column.tolist() for column in (children, parents, links, relations.argmax(1))),
            strict=True,
        ):
            if (child == top) == (parent == ROOT):
                scores[child][parent] = link
                names[child, parent] = ROOT_RELATION if parent == ROOT else self.labels[label]
        tree = best_parents(scores)
        return [Unit(*span, tree[unit], names[unit, tree[unit]]) for unit, span in enumerate(spans)]

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Unit]]) -> float:
        pairs = ((gold[text.document.name], self.annotate(text)) for text in texts)
        return pooled_f1([Overlap.of(_arcs(truth), _arcs(found)) for truth, found in pairs])

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Unit]], scored: Evaluation
    ) -> list[Metric]:
        """In the default variant an arc counts only if both of its units are cut right."""
        truths = [gold[text.document.name] for text in texts]
        found = [self.annotate(text) for text in texts]
        rows = []
        for name in ("all", "inside_sentences"):
            overlaps = []
            for text, *both in zip(texts, truths, found, strict=True):
                given = {start for start, _ in text.document.sentence_spans if name != "all"}
                overlaps.append(Overlap.of(*({u.start for u in units} - given for units in both)))
            rows.append(scored.row("segmentation_f1", micro_f1(overlaps), name))
        on_gold = scored._replace(variant="gold_units")
        systems = {
            scored: found,
            on_gold: [
                self.annotate(t, [u[:2] for u in own]) for t, own in zip(texts, truths, strict=True)
            ],
            on_gold._replace(system="previous_unit"): [_previous_unit(own) for own in truths],
        }
        for evaluation, predicted in systems.items():
            for metric, parts in (("attachment_f1", 2), ("relation_f1", 3)):
                overlaps = [
                    Overlap.of(*({arc[:parts] for arc in _arcs(units)} for units in both))
                    for both in zip(truths, predicted, strict=True)
                ]
                rows.append(evaluation.row(metric, micro_f1(overlaps)))
        return rows

    def _boundary_logits(self, states: Tensor) -> Tensor:
        padded = functional.pad(states, (0, 0, 1, 1))
        logits: Tensor = self.begins_unit(torch.cat([padded[:-2], states, padded[2:]], dim=1))
        return logits.squeeze(1)

    def _attachments(
        self, text: Text, states: Tensor, spans: Spans
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """For each candidate arc: child, parent, log-probability, and the relations' logits."""
        starts, ends = text.tensor(spans).T
        head_words = [text.head_of(*span) for span in spans]
        heads, governors = text.tensor([(w, text.tokens[w].head) for w in head_words]).T
        parts = span_means(states, starts, ends), states[starts], states[ends - 1], states[heads]
        units = torch.cat([self.context(self.unit(torch.cat(parts, dim=1))), self.root])

        # Offset 0 stands for ROOT.
        offsets = text.tensor(range(-self.window, self.window + 1))
        reach = text.tensor(range(len(spans)))[:, None] + offsets
        children, column = ((reach >= 0) & (reach < len(spans))).nonzero().T
        others, to_root = reach[children, column], offsets[column] == 0
        sentence = text.sentence_of[starts]

        def governs(one: Tensor, other: Tensor) -> Tensor:
            inside = (starts[one] <= governors[other]) & (governors[other] < ends[one])
            return inside.long().masked_fill(to_root, 2)

        distances = (
            distance_bucket(offsets[column]),
            distance_bucket(sentence[others] - sentence[children]),
        )
        features = torch.stack(
            [*distances, governs(others, children), governs(children, others)], 1
        )
        scores = self.pairs(units, children, others.masked_fill(to_root, len(spans)), features)
        links = log_softmax_by(scores[:, 0], children)
        return children, others.masked_fill(to_root, ROOT), links, scores[:, 1:]


def _arcs(units: Sequence[Unit]) -> set[tuple[object, object, str]]:
    return {(u[:2], None if u.parent == ROOT else units[u.parent][:2], u.relation) for u in units}


def _previous_unit(units: Sequence[Unit]) -> list[Unit]:
    return [
        Unit(unit.start, unit.end, index - 1, _BASELINE_RELATION if index else ROOT_RELATION)
        for index, unit in enumerate(units)
    ]


HEAD = RstHead
