"""A name as a set of words, whatever their order, case, accents, number and spelling."""

import functools
import re
import unicodedata

WORD = re.compile(r"['’]s\b|(?:[^\W\d_]\.){2,}|[^\W_]+|[,?]")
# These words may stand inside a name, but they never tell one name from another.
CONNECTORS = frozenset({"of", "the", "'s", "from", "and", "for", "in", "or"})

_QUALIFIED_NAME = re.compile(r".+ \((?P<qualifier>[^()]+)\)")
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
    return "".join(
        char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)
    )


@functools.cache
def stem_of(word: str) -> str:
    """Return the word in lower case, in the singular, in American spelling and without accents."""
    stem = unaccented(word).casefold().replace("’", "'").replace(".", "")
    for pattern, replacement in _PLURAL_OR_BRITISH:
        stem = pattern.sub(replacement, stem)
    return stem


def proper_qualifier(name: str) -> str | None:
    """Return "Texas" for "Paris (Texas)", but None for "Titanic (film)"."""
    match = _QUALIFIED_NAME.fullmatch(name)
    return match["qualifier"] if match and match["qualifier"][0].isupper() else None


def name_words(name: str) -> frozenset[str]:
    """Return the stems of a name's words, without its connectors."""
    return frozenset(map(stem_of, WORD.findall(name))) - CONNECTORS
