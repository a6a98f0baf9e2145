"""What the grammar around a word says about its time: tense, connective and quotation."""

from collections import defaultdict
from enum import IntEnum
from itertools import groupby

from timeloom.nlp.parsed import Parsed

CONNECTIVES = (
    *("", "after", "before", "when", "while", "since", "until", "as", "because", "if"),
    *("following", "during", "by", "on", "in", "for", "of", "from", "at", "that"),
)
_CONNECTIVE_IDS = {word: index for index, word in enumerate(CONNECTIVES)}
_QUOTATION_MARKS = ('"', "“", "”")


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
    """The tense and connective of any word's clause. `quoted` says which words are in quotes."""

    def __init__(self, text: Parsed) -> None:
        self._tokens = text.tokens
        self._dependents = defaultdict(list)
        for word, token in enumerate(text.tokens):
            self._dependents[token.head].append(word)
        self.quoted = _quoted(text.document.words, text.document.paragraph_of)

    def tense(self, word: int) -> Tense:
        """Return the tense of the word's verb group, which the first auxiliary carries."""
        auxiliaries = self.below(word, ("aux", "auxpass"))
        first = self._tokens[min([word, *auxiliaries])]
        tense = _TENSES.get(first.tag, Tense.NONE)
        if tense == Tense.MODAL and first.lemma in ("will", "shall"):
            return Tense.FUTURE
        if auxiliaries and first.lemma == "have" and tense in (Tense.PAST, Tense.PRESENT):
            return Tense.PAST_PERFECT if tense == Tense.PAST else Tense.PRESENT_PERFECT
        return tense

    def connective(self, word: int) -> int:
        """Return the index in CONNECTIVES of the word that introduces this clause or phrase."""
        token, introducers = self._tokens[word], self.below(word, ("mark", "advmod"))
        if token.dependency in ("pobj", "pcomp"):
            introducers.append(token.head)
        lemmas = [self._tokens[introducer].lemma for introducer in introducers]
        return max((_CONNECTIVE_IDS.get(lemma, 0) for lemma in lemmas), default=0)

    def below(self, word: int, dependencies: tuple[str, ...]) -> list[int]:
        """Return the word's direct dependents that have one of the dependency labels."""
        return [
            dependent
            for dependent in self._dependents[word]
            if self._tokens[dependent].dependency in dependencies
        ]


def _quoted(words: list[str], paragraph_of: list[int]) -> list[bool]:
    """Say of each word whether it is quoted. An unclosed quotation ends with its paragraph."""
    quoted = []
    for _, paragraph in groupby(range(len(words)), paragraph_of.__getitem__):
        in_quotation = False
        for word in paragraph:
            if words[word] in _QUOTATION_MARKS:
                in_quotation = not in_quotation
            quoted.append(in_quotation)
    return quoted
