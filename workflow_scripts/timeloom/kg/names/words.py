"""A name as a set of words, whatever their order, case, accents, number and spelling."""

import functools
import re
import unicodedata

WORD = re.compile(r"['’]s\b|(?:[^\W\d_]\.){2,}|[^\W_]+|[,?]")
# Words that may stand inside a name without telling it from another.
CONNECTORS = frozenset({"of", "the", "'s", "from", "and", "for", "in", "or"})

_PLURAL_OR_BRITISH = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=..)ies$", "y"),
        (r"(?<=.[^s])s$", ""),
        (r"(?<=...)men$", "man"),
        (r"isation$", "ization"),
        (r"(?<=...)our$", "or"),
        (r"(?<=fen)ce$", "se"),
        (r"(?<=..)tre$", "ter"),
    ]
]


def unaccented(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


@functools.cache
def stem_of(word: str) -> str:
    stem = unaccented(word).casefold().replace("’", "'").replace(".", "")
    for pattern, replacement in _PLURAL_OR_BRITISH:
        stem = pattern.sub(replacement, stem)
    return stem


def name_words(name: str) -> frozenset[str]:
    return frozenset(map(stem_of, WORD.findall(name))) - CONNECTORS
