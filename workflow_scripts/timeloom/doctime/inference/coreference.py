"""Finding the mentions that refer to the same thing, a section of a long document at a time."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np

from timeloom.doctime.inference.arrays import Array, Network, Vectors, integers, numbered
from timeloom.nlp.annotations import Mention
from timeloom.nlp.parsed import Parsed

_WORDS_AT_ONCE = 2000
_MENTIONS_AT_ONCE = 600
# The columns of `describe_mentions` that are positions of words: the head, the start and the end.
_POSITIONS = slice(0, 3)


def find_coreference(
    find_mentions: Network, find_antecedents: Network, parsed: Parsed, vectors: Vectors, window: int
) -> list[Mention]:
    """Return the mentions that corefer with another. An antecedent is among the last `window`."""
    sentences, subtrees = integers(parsed.document.sentence_of), subtree_bounds(parsed)
    section_states, spans = [], []
    for _, group in groupby(parsed.document.sentence_spans, lambda span: span[0] // _WORDS_AT_ONCE):
        sentence_spans = list(group)
        words = slice(sentence_spans[0][0], sentence_spans[-1][1])
        states, *positions = find_mentions(
            vectors[words], parsed.label_ids[words], sentences[words], subtrees[words] - words.start
        )
        section_states.append(states)
        spans += (np.column_stack(positions) + words.start).tolist()
    if len(spans) < 2:
        return []
    states, described = np.concatenate(section_states), describe_mentions(parsed, spans)
    clusters: list[int] = []
    for first in range(0, len(spans), _MENTIONS_AT_ONCE):
        earliest = max(0, first - window)
        block = described[earliest : first + _MENTIONS_AT_ONCE].copy()
        words = slice(block[:, _POSITIONS].min(), block[:, _POSITIONS].max())
        block[:, _POSITIONS] -= words.start
        (antecedents,) = find_antecedents(states[words], block)
        for antecedent in (antecedents[first - earliest :] + earliest).tolist():
            clusters.append(clusters[antecedent] if antecedent < len(clusters) else antecedent)
    cluster_of_span = {
        (start, end): cluster for (_, start, end), cluster in zip(spans, clusters, strict=True)
    }
    cluster_sizes = Counter(cluster_of_span.values())
    return [
        Mention(cluster, start, end)
        for (start, end), cluster in sorted(cluster_of_span.items())
        if cluster_sizes[cluster] > 1
    ]


def describe_mentions(parsed: Parsed, spans: Sequence[Sequence[int]]) -> Array:
    """[mentions, 6]: each span's head, start and end, then its sentence, lemma and wording."""
    document = parsed.document
    sentences = [document.sentence_of[head] for head, _, _ in spans]
    lemmas = numbered(parsed.tokens[head].lemma for head, _, _ in spans)
    wordings = numbered(" ".join(document.words[start:end]).lower() for _, start, end in spans)
    return np.column_stack([integers(spans), sentences, lemmas, wordings])


def subtree_bounds(parsed: Parsed) -> Array:
    """[words, 2]: the first and the last word under each word, punctuation aside."""
    firsts, lasts = list(range(len(parsed.tokens))), list(range(len(parsed.tokens)))
    for word, path in enumerate(parsed.paths):
        if parsed.tokens[word].dependency != "punct":
            for ancestor in path:
                if word < firsts[ancestor]:
                    firsts[ancestor] = word
                elif word > lasts[ancestor]:
                    lasts[ancestor] = word
    return integers([firsts, lasts]).T
