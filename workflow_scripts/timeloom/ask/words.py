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

CARDINALS = {
    word: number
    for number, word in enumerate(
        "one two three four five six seven eight nine ten eleven twelve".split(),  # noqa: SIM905
        1,
    )
} | {"fifteen": 15, "twenty": 20, "thirty": 30, "fifty": 50}
ORDINALS = {
    word: number
    for words in (
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
        "1st 2nd 3rd 4th 5th 6th 7th 8th 9th 10th 11th 12th",
    )
    for number, word in enumerate(words.split(), 1)
}
PERSON_NOUNS = frozenset(
    """
    person persons people individual executive officer official employee staff player politician
    minister leader holder student scientist researcher worker member author
    """.split()  # noqa: SIM905
)
BODY_NOUNS = frozenset(
    """
    company companies firm business businesses startup organization organisation institution
    employer club team side party parties school university universities college agency agencies
    body bodies department
    """.split()  # noqa: SIM905
)
# Nouns that stand for a party, and never for an act.
KIND_NOUNS = (
    PERSON_NOUNS
    | BODY_NOUNS
    | frozenset(
        """
    one actor entity entities name country countries nation state group target victim place city
    cities town location thing
    """.split()  # noqa: SIM905
    )
)

# Words of the grammar that a dictionary may lack, and that are never a part of a description.
OPERATOR_WORDS = frozenset(
    """
    per each either else successor successors predecessor predecessors longest shortest deadliest
    bloodiest costliest priciest cheapest biggest largest smallest fewest top current total average
    previous altogether besides whilst alongside penultimate incumbent annually
    """.split()  # noqa: SIM905
).union(CARDINALS, ORDINALS)

_IRREGULAR = dict(
    pair.split(":")
    for pair in """
    bought:buy sold:sell built:build met:meet won:win paid:pay sent:send lent:lend laid:lay led:lead
    fought:fight taught:teach sought:seek struck:strike shot:shoot wrote:write written:write
    gave:give given:give took:take taken:take made:make held:hold ran:run flew:fly flown:fly
    beaten:beat spoke:speak stole:steal stolen:steal sued:sue sues:sue suing:sue died:die
    withdrew:withdraw withdrawn:withdraw lost:lose
    """.split()  # noqa: SIM905
)
_ENDING = re.compile(r"(?<=...)(?:ations?|at(?:e[ds]?|ing)|ions?|ments?|ing|ied|ies|ed|es|s|e|y)$")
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
        word, stem, capital = _forms_of(match[0])
        if word == "t" and _NOT.match(text, max(0, match.start() - 2)):
            word = stem = "not"
            tokens[-1] = tokens[-1]._replace(word=tokens[-1].word.removesuffix("n"))
        if word != "?":
            tokens.append(Token(*match.span(), word, stem, capital))
    return tokens


@functools.lru_cache(maxsize=100_000)
def _forms_of(written: str) -> tuple[str, str, bool]:
    word = written.lower().replace("’", "'")
    return word, stem_of(word), written != written.lower() and word not in ("'s", "i")


@functools.lru_cache(maxsize=100_000)
def root(word: str) -> str:
    """Strip a word's ending crudely, so that "deport", "deported" and "deportation" agree."""
    return re.sub(r"(.)\1$", r"\1", _ENDING.sub("", _IRREGULAR.get(word, word))).replace("is", "iz")


@functools.lru_cache(maxsize=100_000)
def content_roots(clause: str) -> frozenset[str]:
    """Return the roots of a clause's words, without function words and the parties x and y."""
    words = (word for word in clause.split() if word not in FUNCTION_WORDS)
    return frozenset(root(word) for word in words if word not in ("x", "y"))


def is_among(noun: str, nouns: frozenset[str]) -> bool:
    """Tell whether a noun, or its singular, is one of these."""
    return noun in nouns or noun.removesuffix("s") in nouns
