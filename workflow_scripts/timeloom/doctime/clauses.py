"""What the grammar around a word says about its time: tense, connective and quotation."""

from collections import defaultdict
from enum import IntEnum
from itertools import groupby

from timeloom.doctime.annotators.corpus import Text

CONNECTIVES = (
    *("", "after", "before", "when", "while", "since", "until", "as", "because", "if"),
    *("following", "during", "by", "on", "in", "for", "of", "from", "at", "that"),
)
_CONNECTIVE_IDS = {word: index for index, word in enumerate(CONNECTIVES)}


class Tense(IntEnum):
    NONE = 0
    PAST = 1
    PRESENT = 2
    PAST_PERFECT = 3
    PRESENT_PERFECT = 4
    FUTURE = 5
    MODAL = 6
    INFINITIVE = 7
    GERUND = 8
    PARTICIPLE = 9


_TENSES = {
    "VBD": Tense.PAST,
    "VBP": Tense.PRESENT,
    "VBZ": Tense.PRESENT,
    "MD": Tense.MODAL,
    "TO": Tense.INFINITIVE,
    "VB": Tense.INFINITIVE,
    "VBG": Tense.GERUND,
    "VBN": Tense.PARTICIPLE,
}


class Clauses:
    def __init__(self, text: Text) -> None:
        self._tokens = text.tokens
        self._dependents = defaultdict(list)
        for word, token in enumerate(text.tokens):
            self._dependents[token.head].append(word)
        self.quoted = _quoted(text.document.words, text.document.paragraph_of)

    def tense(self, word: int) -> Tense:
        """That of the verb group, which its first auxiliary carries."""
        auxiliaries = self.below(word, ("aux", "auxpass"))
        first = self._tokens[min([word, *auxiliaries])]
        tense = _TENSES.get(first.tag, Tense.NONE)
        if tense == Tense.MODAL and first.lemma in ("will", "shall"):
            return Tense.FUTURE
        if auxiliaries and first.lemma == "have" and tense in (Tense.PAST, Tense.PRESENT):
            return Tense.PAST_PERFECT if tense == Tense.PAST else Tense.PRESENT_PERFECT
        return tense

    def connective(self, word: int) -> int:
        """The position in CONNECTIVES of the word that brings in this clause or phrase."""
        token, options = self._tokens[word], self.below(word, ("mark", "advmod"))
        if token.dependency in ("pobj", "pcomp"):
            options.append(token.head)
        return max((_CONNECTIVE_IDS.get(self._tokens[w].lemma, 0) for w in options), default=0)

    def below(self, word: int, dependencies: tuple[str, ...]) -> list[int]:
        return [w for w in self._dependents[word] if self._tokens[w].dependency in dependencies]


def _quoted(words: list[str], paragraph_of: list[int]) -> list[bool]:
    """A quotation that is never closed ends with its paragraph."""
    inside = []
    for _, paragraph in groupby(range(len(words)), paragraph_of.__getitem__):
        marks = 0
        for word in paragraph:
            marks += words[word] in ('"', "“", "”")
            inside.append(marks % 2 == 1)
    return inside
