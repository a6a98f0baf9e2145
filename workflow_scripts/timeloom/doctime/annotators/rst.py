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
    Context,
    PairScorer,
    distance_bucket,
    feed_forward,
    span_means,
)
from timeloom.doctime.arborescence import best_parents
from timeloom.doctime.inference.arrays import DISTANCES
from timeloom.metrics.overlap import Overlap, micro_f1, pooled_f1
from timeloom.metrics.table import Evaluation, Metric
from timeloom.nlp.annotations import ROOT, RST, Unit
from timeloom.training.segments import log_softmax_by

ROOT_RELATION = "root"
# The baseline gives every unit GUM's most frequent relation.
_BASELINE_RELATION = "elaboration"

# Whether a unit holds the syntactic governor of another is 0 or 1. A pair with ROOT has this.
_WITH_ROOT = 2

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
        starts = text.tensor([unit.start for unit in gold])
        is_start = torch.zeros_like(logits).index_fill(0, starts, 1)
        children, parents, links, relations = self._attachments(text, states, _spans(gold))
        is_gold = parents == text.tensor([unit.parent for unit in gold])[children]
        labels = text.tensor(
            [-1 if unit.parent == ROOT else self.labels.index(unit.relation) for unit in gold]
        )
        relation_loss = functional.cross_entropy(
            relations[is_gold], labels[children[is_gold]], ignore_index=-1, reduction="sum"
        )
        segmentation_loss = functional.binary_cross_entropy_with_logits(
            logits, is_start, reduction="sum"
        )
        return (segmentation_loss + relation_loss - links[is_gold].sum()) / len(gold)

    @torch.no_grad()
    def annotate(self, text: Text, spans: Spans | None = None) -> list[Unit]:
        """Return one tree over the whole text. `spans` replaces the head's own segmentation."""
        states = self.words(text.features, text.labels)
        if spans is None:
            starts = set((self._boundary_logits(states) > 0).nonzero()[:, 0].tolist())
            starts.update(start for start, _ in text.document.sentence_spans)
            spans = list(pairwise([*sorted(starts), len(states)]))
        children, parents, links, relations = self._attachments(text, states, spans)
        root_unit = int(links[parents == ROOT].argmax())
        scores: dict[int, dict[int, float]] = defaultdict(dict)
        relation_of = {}
        columns = [column.tolist() for column in (children, parents, links, relations.argmax(1))]
        for child, parent, link, label in zip(*columns, strict=True):
            # The root unit may attach only to ROOT, and no other unit may.
            if (child == root_unit) == (parent == ROOT):
                scores[child][parent] = link
                relation_of[child, parent] = ROOT_RELATION if parent == ROOT else self.labels[label]
        tree = best_parents(scores)
        return [
            Unit(*span, tree[unit], relation_of[unit, tree[unit]])
            for unit, span in enumerate(spans)
        ]

    def dev_score(self, texts: Sequence[Text], gold: Mapping[str, list[Unit]]) -> float:
        pairs = ((gold[text.document.name], self.annotate(text)) for text in texts)
        return pooled_f1([Overlap.of(_arcs(units), _arcs(predicted)) for units, predicted in pairs])

    def scores(
        self, texts: Sequence[Text], gold: Mapping[str, list[Unit]], evaluation: Evaluation
    ) -> list[Metric]:
        """In the default variant, an arc counts only if both of its units are segmented right."""
        gold_trees = [gold[text.document.name] for text in texts]
        predicted_trees = [self.annotate(text) for text in texts]
        rows = []
        for slice_name in ("all", "inside_sentences"):
            overlaps = []
            for text, gold_tree, tree in zip(texts, gold_trees, predicted_trees, strict=True):
                ignored = set()
                if slice_name == "inside_sentences":
                    ignored = {start for start, _ in text.document.sentence_spans}
                gold_starts = {unit.start for unit in gold_tree} - ignored
                overlaps.append(Overlap.of(gold_starts, {unit.start for unit in tree} - ignored))
            rows.append(evaluation.row("segmentation_f1", micro_f1(overlaps), slice_name))

        on_gold_units = evaluation._replace(variant="gold_units")
        baseline = on_gold_units._replace(system="previous_unit")
        systems = {
            evaluation: predicted_trees,
            on_gold_units: [
                self.annotate(text, _spans(tree))
                for text, tree in zip(texts, gold_trees, strict=True)
            ],
            baseline: [_attach_to_previous(tree) for tree in gold_trees],
        }
        for system, trees in systems.items():
            for metric, field_count in (("attachment_f1", 2), ("relation_f1", 3)):
                overlaps = []
                for gold_tree, tree in zip(gold_trees, trees, strict=True):
                    gold_arcs = {arc[:field_count] for arc in _arcs(gold_tree)}
                    arcs = {arc[:field_count] for arc in _arcs(tree)}
                    overlaps.append(Overlap.of(gold_arcs, arcs))
                rows.append(system.row(metric, micro_f1(overlaps)))
        return rows

    def _boundary_logits(self, states: Tensor) -> Tensor:
        """[words, hidden] → [words]: whether each word begins a unit, given its two neighbours."""
        padded = functional.pad(states, (0, 0, 1, 1))
        logits: Tensor = self.begins_unit(torch.cat([padded[:-2], states, padded[2:]], dim=1))
        return logits.squeeze(1)

    def _attachments(
        self, text: Text, states: Tensor, spans: Spans
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Return each candidate arc's child, parent, log-probability and relation logits.

        The first three are [arcs], and the last is [arcs, labels].
        """
        starts, ends = text.tensor(spans).T
        head_words = [text.head_of(*span) for span in spans]
        heads, governors = text.tensor([(word, text.tokens[word].head) for word in head_words]).T
        parts = span_means(states, starts, ends), states[starts], states[ends - 1], states[heads]
        units = torch.cat([self.context(self.unit(torch.cat(parts, dim=1))), self.root])

        # Offset 0 stands for ROOT.
        offsets = text.tensor(range(-self.window, self.window + 1))
        neighbours = text.tensor(range(len(spans)))[:, None] + offsets
        children, columns = ((neighbours >= 0) & (neighbours < len(spans))).nonzero().T
        others, to_root = neighbours[children, columns], offsets[columns] == 0
        sentences = text.sentence_of[starts]

        def governs(one: Tensor, other: Tensor) -> Tensor:
            inside = (starts[one] <= governors[other]) & (governors[other] < ends[one])
            return inside.long().masked_fill(to_root, _WITH_ROOT)

        distances = (
            distance_bucket(offsets[columns]),
            distance_bucket(sentences[others] - sentences[children]),
        )
        features = torch.stack(
            [*distances, governs(others, children), governs(children, others)], 1
        )
        scores = self.pairs(units, children, others.masked_fill(to_root, len(spans)), features)
        links = log_softmax_by(scores[:, 0], children)
        return children, others.masked_fill(to_root, ROOT), links, scores[:, 1:]


def _spans(units: Sequence[Unit]) -> list[tuple[int, int]]:
    return [(unit.start, unit.end) for unit in units]


def _arcs(units: Sequence[Unit]) -> set[tuple[object, object, str]]:
    """Return each unit's span, its parent's span (None for ROOT) and its relation."""
    spans = _spans(units)
    return {
        (span, None if unit.parent == ROOT else spans[unit.parent], unit.relation)
        for span, unit in zip(spans, units, strict=True)
    }


def _attach_to_previous(units: Sequence[Unit]) -> list[Unit]:
    return [
        Unit(unit.start, unit.end, index - 1, _BASELINE_RELATION if index else ROOT_RELATION)
        for index, unit in enumerate(units)
    ]


HEAD = RstHead
