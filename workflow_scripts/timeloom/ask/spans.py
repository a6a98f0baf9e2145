"""Finding the names and dates in a question, and masking them for the grammar."""

import functools
import re
from collections.abc import Sequence
from itertools import combinations, islice, pairwise, product
from typing import Literal, NamedTuple

from timeloom.ask.dates import DateRange, find_date_ranges
from timeloom.ask.descriptions import Descriptions
from timeloom.ask.names import NameResolver, bag_key, spelling_key
from timeloom.ask.refusal import Refusal
from timeloom.ask.terms import SIGILS, Term, TermFinder
from timeloom.ask.words import (
    FUNCTION_WORDS,
    KIND_NOUNS,
    Span,
    Token,
    Vocabulary,
    is_among,
    root,
    tokens_of,
)
from timeloom.config.base import DateOrder
from timeloom.kg.names.words import CONNECTORS
from timeloom.time.spelling import MONTHS

_MOST_NAMES = 8
_MOST_MASKINGS = 24
_LONGEST_NAME = 24
_MONTHS = frozenset(name.lower() for month in MONTHS for name in (month, month[:3]))
_BARE_POSSESSIVE = re.compile(r"s['’] ")
_DIGIT = re.compile(r"\d")
_BETWEEN_NAMES = re.compile(r"[^?\s][^?]*")
_QUESTION_WORD = re.compile(r"\b(?:whom?|which|what)\b", re.IGNORECASE)
_WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_BEFORE_A_DATE = _MONTHS.union(
    "in on before after since until during year , between and from to of by".split()  # noqa: SIM905
)
_BEFORE_A_KIND = frozenset({"which", "what", "many", "most", "each", "per"})
_PLACE_WORDS = re.compile(r"(?:north|south|east|west)(?:ern)?|new|former|central")


class MaskedQuestion(NamedTuple):
    """A question whose `text` has @0, @1, ... for its `names` and #0, #1, ... for its `dates`.

    Its `terms` are numbered together, each with the sign of its kind: %0, $1, =2.

    `leftover_words` are the words that another masking takes as part of a name.
    """

    text: str
    names: list[list[Token]]
    dates: list[DateRange]
    terms: list[Term]
    leftover_words: list[str]


class SpanFinder:
    def __init__(
        self,
        names: NameResolver,
        terms: TermFinder,
        vocabulary: Vocabulary,
        reserved: frozenset[str],
        order: DateOrder | None,
    ) -> None:
        """`reserved` has the roots of words that never extend a name, as in "X's tenure"."""
        self._terms, self._reserved = terms, reserved
        self._index, self._is_role = names.index, names.is_role_word
        self._vocabulary, self._order = vocabulary, order
        self._descriptions = Descriptions(names, vocabulary)
        self._stems = {*self._index.stems, *CONNECTORS, ","}
        self._kind_of_name = functools.lru_cache(100_000)(self._find_kind_of_name)
        self._dates_in = functools.lru_cache(100_000)(find_date_ranges)

    def masks(self, question: str, with_terms: bool = True) -> list[MaskedQuestion]:
        """Return each way to tell the question's names from its other words, or raise Refusal."""
        tokens = self._with_reliable_capitals(tokens_of(question))
        exact = self._exact_spans(tokens)
        terms = self._terms.find(question, tokens, exact) if with_terms else {}
        dates = self._dates(question, tokens, [*exact, *terms])
        marks = {
            position: f"#{number}"
            for number, date in enumerate(dates)
            for position, token in enumerate(tokens)
            if date.start <= token.start < date.end
        }
        for number, (span, term) in enumerate(terms.items()):
            marks |= dict.fromkeys(range(span.start, span.end), f"{SIGILS[type(term)]}{number}")
        spans = _longest_disjoint(
            [span for span in exact if marks.keys().isdisjoint(range(span.start, span.end))]
        )
        taken = {*marks, *_positions(spans)}
        unknown = (
            position
            for position in range(len(tokens))
            if self._is_unknown_name_word(tokens, position, taken)
            if tokens[position].capital or marks.get(position + 1, "@")[0] != "%"
        )
        spans = self._joined(
            tokens, sorted([*spans, *(Span(position, position + 1) for position in unknown)])
        )
        if len(spans) > _MOST_NAMES:
            raise Refusal("A fact joins two parties, and the question has more.")
        taken |= _positions(spans)
        free = {
            position
            for position, token in enumerate(tokens)
            if position not in taken and token.word not in FUNCTION_WORDS
            if root(token.word) not in self._reserved
        }
        extents: list[Sequence[Span | None]] = [
            self._descriptions.extents(tokens, span, free) for span in spans
        ]
        # "The international media" is a name, and "international observers" may not be.
        extents += [
            [None, *self._descriptions.extents(tokens, Span(position, position + 1), free)[1:]]
            for position in sorted(free)
            if tokens[position].stem in self._index.parents and position + 1 in free
        ]
        doubtful = _positions([span for choices in extents for span in choices if span]) - taken
        masks = []
        for choice in islice(product(*extents), _MOST_MASKINGS):
            name_spans = sorted(span for span in choice if span)
            if all(previous.end <= following.start for previous, following in pairwise(name_spans)):
                name_spans = self._joined(tokens, name_spans)
                leftover_words = [
                    tokens[position].word for position in doubtful - _positions(name_spans)
                ]
                names = [tokens[span.start : span.end] for span in name_spans]
                text = self._masked_text(question, tokens, name_spans, marks)
                masks.append(MaskedQuestion(text, names, dates, [*terms.values()], leftover_words))
        return masks

    def _with_reliable_capitals(self, tokens: list[Token]) -> list[Token]:
        """Mark uncommon words as capitalised wherever the real capitals say nothing.

        That is so for the first word, and for a question that is all in one case.
        """
        inner = [
            token for token in tokens[1:] if token.word[:1].isalpha() and token.word not in _MONTHS
        ]
        are_reliable = any(token.capital for token in inner) and not all(
            token.capital for token in inner
        )
        return [
            token
            if (are_reliable and position)
            or (not token.capital and tokens[position - 1].word in _BEFORE_A_KIND)
            else token._replace(capital=not self._is_common(token))
            for position, token in enumerate(tokens)
        ]

    def _is_common(self, token: Token) -> bool:
        known = token.word in self._vocabulary.dictionary or not token.word[:1].isalpha()
        known = known or root(token.word) in self._reserved
        return known or token.word in _MONTHS or self._vocabulary.is_ordinary(token)

    def _exact_spans(self, tokens: Sequence[Token]) -> list[Span]:
        spans = []
        for start in range(len(tokens)):
            stems: tuple[str, ...] = ()
            for end, token in enumerate(tokens[start : start + _LONGEST_NAME], start + 1):
                if token.stem not in self._stems:
                    break
                stems += (token.stem,)
                kind = self._kind_of_name(stems)
                if kind == "literal":
                    is_name = self._is_written_as_a_name(tokens[start:end])
                elif kind == "reworded":
                    is_name = self._is_reworded_name(tokens[start:end])
                else:
                    is_name = kind == "respelt"
                if is_name:
                    spans.append(Span(start, end, True))
        return spans

    def _find_kind_of_name(
        self, stems: tuple[str, ...]
    ) -> Literal["literal", "reworded", "respelt"] | None:
        if " ".join(stems) in self._index.literal:
            return "literal"
        if not {stems[0], stems[-1]}.isdisjoint({*CONNECTORS, ","}):
            return None
        if bag_key(stems) in self._index.bags:
            return "reworded"
        return "respelt" if spelling_key(stems) in self._index.spellings else None

    def _is_written_as_a_name(self, tokens: Sequence[Token]) -> bool:
        """Tell the magazine "Time" from the word in "the first time"."""
        return any(
            token.capital
            or not (token.word in FUNCTION_WORDS or root(token.word) in self._vocabulary.labels)
            for token in tokens
        )

    def _is_reworded_name(self, tokens: Sequence[Token]) -> bool:
        """Tell "police of Japan" from the words in "got intelligence from Japan"."""
        stems = [token.stem for token in tokens if token.stem not in (*CONNECTORS, ",")]
        if len(set(stems)) < len(stems) and any(token.word in ("and", "or") for token in tokens):
            return False
        if not any(token.capital or not self._vocabulary.is_ordinary(token) for token in tokens):
            return False
        if not all(map(self._is_role, _around(tokens, ","))):
            return False
        if any(token.stem in self._index.parents for token in _around(tokens, "and")):
            return False
        # The last three words of "appealed to Japan for police" are not a name either.
        if any(
            previous.capital and following.word in ("for", "from", "in")
            for previous, following in pairwise(tokens)
        ):
            return tokens[-1].capital
        starts_with_verb = (
            not tokens[0].capital and root(tokens[0].word) in self._vocabulary.predicates
        )
        return (
            not starts_with_verb
            or any(token.word == "of" for token in tokens)
            or not tokens[-1].capital
        )

    def _dates(self, question: str, tokens: Sequence[Token], exact: list[Span]) -> list[DateRange]:
        """Find the dates outside names, so not those in "Expo 2010" or "Who wrote 1984?"."""
        if not _DIGIT.search(question):
            return []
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
            # The grammar of dates is slow, and no date runs across a name or a question word.
            return [
                date._replace(start=date.start + part.start(), end=date.end + part.start())
                for part in _BETWEEN_NAMES.finditer(_QUESTION_WORD.sub(_blank, question))
                if _DIGIT.search(part[0])
                for date in self._dates_in(part[0], self._order)
            ]
        except ValueError as error:
            raise Refusal(f"Write dates like 2011-03-04: {error}.") from None

    def _is_unknown_name_word(
        self, tokens: Sequence[Token], position: int, taken: set[int]
    ) -> bool:
        token, following = tokens[position], tokens[position + 1 : position + 2]
        if position in taken:
            return False
        if not token.capital and self._is_the_only(tokens, position):
            return True
        if not token.capital:
            beside = position + 1 in taken or any(token.capital for token in following)
            return beside and bool(_PLACE_WORDS.fullmatch(token.word))
        if token.word in _MONTHS or _WEEKDAY.fullmatch(token.word):
            return position - 1 in taken and tokens[position - 1].capital
        # "CEO" is a relation's word in "the CEO of Acme", and a name's in "Acme Capital".
        neighbours = [*tokens[max(0, position - 1) : position], *following]
        touches = any(neighbour.capital for neighbour in neighbours)
        if root(token.word) in self._reserved and token.stem not in self._index.postings:
            return False
        in_a_label = root(token.word) in self._vocabulary.labels
        return not in_a_label or (touches and not any(token.word == "of" for token in following))

    def _is_the_only(self, tokens: Sequence[Token], position: int) -> bool:
        """Tell whether a noun such as "police" is in just one name, and so stands for it."""
        token, before = tokens[position], tokens[position - 1].word
        if len(self._index.postings.get(token.stem, ())) != 1 or before in _BEFORE_A_KIND:
            return False
        is_party = token.stem in self._vocabulary.people or self._is_role(token)
        is_word = root(token.word) in self._vocabulary.labels or is_among(token.word, KIND_NOUNS)
        return is_party and not is_word and token.word not in FUNCTION_WORDS

    def _joined(self, tokens: Sequence[Token], spans: list[Span]) -> list[Span]:
        joined = spans[:1]
        for span in spans[1:]:
            if self._belong_together(tokens, joined[-1], span):
                joined[-1] = Span(joined[-1].start, span.end, False)
            else:
                joined.append(span)
        return joined

    def _belong_together(self, tokens: Sequence[Token], left: Span, right: Span) -> bool:
        gap = " ".join(token.word for token in tokens[left.end : right.start])
        if not gap:
            # "When was Alice Acme's CEO?"
            possessive = any(token.word == "'s" for token in tokens[right.end : right.end + 1])
            return not (left.exact and right.exact and possessive)
        ends_in_role = self._is_role(tokens[left.end - 1])
        if gap in (",", "and", ", and"):
            return (
                ends_in_role
                and self._is_role(tokens[right.start])
                and not (left.exact and right.exact)
            )
        if gap in ("for", "for the", "from", "from the", "in", "to", "to the"):
            # Only a role that has no parent yet goes on: "the Envoy to", but not "a Thai envoy to".
            has_parent = any(
                self._names_a_parent(tokens[start:end])
                for start, end in combinations(range(left.start, left.end + 1), 2)
            )
            return ends_in_role and not left.exact and not has_parent
        return gap in ("of", "of the", "'s")

    def _names_a_parent(self, tokens: Sequence[Token]) -> bool:
        return bag_key(token.stem for token in tokens) in self._index.parents

    def _masked_text(
        self, question: str, tokens: Sequence[Token], spans: list[Span], marks: dict[int, str]
    ) -> str:
        words = [token.word for token in tokens]
        for position, mark in marks.items():
            words[position] = "" if marks.get(position - 1) == mark else mark
        for number, (start, end, _) in enumerate(spans):
            possessive = " 's" if _BARE_POSSESSIVE.match(question, tokens[end - 1].end - 1) else ""
            words[start:end] = [f"@{number}{possessive}", *[""] * (end - start - 1)]
        text = " ".join(word for word in words if word)
        for phrase in self._vocabulary.phrases:
            text = text.replace(phrase, phrase.replace(" ", "_"))
        return text


def _blank(match: re.Match[str]) -> str:
    return "?" * len(match[0])


def _positions(spans: Sequence[Span]) -> set[int]:
    return {position for span in spans for position in range(span.start, span.end)}


def _longest_disjoint(spans: list[Span]) -> list[Span]:
    disjoint: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start - span.end):
        if all(span.end <= other.start or other.end <= span.start for other in disjoint):
            disjoint.append(span)
    return disjoint


def _around(tokens: Sequence[Token], word: str) -> list[Token]:
    """Return the tokens on either side of each `word`."""
    places = (
        position + step
        for position, token in enumerate(tokens)
        if token.word == word
        for step in (-1, 1)
    )
    return [tokens[place] for place in places if tokens[place].word not in (",", "and")]
