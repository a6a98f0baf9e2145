"""Scoring facts as CaRB does (Bhardwaj, Aggarwal and Mausam, 2019), by their words."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from timeloom.corpora.carb import Extraction
from timeloom.metrics.table import Evaluation, Metric, bootstrap
from timeloom.nlp.segmentation import english
from timeloom.timeline.facts import Triple

_FORMS_OF_BE = {"be", "is", "am", "are", "was", "were", "been", "being"}
# With these, the speaker may come before or after the speech.
_SPEECH_VERBS = ("said", "says", "told", "added", "adds")


class Credit(NamedTuple):
    """One sentence's sums of precision and of recall, and the numbers of tuples they are out of."""

    precision: float
    predicted: int
    recall: float
    gold: int


def as_extraction(triple: Triple, verb: str, lemma: str) -> Extraction:
    """Words a fact as CaRB would: with the verb as it is written, and split into words."""
    subject, relation, target = triple
    first, *rest = relation.split()
    relation = " ".join([verb if first == lemma != "be" else first, *rest])
    parties = [party for party in (subject, target) if party]
    words = ([token.text for token in english().tokenizer(party)] for party in parties)
    return Extraction(relation, tuple(map(" ".join, words)))


def credit(gold: Sequence[Extraction], predicted: Sequence[Extraction]) -> Credit:
    """Any prediction may recall a gold tuple, but precision pairs them one to one, best first."""
    scores = np.array([[match(g, p) for p in predicted] for g in gold])
    scores = scores.reshape(len(gold), len(predicted), 2)
    recall = scores[..., 1].max(axis=1, initial=0).sum()
    precision, unpaired = 0.0, scores[..., 0]
    while unpaired.size:
        row, column = np.unravel_index(unpaired.argmax(), unpaired.shape)
        precision += unpaired[row, column]
        unpaired = np.delete(np.delete(unpaired, row, axis=0), column, axis=1)
    return Credit(float(precision), len(predicted), float(recall), len(gold))


def match(gold: Extraction, predicted: Extraction) -> tuple[float, float]:
    """Returns the precision and recall of the words. All arguments after the first count as one."""
    expected, found = _binary(gold), _binary(predicted)
    scores = [_word_scores(expected, found)]
    if len(found) == 3 and any(verb in gold.relation for verb in _SPEECH_VERBS):
        scores.append(_word_scores(expected, [found[0], found[2], found[1]]))
    return max(scores)


def score_facts(credits: Sequence[Credit], evaluation: Evaluation) -> list[Metric]:
    """The intervals come from resampling sentences."""
    measures = {"precision": _precision, "recall": _recall, "f1": _f1}
    return [evaluation.row(name, bootstrap(credits, measure)) for name, measure in measures.items()]


def _binary(extraction: Extraction) -> list[list[str]]:
    parts = [extraction.relation, *extraction.arguments[:1]]
    parts += [" ".join(extraction.arguments[1:])] * (len(extraction.arguments) > 1)
    return [part.split() for part in parts]


def _word_scores(gold: list[list[str]], predicted: list[list[str]]) -> tuple[float, float]:
    """Both are the words of the relation, then those of each argument."""
    shared = [(Counter(g) & Counter(p)).total() for g, p in zip(gold, predicted, strict=False)]
    has_spare_be = predicted[0].count("be") > gold[0].count("be")
    shared[0] += has_spare_be and not _FORMS_OF_BE.isdisjoint(gold[0])
    if not shared[0] or len(predicted) < len(gold):
        return 0, 0
    return sum(shared) / sum(map(len, predicted[: len(gold)])), sum(shared) / sum(map(len, gold))


def _precision(means: NDArray[np.float64]) -> float:
    return float(means[0] / means[1]) if means[1] else 0.0


def _recall(means: NDArray[np.float64]) -> float:
    return float(means[2] / means[3])


def _f1(means: NDArray[np.float64]) -> float:
    precision, recall = _precision(means), _recall(means)
    return 2 * precision * recall / (precision + recall) if recall else 0.0
