"""From annotated order and duration to premises and hypotheses (Vashishtha et al. 2020).

Two events give eight claims about order, each saying that an endpoint of one is strictly before an
endpoint of the other. A duration is said to be longer than the class below the annotators' lowest,
and shorter than the class two above their highest.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from timeloom.nlp.annotations import Token
from timeloom.nlp.documents import Document
from timeloom.time.allen import END, START, BasicRelation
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
    """The claim that an endpoint of one event comes before an endpoint of the other.

    `event` says which of the two events, 0 or 1, has the earlier endpoint.
    """

    event: int
    endpoint: int
    other_endpoint: int

    def wording(self, events: Sequence[str]) -> str:
        earlier, later = events[self.event], events[1 - self.event]
        verb, other_verb = _VERBS[self.endpoint], _VERBS[self.other_endpoint]
        return f"The {earlier} {verb} before the {later} {other_verb}."

    def follows_from(self, relation: BasicRelation) -> bool:
        if self.event == 1:
            relation = relation.converse
        return relation.order(self.endpoint, self.other_endpoint) < 0

    def holds_for(self, spans: Sequence[Sequence[float]]) -> bool:
        """Judge the claim on two (start, end) spans, which may have no length, unlike Allen's."""
        return spans[self.event][self.endpoint] < spans[1 - self.event][self.other_endpoint]


CLAIMS = [Claim(*fields) for fields in product((0, 1), (START, END), (START, END))]


def duration_claims(event: str, lowest: int, highest: int) -> Iterator[tuple[str, bool]]:
    """Yield hypotheses about an event's duration, each with whether it is entailed.

    `lowest` and `highest` index the shortest and the longest of DURATIONS that annotators chose.
    An event of the class "hours" lasts up to a day, so only "a week" is safely longer.
    """
    bounds = []
    if lowest - 1 > 0:
        bounds.append((DURATIONS[lowest - 1], "longer"))
    if highest + 2 < len(DURATIONS):
        bounds.append((DURATIONS[highest + 2], "shorter"))
    for duration, true_comparison in bounds:
        for comparison in ("longer", "shorter"):
            hypothesis = f"The {event} did take or will take {comparison} than {duration}."
            yield hypothesis, comparison == true_comparison


class Parsed(NamedTuple):
    """A document with spaCy's trees or a treebank's."""

    document: Document
    tokens: Sequence[Token]

    def premise(self, events: Sequence[int]) -> tuple[str, list[str]]:
        """Return the one or two sentences that hold the events, and a phrase for each event."""
        sentences = sorted({self.document.sentence_of[event] for event in events})
        words = [
            word
            for sentence in sentences
            for word in range(*self.document.sentence_spans[sentence])
        ]
        return self._text(words), [self._phrase(event, words) for event in events]

    def is_predicate(self, word: int) -> bool:
        return self.tokens[word].tag.startswith("VB")

    def _phrase(self, event: int, premise: Sequence[int]) -> str:
        """Return what a hypothesis calls the event, such as "not signing the lease"."""
        token = self.tokens[event]
        # In reverse, so that the first dependent with each label is the one that stays.
        dependents = {
            self.tokens[word].dependency: word
            for word in reversed(premise)
            if self.tokens[word].head == event
        }
        phrase = ["not"] if "neg" in dependents else []
        if self.is_predicate(event):
            phrase.append(ing_form(token.lemma))
        else:
            if "cop" in dependents:
                phrase.append("being")
            phrase.append(self.document.words[event].lower())

        # "Being" needs its complement, and a repeated verb needs its object to tell it apart.
        labels: tuple[str, ...] = ()
        if token.lemma == "be":
            labels = _COMPLEMENTS
        elif sum(self.tokens[word].lemma == token.lemma for word in premise) > 1:
            labels = ("dobj",)
        if complements := [dependents[label] for label in labels if label in dependents]:
            phrase.append(self._text(self._noun_phrase(complements[0], premise)))
        return " ".join(phrase)

    def _noun_phrase(self, head: int, premise: Sequence[int]) -> list[int]:
        """Return the head with the dependents before it, and with a preposition's object."""
        words = [head]
        for word in premise:
            token = self.tokens[word]
            is_dependent = token.head == head and word != head
            if is_dependent and (word < head or token.dependency == "pobj"):
                words += self._noun_phrase(word, premise)
        return sorted(words)

    def _text(self, words: Sequence[int]) -> str:
        return " ".join(self.document.words[word] for word in words)
