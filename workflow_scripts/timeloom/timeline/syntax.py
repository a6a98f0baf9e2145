"""Walking a document's dependency trees."""

from timeloom.doctime.clauses import Clauses, Tense
from timeloom.nlp.parsed import Parsed

PAST = (Tense.PAST, Tense.PAST_PERFECT, Tense.PRESENT_PERFECT)
FINITE = (*PAST, Tense.PRESENT, Tense.FUTURE, Tense.MODAL)
_LONGEST_HEADING = 15
SUBJECTS = ("nsubj", "nsubjpass")


class Tree(Clauses):
    """A document's dependency trees. A word is always given by its index in the document."""

    def __init__(self, text: Parsed) -> None:
        super().__init__(text)
        self.text, self.tokens, self.words = text, text.tokens, text.document.words

    def lemmas_below(self, word: int, *dependencies: str) -> set[str]:
        return {self.tokens[below].lemma for below in self.below(word, dependencies)}

    def is_verb(self, word: int) -> bool:
        return self.tokens[word].tag.startswith("VB")

    def ancestors(self, word: int) -> list[int]:
        return self.text.paths[word][1:]

    def governor(self, word: int) -> int | None:
        """Returns the nearest ancestor that is not a preposition."""
        for ancestor in self.ancestors(word):
            if self.tokens[ancestor].dependency not in ("prep", "agent", "dative"):
                return ancestor
        return None

    def sentence(self, word: int) -> range:
        document = self.text.document
        return range(*document.sentence_spans[document.sentence_of[word]])

    def is_heading(self, word: int) -> bool:
        """Whether its sentence lacks a verb, or is a short line with no stop."""
        sentence = self.sentence(word)
        is_short_line = len(sentence) < _LONGEST_HEADING and self.words[sentence[-1]].isalnum()
        return is_short_line or not any(map(self.is_verb, sentence))

    def shares_auxiliaries(self, word: int) -> bool:
        """Whether it takes an earlier verb's auxiliaries, like "sell" in "will not buy or sell"."""
        token = self.tokens[word]
        has_auxiliary_or_subject = self.below(word, ("aux", "auxpass", *SUBJECTS))
        return (
            token.dependency == "conj"
            and not has_auxiliary_or_subject
            and token.tag in ("VB", "VBN", "VBG")
        )

    def clause_tense(self, word: int) -> Tense:
        while self.shares_auxiliaries(word) and self.tokens[word].head != word:
            word = self.tokens[word].head
        tense = self.tense(word)
        # spaCy takes some past verbs for participles, which have no subject.
        return Tense.PAST if tense == Tense.PARTICIPLE and self.below(word, ("nsubj",)) else tense
