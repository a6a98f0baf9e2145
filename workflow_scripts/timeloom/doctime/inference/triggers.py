"""Finding events, with their TimeML classes, and the extents of time expressions."""

from collections.abc import Sequence

import numpy as np

from timeloom.corpora.tdg import TIMEX
from timeloom.doctime.inference.arrays import Array, Network, Vectors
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
    threshold: Array | float,
) -> list[Node]:
    """`threshold` is the lowest probability that counts as an event, for all words or for each."""
    lowest = np.broadcast_to(threshold, len(parsed.tokens))
    nodes = []
    for start, end in parsed.document.sentence_spans:
        (scores,) = score_sentence(vectors[start:end], parsed.label_ids[start:end])
        probabilities = np.exp(-np.logaddexp(0, -scores[:, IS_EVENT]), dtype=np.float64)
        for word in np.flatnonzero(probabilities > lowest[start:end]).tolist():
            event_class = classes[int(scores[word, CLASSES].argmax())]
            nodes.append(Node(start + word, start + word + 1, event_class))
        (tags,) = best_tags(scores[None, :, TIMEX_TAGS])
        nodes += [Node(start + first, start + stop, TIMEX) for first, stop, _ in to_spans(tags)]
    return sorted(nodes)
