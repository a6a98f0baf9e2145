"""Where a question's names and dates are.

A span takes in all that may belong to its name. "The Navy of Mongolia" must be found whole even if
the graph lacks it, or the question would be answered for Mongolia.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from timeloom.ask.dates import Stretch, find_stretches
from timeloom.ask.names import Names, bag_key
from timeloom.ask.refusal import Refusal
from timeloom.ask.words import FUNCTION_WORDS, Token, root, tokens_of
from timeloom.config.settings import DateOrder
from timeloom.questions.name_words import CONNECTORS
from timeloom.time.spelling import MONTHS

_LONGEST_NAME = 24
_MONTHS = frozenset(name.lower() for month in MONTHS for name in (month, month[:3]))
_WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_BEFORE_A_DATE = _MONTHS | {
    "in",
    "on",
    "before",
    "after",
    "since",
    "until",
    "during",
    "year",
    ",",
    "between",
    "and",
    "from",
    "to",
    "of",
    "by",
}
_PLACE_WORDS = re.compile(r"(?:north|south|east|west)(?:ern)?|new|former|central")
_NOUN_OF_AN_ACT = re.compile(r"(?:[st]ion|ment|ing|al|ure|out|over|[ae]nce|ship)s?$")


@dataclass(frozen=True)
class Vocabulary:
    """`labels` and `predicates` are roots: of the graph's own relations, and of any relation.

    `dictionary` has common English words, and `phrases` the labels' word pairs like "first aid".
    """

    labels: frozenset[str]
    predicates: frozenset[str]
    dictionary: frozenset[str]
    phrases: frozenset[str]


class Masked(NamedTuple):
    """`text` is what the grammar reads, with @0 for the first of `names` and #0 for a date."""

    text: str
    names: list[list[Token]]
    dates: list[Stretch]


class _Span(NamedTuple):
    start: int
    end: int
    exact: bool


class SpanFinder:
    def __init__(self, names: Names, vocabulary: Vocabulary, order: DateOrder | None) -> None:
        self._index, self._roles = names.index, names.role_stems
        self._vocabulary, self._order = vocabulary, order
        self._adjectives = set(names.index.adjectives)
        self._stems = {
            stem for key in (*self._index.bags, *self._index.literal) for stem in key.split()
        }

    def mask(self, question: str) -> Masked:
        """Raises Refusal for a date that is impossible or ambiguous."""
        tokens = self._with_telling_capitals(tokens_of(question))
        exact = self._exact_spans(tokens)
        dates = self._dates(question, tokens, exact)
        dated = {
            position: number
            for number, date in enumerate(dates)
            for position, token in enumerate(tokens)
            if date.start <= token.start < date.end
        }
        spans = _longest([s for s in exact if dated.keys().isdisjoint(range(s.start, s.end))])
        taken = {*dated, *(position for s in spans for position in range(s.start, s.end))}
        spans += [
            _Span(position, position + 1, False)
            for position in range(len(tokens))
            if position not in taken and self._is_stray_name(tokens, position, taken)
        ]
        spans = self._joined(tokens, sorted(spans))
        taken |= {position for span in spans for position in range(span.start, span.end)}
        free = [p for p, t in enumerate(tokens) if p not in taken and t.word not in FUNCTION_WORDS]
        spans = self._joined(tokens, [self._with_description(tokens, s, free) for s in spans])
        names = [tokens[span.start : span.end] for span in spans]
        return Masked(self._text(tokens, spans, dated), names, dates)

    def _with_telling_capitals(self, tokens: list[Token]) -> list[Token]:
        """Where capitals don't tell names from words, a name is what no dictionary has."""
        inner = [t for t in tokens[1:] if t.word.isalpha() and t.word not in _MONTHS]
        telling = any(t.capital for t in inner) and not all(t.capital for t in inner)
        return [
            token if telling and position else token._replace(capital=not self._is_common(token))
            for position, token in enumerate(tokens)
        ]

    def _is_common(self, token: Token) -> bool:
        known = token.word in self._vocabulary.dictionary or not token.word.isalpha()
        return known or token.word in _MONTHS or self._is_ordinary(token)

    def _is_ordinary(self, token: Token) -> bool:
        return token.word in FUNCTION_WORDS or root(token.word) in self._vocabulary.predicates

    def _exact_spans(self, tokens: Sequence[Token]) -> list[_Span]:
        spans = []
        for start in range(len(tokens)):
            stems: list[str] = []
            for end, token in enumerate(tokens[start : start + _LONGEST_NAME], start + 1):
                if (
                    token.stem not in self._stems
                    and token.stem not in CONNECTORS
                    and token.stem != ","
                ):
                    break
                stems.append(token.stem)
                if " ".join(stems) in self._index.literal:
                    found = self._is_written_as_a_name(tokens[start:end])
                else:
                    found = bag_key(stems) in self._index.bags and self._is_reworded_name(
                        tokens[start:end]
                    )
                if found:
                    spans.append(_Span(start, end, True))
        return spans

    def _is_written_as_a_name(self, tokens: Sequence[Token]) -> bool:
        """The magazine Time is not in "the first time"."""
        return any(
            token.capital
            or not (token.word in FUNCTION_WORDS or root(token.word) in self._vocabulary.labels)
            for token in tokens
        )

    def _is_reworded_name(self, tokens: Sequence[Token]) -> bool:
        """ "Police of Japan" is one, but not the words in "got intelligence from Japan"."""
        if {tokens[0].stem, tokens[-1].stem} & (CONNECTORS | {","}):
            return False
        if not any(token.capital or not self._is_ordinary(token) for token in tokens):
            return False
        links = {token.word for token in tokens}
        if "," in links and not all(t.stem in self._roles for t in _around(tokens, ",")):
            return False
        if any(token.stem in self._index.holders for token in _around(tokens, "and")):
            return False
        verbal = not tokens[0].capital and root(tokens[0].word) in self._vocabulary.predicates
        plural = (
            tokens[0].word != tokens[0].stem and root(tokens[0].word) not in self._vocabulary.labels
        )
        return not verbal or "of" in links or plural or not tokens[-1].capital

    def _dates(self, question: str, tokens: Sequence[Token], exact: list[_Span]) -> list[Stretch]:
        """The year in "Expo 2010" is no date, nor is the novel in "Who wrote 1984?"."""
        for start, end, _ in exact:
            words = [token.word for token in tokens[start:end]]
            datelike = all(word[0].isdigit() or word in _MONTHS for word in words)
            rest = question[tokens[end - 1].end :]
            if datelike and (
                tokens[start - 1].word in _BEFORE_A_DATE or re.match(r"\W{,2}\d", rest)
            ):
                continue
            first, last = tokens[start].start, tokens[end - 1].end
            question = question[:first] + "?" * (last - first) + rest
        try:
            return find_stretches(question, self._order)
        except ValueError as error:
            raise Refusal(f"Write dates like 2011-03-04: {error}.") from None

    def _is_stray_name(self, tokens: Sequence[Token], position: int, taken: set[int]) -> bool:
        token, following = tokens[position], tokens[position + 1 : position + 2]
        if not token.capital:
            beside = position + 1 in taken or any(t.capital for t in following)
            return beside and bool(_PLACE_WORDS.fullmatch(token.word))
        if token.word in _MONTHS or _WEEKDAY.fullmatch(token.word):
            return position - 1 in taken and tokens[position - 1].capital
        # "CEO" is a relation's word in "the CEO of Acme", and a name's in "Acme Capital".
        touches = any(
            tokens[p].capital for p in (position - 1, position + 1) if 0 <= p < len(tokens)
        )
        in_a_label = root(token.word) in self._vocabulary.labels
        return not in_a_label or (touches and not any(t.word == "of" for t in following))

    def _joined(self, tokens: Sequence[Token], spans: list[_Span]) -> list[_Span]:
        joined = spans[:1]
        for span in spans[1:]:
            if self._belong_together(tokens, joined[-1], span):
                joined[-1] = _Span(joined[-1].start, span.end, False)
            else:
                joined.append(span)
        return joined

    def _belong_together(self, tokens: Sequence[Token], one: _Span, two: _Span) -> bool:
        gap = " ".join(token.word for token in tokens[one.end : two.start])
        roles = [tokens[position].stem in self._roles for position in (one.end - 1, two.start)]
        if not gap:
            # "When was Alice Acme's CEO?"
            possessive = any(token.word == "'s" for token in tokens[two.end : two.end + 1])
            return not (one.exact and two.exact and possessive)
        if gap in (",", "and", ", and"):
            return all(roles) and not (one.exact and two.exact)
        if gap in ("for", "for the", "from", "from the", "in"):
            return roles[0] and not one.exact
        return gap in ("of", "of the", "'s")

    def _with_description(self, tokens: Sequence[Token], span: _Span, free: list[int]) -> _Span:
        """ "The rebel leaders of X", "X's spokesman", "the Thai leader". `free` words are left."""
        start, end, _ = span
        link = start - 1 - (start > 1 and tokens[start - 1].word == "the")
        if link > 0 and tokens[link].word == "of" and self._is_actor(tokens, link - 1, free):
            start = link - 1
            run = start
            while run - 1 in free:
                run -= 1
            if run and tokens[run - 1].word in ("the", "a", "an"):
                start = run
            while start - 1 in free and self._is_only_a_role(tokens[start - 1]):
                start -= 1
        if end in free and tokens[end - 1].stem in self._adjectives and len(free) > 1:
            end += 1
        elif end + 1 in free and tokens[end].word == "'s" and self._is_actor(tokens, end + 1, free):
            end += 2
        while end in free and self._is_only_a_role(tokens[end]):
            end += 1
        return span if (start, end) == span[:2] else _Span(start, end, False)

    def _is_actor(self, tokens: Sequence[Token], position: int, free: list[int]) -> bool:
        """Not in "the arrest of X", nor in "Who was the boss of X?", which has no other verb."""
        token = tokens[position]
        if position not in free or all(abs(other - position) < 2 and other > 1 for other in free):
            return False
        if token.stem in self._roles:
            return root(token.word) not in self._vocabulary.labels
        return not self._is_ordinary(token) and not _NOUN_OF_AN_ACT.search(token.word)

    def _is_only_a_role(self, token: Token) -> bool:
        return token.stem in self._roles and not self._is_ordinary(token)

    def _text(self, tokens: Sequence[Token], spans: list[_Span], dated: dict[int, int]) -> str:
        words = [token.word for token in tokens]
        for position, number in dated.items():
            words[position] = "" if dated.get(position - 1) == number else f"#{number}"
        for number, (start, end, _) in enumerate(spans):
            words[start:end] = [f"@{number}", *[""] * (end - start - 1)]
        text = " ".join(filter(None, words))
        for phrase in self._vocabulary.phrases:
            text = text.replace(phrase, phrase.replace(" ", "_"))
        return text


def _longest(spans: list[_Span]) -> list[_Span]:
    chosen: list[_Span] = []
    for span in sorted(spans, key=lambda span: span.start - span.end):
        if all(span.end <= other.start or other.end <= span.start for other in chosen):
            chosen.append(span)
    return chosen


def _around(tokens: Sequence[Token], word: str) -> list[Token]:
    """The words on either side of each `word`."""
    places = (p + step for p, token in enumerate(tokens) if token.word == word for step in (-1, 1))
    return [tokens[place] for place in places if tokens[place].word not in (",", "and")]
