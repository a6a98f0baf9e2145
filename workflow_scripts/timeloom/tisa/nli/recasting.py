"""From annotated order and duration to premises and hypotheses (Vashishtha et al. 2020)."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import Document
from timeloom.time.allen import END, START, Basic
from timeloom.tisa.nli.linking import ing_form

DURATIONS = (
    *("an instant", "a second", "a minute", "an hour", "a day", "a week", "a month", "a year"),
    *("a decade", "a century", "an eternity"),
)
_VERBS = {START: "started", END: "ended"}
_COMPLEMENTS = ("attr", "acomp", "prep")


class Pair(NamedTuple):
    split: str
    premise: str
    hypothesis: str
    entailed: bool


class Claim(NamedTuple):
    """That an endpoint of one of two events, 0 or 1, comes before an endpoint of the other."""

    event: int
    own: int
    other: int

    def wording(self, events: Sequence[str]) -> str:
        first, second = events[self.event], events[1 - self.event]
        return f"The {first} {_VERBS[self.own]} before the {second} {_VERBS[self.other]}."

    def follows_from(self, relation: Basic) -> bool:
        return (relation.converse if self.event else relation).order(self.own, self.other) < 0

    def holds_for(self, spans: Sequence[Sequence[float]]) -> bool:
        """Unlike Allen's intervals, these may have no length."""
        return spans[self.event][self.own] < spans[1 - self.event][self.other]


CLAIMS = [Claim(*own) for own in product((0, 1), (START, END), (START, END))]


def duration_claims(event: str, lowest: int, highest: int) -> Iterator[tuple[str, bool]]:
    """From the shortest and the longest of DURATIONS that annotators chose."""
    limits = [(lowest - 1, "longer")] * (lowest >= 2) + [(highest + 2, "shorter")] * (highest <= 8)
    for (limit, true), said in product(limits, ("longer", "shorter")):
        yield f"The {event} did take or will take {said} than {DURATIONS[limit]}.", said == true


class Parsed(NamedTuple):
    """A document with spaCy's trees or a treebank's."""

    document: Document
    tokens: Sequence[Token]

    def premise(self, events: Sequence[int]) -> tuple[str, list[str]]:
        """The sentence or two that hold the events, and what a hypothesis calls each."""
        sentences = sorted({self.document.sentence_of[event] for event in events})
        words = [word for own in sentences for word in range(*self.document.sentence_spans[own])]
        return self._text(words), [self._phrase(event, words) for event in events]

    def is_predicate(self, word: int) -> bool:
        return self.tokens[word].tag.startswith("VB")

    def _phrase(self, event: int, premise: Sequence[int]) -> str:
        token = self.tokens[event]
        below = {
            self.tokens[w].dependency: w for w in premise[::-1] if self.tokens[w].head == event
        }
        if self.is_predicate(event):
            phrase = [ing_form(token.lemma)]
        else:
            phrase = ["being"] * ("cop" in below) + [self.document.words[event].lower()]
        repeats = sum(self.tokens[word].lemma == token.lemma for word in premise) > 1
        wanted = _COMPLEMENTS if token.lemma == "be" else ("dobj",) * repeats
        if complements := [below[name] for name in wanted if name in below]:
            phrase.append(self._text(self._noun_phrase(complements[0], premise)))
        return " ".join(["not"] * ("neg" in below) + phrase)

    def _noun_phrase(self, head: int, premise: Sequence[int]) -> list[int]:
        """The head with what precedes it, and a preposition's object likewise."""
        below = [word for word in premise if self.tokens[word].head == head != word]
        kept = [word for word in below if word < head or self.tokens[word].dependency == "pobj"]
        return sorted([head, *(own for word in kept for own in self._noun_phrase(word, premise))])

    def _text(self, words: Sequence[int]) -> str:
        return " ".join(self.document.words[word] for word in words)
