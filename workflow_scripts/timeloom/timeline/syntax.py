"""Walking a document's dependency trees."""

from timeloom.doctime.annotators.corpus import Text
from timeloom.doctime.clauses import Clauses, Tense

PAST = (Tense.PAST, Tense.PAST_PERFECT, Tense.PRESENT_PERFECT)
FINITE = (*PAST, Tense.PRESENT, Tense.FUTURE, Tense.MODAL)
_LONGEST_HEADING = 15
SUBJECTS = ("nsubj", "nsubjpass")


class Tree(Clauses):
    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text, self.tokens, self.words = text, text.tokens, text.document.words

    def lemmas_below(self, word: int, *dependencies: str) -> set[str]:
        return {self.tokens[below].lemma for below in self.below(word, dependencies)}

    def is_verb(self, word: int) -> bool:
        return self.tokens[word].tag.startswith("VB")

    def above(self, word: int) -> list[int]:
        return self.text.paths[word][1:]

    def governor(self, word: int) -> int | None:
        """The word above, past any preposition."""
        links = ("prep", "agent", "dative")
        return next((w for w in self.above(word) if self.tokens[w].dependency not in links), None)

    def sentence(self, word: int) -> range:
        document = self.text.document
        return range(*document.sentence_spans[document.sentence_of[word]])

    def is_heading(self, word: int) -> bool:
        """Whether its sentence lacks a verb, or is a short line with no stop."""
        sentence = self.sentence(word)
        unstopped = len(sentence) < _LONGEST_HEADING and self.words[sentence[-1]].isalnum()
        return unstopped or not any(map(self.is_verb, sentence))

    def shares_auxiliaries(self, word: int) -> bool:
        """As "sell" does in "will not buy or sell"."""
        token = self.tokens[word]
        own = self.below(word, ("aux", "auxpass", *SUBJECTS))
        return token.dependency == "conj" and not own and token.tag in ("VB", "VBN", "VBG")

    def clause_tense(self, word: int) -> Tense:
        while self.shares_auxiliaries(word) and self.tokens[word].head != word:
            word = self.tokens[word].head
        tense = self.tense(word)
        # spaCy takes some past verbs for participles, which have no subject.
        return Tense.PAST if tense == Tense.PARTICIPLE and self.below(word, ("nsubj",)) else tense
