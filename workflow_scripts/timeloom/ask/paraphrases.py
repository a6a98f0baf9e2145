"""Which wordings people use for the same relation, as learned from public data.

The model is a table of P(property | wording) over Wikidata's properties, estimated by counting. A
wording is a bag of word roots, and is stored only as its hash.
"""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from timeloom.ask.voice import LIGHT_WORDS
from timeloom.ask.words import KIND_NOUNS, content_roots, is_among, tokens_of
from timeloom.storage.models import WEIGHTS

Weights = dict[str, NDArray[np.generic]]

# A word of people's questions counts for a property if it comes this often, and mostly with it.
_LEAST_QUESTIONS, _LEAST_SHARE = 25, 0.6
_LEAST_PROBABILITY = 0.05


def wording_key(text: str) -> int:
    """Return the hash of a wording's telling words, or 0 if it has none."""
    words = (word for word in text.split() if word not in LIGHT_WORDS)
    roots = content_roots(" ".join(word for word in words if not is_among(word, KIND_NOUNS)))
    roots = roots or content_roots(" ".join(word for word in text.split() if word != "which"))
    return zlib.crc32(" ".join(sorted(roots)).encode())


def fit_paraphrases(
    wordings: Iterable[tuple[int, str]], questions: Iterable[tuple[int, str]]
) -> Weights:
    """Estimate the table from (property, text) pairs.

    A question doesn't mark its entity, so its words count singly, and names are too rare to pass.
    """
    counts: dict[int, Counter[int]] = defaultdict(Counter)
    for number, text in wordings:
        counts[wording_key(_plain(text))][number] += 1
    in_questions: dict[int, Counter[int]] = defaultdict(Counter)
    for number, text in questions:
        for key in {wording_key(word) for word in _plain(text).split()}:
            in_questions[key][number] += 1
    for key, properties in in_questions.items():
        [(number, count)] = properties.most_common(1)
        if count >= max(_LEAST_QUESTIONS, _LEAST_SHARE * properties.total()):
            counts[key][number] += 1
    rows = [
        (key, number, count / properties.total())
        for key, properties in sorted(counts.items())
        for number, count in sorted(properties.items())
        if key and count / properties.total() >= _LEAST_PROBABILITY
    ]
    keys, numbers, probabilities = zip(*rows, strict=True)
    return {
        "wordings": np.array(keys, np.uint32),
        "properties": np.array(numbers, np.uint16),
        "probabilities": np.array(probabilities, np.float16),
    }


def paraphrases_of(
    folder: Path, labels: Mapping[str, Iterable[str]]
) -> dict[str, dict[int, float]]:
    """Return, for each label, how likely each wording is to share a property with it."""
    weights = load_file(folder / WEIGHTS)
    wordings, properties = weights["wordings"], weights["properties"]
    probabilities = weights["probabilities"].astype(float)
    found: dict[str, dict[int, float]] = {}
    for label, texts in labels.items():
        own = np.isin(wordings, [wording_key(text) for text in texts])
        shares: dict[int, float] = defaultdict(float)
        for position in np.flatnonzero(np.isin(properties, properties[own])).tolist():
            shares[int(wordings[position])] += probabilities[position]
        found[label] = shares
    return found


def _plain(text: str) -> str:
    return " ".join(token.word for token in tokens_of(text) if token.word != ",")
