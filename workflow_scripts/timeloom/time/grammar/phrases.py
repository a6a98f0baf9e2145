"""Choosing, among all that the parser found, the phrases that read most of the text."""

from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import IntEnum

from timeloom.time.grammar.conditions import ends_phrase
from timeloom.time.grammar.forms import Form
from timeloom.time.grammar.parser import Chart
from timeloom.time.grammar.tokens import Tokens


class Certainty(IntEnum):
    """How sure it is that a phrase is a time."""

    NO = 0
    # It looks like a name or an amount. A caller that knows the names may judge better.
    UNLIKELY = 1
    DOUBTFUL = 2
    LIKELY = 3
    SURE = 4


@dataclass
class Phrase:
    """A form that the tokens from `start` up to `end` spell."""

    tokens: Tokens
    start: int
    end: int
    form: Form
    certainty: Certainty = Certainty.SURE

    @property
    def words(self) -> list[str]:
        return self.tokens.words[self.start : self.end]

    @property
    def has_letters(self) -> bool:
        return any(word.isalpha() for word in self.words)

    @property
    def stands_alone(self) -> bool:
        """Whether no noun follows that it could count or describe."""
        return ends_phrase(self.tokens, self.end)

    @property
    def is_whole_text(self) -> bool:
        """Whether it was typed alone, as it is into a field that asks for a date."""
        return self.start == 0 and self.end == len(self.tokens.words)

    def before(self, steps: int = 1) -> str:
        """The token so many steps before the phrase, in lower case."""
        return self.tokens.word(self.start - steps)

    def after(self, steps: int = 1) -> str:
        """The token so many steps after the phrase, in lower case."""
        return self.tokens.word(self.end + steps - 1)

    def follows(self, leads: Container[str]) -> bool:
        """Whether the one or two tokens before it, with a space between them, are in `leads`."""
        return self.before() in leads or f"{self.before(2)} {self.before()}" in leads


def fullest_phrases(
    tokens: Tokens, chart: Chart, is_barred: Callable[[Phrase], bool]
) -> list[Phrase]:
    """Phrases in order that don't overlap. A long one outweighs several that make it up."""
    # For each start, from the right: the best score from there on, and the phrase that gives it.
    scores = [0] * (len(tokens.words) + 1)
    best: dict[int, Phrase] = {}
    for start in reversed(range(len(tokens.words))):
        scores[start] = scores[start + 1]
        if start not in chart:
            continue
        forms = chart[start].get("EXPRESSION", {})
        for end in sorted(forms):
            phrase = Phrase(tokens, start, end, forms[end])
            score = _weight(phrase.words) + scores[end]
            if score >= scores[start] and not is_barred(phrase):
                scores[start], best[start] = score, phrase
    phrases: list[Phrase] = []
    for phrase in reversed(best.values()):
        if not phrases or phrase.start >= phrases[-1].end:
            phrases.append(phrase)
    return phrases


def _weight(words: list[str]) -> int:
    return sum(word[0].isalnum() for word in words) ** 2
