"""Scoring the packed small model on each task's own corpus, from gold words and sentences."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from timeloom.corpora.event_labels import EventLabel
from timeloom.distilled.reader import MODALITIES, MODALITY, POLARITY, Reader
from timeloom.doctime.annotators.coref import conll_scores
from timeloom.doctime.annotators.srl import role_overlap
from timeloom.doctime.inference.arrays import Array
from timeloom.metrics.overlap import Overlap, macro_f1, micro_f1
from timeloom.metrics.table import Estimate, proportion
from timeloom.nlp.annotations import Argument, Edge, Mention, Node
from timeloom.nlp.parsed import Parsed


class Read(NamedTuple):
    parsed: Parsed
    vectors: Array

    @property
    def name(self) -> str:
        return self.parsed.document.name


def read_all(reader: Reader, documents: Sequence[Parsed]) -> list[Read]:
    return list(map(Read, documents, reader.vectors([parsed.document for parsed in documents])))


def score_roles(
    reader: Reader, documents: Sequence[Read], gold: Mapping[str, list[Argument]]
) -> dict[str, Estimate]:
    """The model finds its own predicates."""
    overlaps = [role_overlap(gold[read.name], reader.roles(*read)) for read in documents]
    return {"srl_f1": micro_f1(overlaps)}


def score_coreference(
    reader: Reader, documents: Sequence[Read], gold: Mapping[str, list[Mention]]
) -> dict[str, Estimate]:
    predicted = [reader.coreference(*read) for read in documents]
    scores = conll_scores([gold[read.name] for read in documents], predicted)
    return {"coref_f1": Estimate(scores["conll_f1"], None, None, len(documents))}


def score_graphs(
    reader: Reader,
    documents: Sequence[Read],
    nodes: Mapping[str, list[Node]],
    edges: Mapping[str, list[Edge]],
) -> dict[str, Estimate]:
    overlaps = [
        Overlap.of(edges[read.name], (edge for edge, _ in reader.graph(*read, nodes[read.name])))
        for read in documents
    ]
    return {"graph_f1": macro_f1(overlaps)}


def score_stances(
    reader: Reader, documents: Sequence[Read], gold: Mapping[str, list[EventLabel]]
) -> dict[str, Estimate]:
    right = []
    for read in documents:
        stances = reader.stances(*read)
        for word, modality, polarity, _ in gold[read.name]:
            stance = stances[word]
            right.append(stance.modality == modality and stance.negated == (polarity == "negative"))
    return {"stance_accuracy": proportion(right)}


def score_factuality(
    reader: Reader, documents: Sequence[Read], gold: Mapping[str, dict[int, float]]
) -> dict[str, Estimate]:
    """An event counts as having happened if it is actual and positive.

    The correlation is between the annotators' score and the probability of that stance.
    """
    right, overlaps, probabilities = [], [], []
    scores: list[float] = []
    for read in documents:
        stances, labels = reader.stances(*read), gold[read.name]
        right += [stances[word].happened == (score > 0) for word, score in labels.items()]
        no_facts = [word for word, score in labels.items() if score <= 0]
        overlaps.append(Overlap.of(no_facts, (w for w in labels if not stances[w].happened)))
        events = reader.event_scores(*read)[list(labels)]
        actual, positive = MODALITY.start + MODALITIES.index("actual"), POLARITY.start
        probabilities += np.exp(events[:, actual] + events[:, positive]).tolist()
        scores += labels.values()
    correlation = float(np.corrcoef(probabilities, scores)[0, 1])
    return {
        "factuality_accuracy": proportion(right),
        "no_fact_f1": micro_f1(overlaps),
        "factuality_correlation": Estimate(correlation, None, None, len(scores)),
    }
