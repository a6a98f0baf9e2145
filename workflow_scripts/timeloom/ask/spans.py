"""Finding the names and dates in a question, and masking them for the grammar."""

import re
from collections.abc import Sequence
from itertools import combinations, islice, pairwise, product
from typing import NamedTuple

from timeloom.ask.dates import DateRange, find_date_ranges
from timeloom.ask.descriptions import Descriptions
from timeloom.ask.names import NameResolver, bag_key, spelling_key
from timeloom.ask.refusal import Refusal
from timeloom.ask.words import FUNCTION_WORDS, Span, Token, Vocabulary, root, tokens_of
from timeloom.config.base import DateOrder
from timeloom.kg.names.words import CONNECTORS
from timeloom.time.spelling import MONTHS

_MOST_NAMES = 8
_MOST_MASKINGS = 24
_LONGEST_NAME = 24
_MONTHS = frozenset(name.lower() for month in MONTHS for name in (month, month[:3]))
_WEEKDAY = re.compile(r"(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_BEFORE_A_DATE = _MONTHS.union(
    "in on before after since until during year , between and from to of by".split()  # noqa: SIM905
)
_PLACE_WORDS = re.compile(r"(?:north|south|east|west)(?:ern)?|new|former|central")


class MaskedQuestion(NamedTuple):
    """A question whose `text` has @0, @1, ... for its `names` and #0, #1, ... for its `dates`.

    `leftover_words` are the words that another masking takes as part of a name.
    """

    text: str
    names: list[list[Token]]
    dates: list[DateRange]
    leftover_words: list[str]


class SpanFinder:
    def __init__(
        self, names: NameResolver, vocabulary: Vocabulary, order: DateOrder | None
    ) -> None:
        self._index, self._is_role = names.index, names.is_role_word
        self._vocabulary, self._order = vocabulary, order
        self._descriptions = Descriptions(names, vocabulary)
        keys = " ".join([*self._index.bags, *self._index.literal])
        self._stems = {*keys.split(), *CONNECTORS, ","}

    def masks(self, question: str) -> list[MaskedQuestion]:
        """Return each way to tell the question's names from its other words, or raise Refusal."""
        tokens = self._with_reliable_capitals(tokens_of(question))
        exact = self._exact_spans(tokens)
        dates = self._dates(question, tokens, exact)
        date_at = {
            position: number
            for number, date in enumerate(dates)
            for position, token in enumerate(tokens)
            if date.start <= token.start < date.end
        }
        spans = _longest_disjoint(
            [span for span in exact if date_at.keys().isdisjoint(range(span.start, span.end))]
        )
        taken = {*date_at, *_positions(spans)}
        unknown = (
            position
            for position in range(len(tokens))
            if self._is_unknown_name_word(tokens, position, taken)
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
                masks.append(
                    MaskedQuestion(
                        self._masked_text(tokens, name_spans, date_at), names, dates, leftover_words
                    )
                )
        return masks

    def _with_reliable_capitals(self, tokens: list[Token]) -> list[Token]:
        """Mark uncommon words as capitalised wherever the real capitals say nothing.

        That is so for the first word, and for a question that is all in one case.
        """
        inner = [
            token for token in tokens[1:] if token.word.isalpha() and token.word not in _MONTHS
        ]
        are_reliable = any(token.capital for token in inner) and not all(
            token.capital for token in inner
        )
        return [
            token
            if are_reliable and position
            else token._replace(capital=not self._is_common(token))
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
                run = tokens[start:end]
                if " ".join(stems) in self._index.literal:
                    is_name = self._is_written_as_a_name(run)
                elif bag_key(stems) in self._index.bags:
                    is_name = self._is_reworded_name(run)
                else:
                    has_clean_edges = not {stems[0], stems[-1]} & {*CONNECTORS, ","}
                    is_name = has_clean_edges and spelling_key(stems) in self._index.spellings
                if is_name:
                    spans.append(Span(start, end, True))
        return spans

    def _is_written_as_a_name(self, tokens: Sequence[Token]) -> bool:
        """Tell the magazine "Time" from the word in "the first time"."""
        return any(
            token.capital
            or not (token.word in FUNCTION_WORDS or root(token.word) in self._vocabulary.labels)
            for token in tokens
        )

    def _is_reworded_name(self, tokens: Sequence[Token]) -> bool:
        """Tell "police of Japan" from the words in "got intelligence from Japan"."""
        if {tokens[0].stem, tokens[-1].stem} & (CONNECTORS | {","}):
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
            return find_date_ranges(question, self._order)
        except ValueError as error:
            raise Refusal(f"Write dates like 2011-03-04: {error}.") from None

    def _is_unknown_name_word(
        self, tokens: Sequence[Token], position: int, taken: set[int]
    ) -> bool:
        token, following = tokens[position], tokens[position + 1 : position + 2]
        if position in taken:
            return False
        if not token.capital:
            beside = position + 1 in taken or any(token.capital for token in following)
            return beside and bool(_PLACE_WORDS.fullmatch(token.word))
        if token.word in _MONTHS or _WEEKDAY.fullmatch(token.word):
            return position - 1 in taken and tokens[position - 1].capital
        # "CEO" is a relation's word in "the CEO of Acme", and a name's in "Acme Capital".
        neighbours = [*tokens[max(0, position - 1) : position], *following]
        touches = any(neighbour.capital for neighbour in neighbours)
        in_a_label = root(token.word) in self._vocabulary.labels
        return not in_a_label or (touches and not any(token.word == "of" for token in following))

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
        self, tokens: Sequence[Token], spans: list[Span], date_at: dict[int, int]
    ) -> str:
        words = [token.word for token in tokens]
        for position, number in date_at.items():
            words[position] = "" if date_at.get(position - 1) == number else f"#{number}"
        for number, (start, end, _) in enumerate(spans):
            words[start:end] = [f"@{number}", *[""] * (end - start - 1)]
        text = " ".join(word for word in words if word)
        for phrase in self._vocabulary.phrases:
            text = text.replace(phrase, phrase.replace(" ", "_"))
        return text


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
