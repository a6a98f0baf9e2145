"""A question's words, and which of them are ordinary."""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

from timeloom.kg.names.words import WORD, stem_of

FUNCTION_WORDS = frozenset(
    """
    , 's a about after against all an and any anybody anyone anything are as at be been before being
    between both but by can could date dates day days did do does during earliest ever exact final
    first following for from had has have he her him his how i if in into is it its know last latest
    list many me month months most name next no not of off often on one onto or our out over please
    prior recently same she show since so some somebody someone something tell than that the their
    them there they this those through till time times to toward towards under until up upon us via
    was we were what when where whether which who whom whose why will with would year years you
    """.split()  # noqa: SIM905
)

_ENDING = re.compile(r"(?<=...)(?:ations?|ions?|ments?|ing|ied|ies|ed|es|s|e|y)$")
_NOT = re.compile(r"n['’]t\b", re.IGNORECASE)


class Token(NamedTuple):
    """A word at its offsets in a question. `word` is in lower case, and names match by `stem`."""

    start: int
    end: int
    word: str
    stem: str
    capital: bool


class Span(NamedTuple):
    """The tokens from `start` up to `end`. An `exact` span is one of an entity's names."""

    start: int
    end: int
    exact: bool = False


@dataclass(frozen=True)
class Vocabulary:
    """The word lists that tell a question's ordinary words from its names.

    `labels` has the word roots of the graph's relations, and `predicates` those of any relation.
    `people` has the stems of nouns like "president". `dictionary` has common English words, `verbs`
    their infinitives, and `phrases` the word pairs in labels that look like an order, such as
    "first aid".
    """

    labels: frozenset[str]
    predicates: frozenset[str]
    people: frozenset[str]
    dictionary: frozenset[str]
    verbs: frozenset[str]
    phrases: frozenset[str]

    def is_ordinary(self, token: Token) -> bool:
        return token.word in FUNCTION_WORDS or root(token.word) in self.predicates


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    for match in WORD.finditer(text):
        word = match[0].lower().replace("’", "'")
        if word == "t" and _NOT.match(text, max(0, match.start() - 2)):
            word = "not"
            tokens[-1] = tokens[-1]._replace(word=tokens[-1].word.removesuffix("n"))
        if word != "?":
            capital = match[0] != match[0].lower() and word not in ("'s", "i")
            tokens.append(Token(*match.span(), word, stem_of(word), capital))
    return tokens


@functools.lru_cache(maxsize=100_000)
def root(word: str) -> str:
    """Strip a word's ending crudely, so that "deport", "deported" and "deportation" agree."""
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", word)).replace("is", "iz")


@functools.lru_cache(maxsize=100_000)
def content_roots(clause: str) -> frozenset[str]:
    """Return the roots of a clause's words, without function words and the parties x and y."""
    words = (word for word in clause.split() if word not in FUNCTION_WORDS)
    return frozenset(root(word) for word in words if word not in ("x", "y"))
