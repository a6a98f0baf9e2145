"""Where a question's names and dates are."""

import re
from collections.abc import Sequence
from itertools import combinations, islice, pairwise, product
from typing import NamedTuple

from timeloom.ask.dates import Stretch, find_stretches
from timeloom.ask.descriptions import Descriptions
from timeloom.ask.names import Names, bag_key, spelling_key
from timeloom.ask.refusal import Refusal
from timeloom.ask.words import FUNCTION_WORDS, Span, Token, Vocabulary, root, tokens_of
from timeloom.config.base import DateOrder
from timeloom.kg.names.words import CONNECTORS
from timeloom.time.spelling import MONTHS

_MOST_NAMES = 8
_MOST_WAYS = 24
_LONGEST_NAME = 24
_MONTHS = frozenset(name.lower() for month in MONTHS for name in (month, month[:3]))
_WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_BEFORE_A_DATE = _MONTHS.union(
    "in on before after since until during year , between and from to of by".split()  # noqa: SIM905
)
_PLACE_WORDS = re.compile(r"(?:north|south|east|west)(?:ern)?|new|former|central")


class Masked(NamedTuple):
    """`text` is what the grammar reads, with @0 for the first of `names` and #0 for a date.

    `left` are the words that another way of masking takes into a name.
    """

    text: str
    names: list[list[Token]]
    dates: list[Stretch]
    left: list[str]


class SpanFinder:
    def __init__(self, names: Names, vocabulary: Vocabulary, order: DateOrder | None) -> None:
        self._index, self._is_role = names.index, names.is_role_word
        self._vocabulary, self._order = vocabulary, order
        self._descriptions = Descriptions(names, vocabulary)
        keys = " ".join([*self._index.bags, *self._index.literal])
        self._stems = {*keys.split(), *CONNECTORS, ","}

    def masks(self, question: str) -> list[Masked]:
        """Each way to tell the names from the other words. Raises Refusal."""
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
        taken = {*dated, *_positions(spans)}
        strays = (p for p in range(len(tokens)) if self._is_stray_name(tokens, p, taken))
        spans = self._joined(tokens, sorted([*spans, *(Span(p, p + 1) for p in strays)]))
        if len(spans) > _MOST_NAMES:
            raise Refusal("A fact joins two parties, and the question has more.")
        taken |= _positions(spans)
        free = {p for p, t in enumerate(tokens) if p not in taken and t.word not in FUNCTION_WORDS}
        extents: list[Sequence[Span | None]] = [
            self._descriptions.extents(tokens, span, free) for span in spans
        ]
        # "The international media" is a name, and "international observers" may not be.
        extents += [
            [None, *self._descriptions.extents(tokens, Span(p, p + 1), free)[1:]]
            for p in sorted(free)
            if tokens[p].stem in self._index.holders and p + 1 in free
        ]
        doubtful = _positions([span for own in extents for span in own if span]) - taken
        masks = []
        for way in islice(product(*extents), _MOST_WAYS):
            chosen = sorted(filter(None, way))
            if all(one.end <= two.start for one, two in pairwise(chosen)):
                chosen = self._joined(tokens, chosen)
                left = [tokens[position].word for position in doubtful - _positions(chosen)]
                names = [tokens[span.start : span.end] for span in chosen]
                masks.append(Masked(self._text(tokens, chosen, dated), names, dates, left))
        return masks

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
        return known or token.word in _MONTHS or self._vocabulary.is_ordinary(token)

    def _exact_spans(self, tokens: Sequence[Token]) -> list[Span]:
        spans = []
        for start in range(len(tokens)):
            stems: list[str] = []
            for end, token in enumerate(tokens[start : start + _LONGEST_NAME], start + 1):
                if token.stem not in self._stems:
                    break
                stems.append(token.stem)
                own = tokens[start:end]
                if " ".join(stems) in self._index.literal:
                    found = self._is_written_as_a_name(own)
                elif bag_key(stems) in self._index.bags:
                    found = self._is_reworded_name(own)
                else:
                    inner = not {stems[0], stems[-1]} & {*CONNECTORS, ","}
                    found = inner and spelling_key(stems) in self._index.spellings
                if found:
                    spans.append(Span(start, end, True))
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
        if not any(token.capital or not self._vocabulary.is_ordinary(token) for token in tokens):
            return False
        if not all(map(self._is_role, _around(tokens, ","))):
            return False
        if any(token.stem in self._index.holders for token in _around(tokens, "and")):
            return False
        # Nor those in "appealed to Japan for police".
        if any(one.capital and two.word in ("for", "from", "in") for one, two in pairwise(tokens)):
            return tokens[-1].capital
        verbal = not tokens[0].capital and root(tokens[0].word) in self._vocabulary.predicates
        return not verbal or any(token.word == "of" for token in tokens) or not tokens[-1].capital

    def _dates(self, question: str, tokens: Sequence[Token], exact: list[Span]) -> list[Stretch]:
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
        if position in taken:
            return False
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

    def _joined(self, tokens: Sequence[Token], spans: list[Span]) -> list[Span]:
        joined = spans[:1]
        for span in spans[1:]:
            if self._belong_together(tokens, joined[-1], span):
                joined[-1] = Span(joined[-1].start, span.end, False)
            else:
                joined.append(span)
        return joined

    def _belong_together(self, tokens: Sequence[Token], one: Span, two: Span) -> bool:
        gap = " ".join(token.word for token in tokens[one.end : two.start])
        if not gap:
            # "When was Alice Acme's CEO?"
            possessive = any(token.word == "'s" for token in tokens[two.end : two.end + 1])
            return not (one.exact and two.exact and possessive)
        role = self._is_role(tokens[one.end - 1])
        if gap in (",", "and", ", and"):
            return role and self._is_role(tokens[two.start]) and not (one.exact and two.exact)
        if gap in ("for", "for the", "from", "from the", "in", "to", "to the"):
            # A role with no holder yet: "the Envoy to", but not "a Thai envoy to".
            held = any(
                self._holds(tokens[p:q]) for p, q in combinations(range(one.start, one.end + 1), 2)
            )
            return role and not one.exact and not held
        return gap in ("of", "of the", "'s")

    def _holds(self, tokens: Sequence[Token]) -> bool:
        return bag_key(token.stem for token in tokens) in self._index.holders

    def _text(self, tokens: Sequence[Token], spans: list[Span], dated: dict[int, int]) -> str:
        words = [token.word for token in tokens]
        for position, number in dated.items():
            words[position] = "" if dated.get(position - 1) == number else f"#{number}"
        for number, (start, end, _) in enumerate(spans):
            words[start:end] = [f"@{number}", *[""] * (end - start - 1)]
        text = " ".join(filter(None, words))
        for phrase in self._vocabulary.phrases:
            text = text.replace(phrase, phrase.replace(" ", "_"))
        return text


def _positions(spans: Sequence[Span]) -> set[int]:
    return {position for span in spans for position in range(span.start, span.end)}


def _longest(spans: list[Span]) -> list[Span]:
    chosen: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start - span.end):
        if all(span.end <= other.start or other.end <= span.start for other in chosen):
            chosen.append(span)
    return chosen


def _around(tokens: Sequence[Token], word: str) -> list[Token]:
    """The words on either side of each `word`."""
    places = (p + step for p, token in enumerate(tokens) if token.word == word for step in (-1, 1))
    return [tokens[place] for place in places if tokens[place].word not in (",", "and")]
