"""Finding events, with their TimeML classes, and the extents of time expressions."""

import math
from collections.abc import Sequence

import numpy as np

from timeloom.corpora.tdg import TIMEX
from timeloom.doctime.inference.arrays import Network, Vectors
from timeloom.doctime.inference.tagging import best_tags, to_spans
from timeloom.nlp.annotations import Node
from timeloom.nlp.parsed import Parsed

# The columns of a word's scores: whether it is an event, its BIO tags as a timex, and its classes.
IS_EVENT, TIMEX_TAGS, CLASSES = 0, slice(1, 4), slice(4, None)


def find_triggers(
    score_sentence: Network,
    parsed: Parsed,
    vectors: Vectors,
    classes: Sequence[str],
    threshold: float,
) -> list[Node]:
    """`threshold` is the lowest probability that counts as an event."""
    lowest = math.log(threshold) if threshold else -math.inf
    nodes = []
    for start, end in parsed.document.sentence_spans:
        (scores,) = score_sentence(vectors[start:end], parsed.label_ids[start:end])
        log_probabilities = -np.logaddexp(0, -scores[:, IS_EVENT])
        for word in np.flatnonzero(log_probabilities > lowest).tolist():
            event_class = classes[scores[word, CLASSES].argmax()]
            nodes.append(Node(start + word, start + word + 1, event_class))
        (tags,) = best_tags(scores[None, :, TIMEX_TAGS])
        nodes += [Node(start + first, start + stop, TIMEX) for first, stop, _ in to_spans(tags)]
    return sorted(nodes)
