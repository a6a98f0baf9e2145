"""Finding what a question mentions besides names and dates: titles, values and amounts."""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from timeloom.ask.columns import SCALES, Columns
from timeloom.ask.titles import Title, Titles, title_key
from timeloom.ask.words import CARDINALS, FUNCTION_WORDS, Span, Token, Vocabulary, root, tokens_of
from timeloom.kg.index import FactIndex
from timeloom.kg.names.icews import country_named
from timeloom.kg.names.words import CONNECTORS
from timeloom.kg.tree import Comparison

_LONGEST_TITLE, _LONGEST_VALUE = 16, 5
_MOST_VALUES = 20_000
_MOST_NATIONALITIES = 250
_COMPARISONS: dict[Comparison, str] = {
    ">=": "at least|no (?:fewer|less) than",
    "<=": "at most|no more than|up to",
    ">": "(?:more|greater|longer|higher|larger|bigger) than|over|above|exceeding|in excess of",
    "<": "(?:less|fewer|shorter|lower|smaller) than|under|below",
    "=": "exactly|only|just",
}
_COUNTS = CARDINALS | {"once": 1, "twice": 2, "a": 1, "zero": 0, "no": 0}
_CASUALTIES = re.compile(" (?:fatalities|deaths)")
_AMOUNT = re.compile(
    rf"(?:\b(?P<cue>{'|'.join(_COMPARISONS.values())}) )?(?P<currency>[$€£] ?)?"
    rf"(?<![\w.,-])(?P<number>\d+(?:,\d\d\d)*(?:\.\d+)?|(?:{'|'.join(_COUNTS)})\b)"
    rf"(?: ?(?P<scale>{'|'.join(SCALES)})\b)?(?![\w/-])"
    r"(?: or (?P<more>more|fewer|less)\b)?",
    re.IGNORECASE,
)


class Value(NamedTuple):
    column: str
    text: str


class Amount(NamedTuple):
    """`is_money` if it has a currency sign. `is_scaled` if it says "million" or the like."""

    comparison: Comparison
    number: float
    is_money: bool
    is_scaled: bool


Term = Title | Value | Amount
SIGILS = {Title: "%", Value: "$", Amount: "="}


class TermFinder:
    def __init__(
        self, facts: FactIndex, titles: Titles, columns: Columns, vocabulary: Vocabulary
    ) -> None:
        self._facts, self._titles, self._columns = facts, titles, columns
        self._vocabulary = vocabulary

    def find(
        self, question: str, tokens: Sequence[Token], names: Sequence[Span]
    ) -> dict[Span, Term]:
        """Return the terms that are no part of a longer name or term."""
        candidates = [*_amounts(question, tokens), *self._titles_in(tokens)]
        candidates += self._values_in(tokens, names, [span for span, _ in candidates])
        terms: dict[Span, Term] = {}
        for span, term in sorted(candidates, key=lambda pair: pair[0].start - pair[0].end):
            longer = (
                name
                for name in names
                if name.end - name.start > span.end - span.start
                and not self._is_title(tokens, name)
            )
            if not any(_overlap(span, other) for other in (*terms, *longer)):
                terms[span] = term
        return terms

    def _is_title(self, tokens: Sequence[Token], span: Span) -> bool:
        stems = {token.stem for token in tokens[span.start : span.end]}
        return stems - CONNECTORS <= self._titles.stems

    def _titles_in(self, tokens: Sequence[Token]) -> Iterator[tuple[Span, Term]]:
        if not self._titles.by_key:
            return
        for start, end in _windows(tokens, _LONGEST_TITLE):
            stems = [token.stem for token in tokens[start:end]]
            # "Chair or deputy chair" has the words of one title, but is two.
            is_list = "or" in stems or (len(set(stems)) < len(stems) and "and" in stems)
            title = self._titles.by_key.get(title_key(stems))
            if title and (not is_list or " ".join(stems) in self._titles.texts):
                yield Span(start, end), title

    def _values_in(
        self, tokens: Sequence[Token], names: Sequence[Span], terms: Sequence[Span]
    ) -> Iterator[tuple[Span, Term]]:
        if not self._values:
            return
        known = {at for span in (*names, *terms) for at in range(span.start, span.end)}
        for start, end in _windows(tokens, _LONGEST_VALUE):
            value = self._values.get(tuple(token.stem for token in tokens[start:end]))
            if not value:
                continue
            is_name = Span(start, end, True) in names and tokens[start - 1].word != "in"
            # "Northern" is a region, but not in "the Northern Alliance".
            runs_on = any(
                at not in known and tokens[at].capital and tokens[start].capital
                for at in (start - 1, end)
                if 0 < at < len(tokens)
                and root(tokens[at].word) not in self._columns.roots
                and tokens[at].word != "region"
            )
            if not (is_name or runs_on):
                yield Span(start, end), value

    @functools.cached_property
    def _values(self) -> dict[tuple[str, ...], Value]:
        """Index the short values by their stems. Of two columns, the one with fewer values wins."""
        columns = [name for name, kind in self._columns.types.items() if kind == "text"]
        texts = {column: self._facts.texts(column)[1] for column in columns}
        values: dict[tuple[str, ...], Value] = {}
        for column in sorted(columns, key=lambda name: (name != "country", len(texts[name]))):
            if len(texts[column]) > _MOST_VALUES:
                continue
            has_countries = re.search("national|citizen|country", column, re.IGNORECASE)
            for text in texts[column]:
                country = has_countries and country_named(text)
                for form in (text, *(country.adjectives if country else ())):
                    tokens = tokens_of(form)
                    if len(tokens) <= _LONGEST_VALUE and any(map(self._is_telling, tokens)):
                        values.setdefault(tuple(t.stem for t in tokens), Value(column, text))
        return values

    def _is_telling(self, token: Token) -> bool:
        is_common = token.word in FUNCTION_WORDS or root(token.word) in self._vocabulary.labels
        return not is_common and not token.word.isdigit() and token.word not in ("other", "may")


def _windows(tokens: Sequence[Token], longest: int) -> Iterator[tuple[int, int]]:
    """Yield the runs of words that neither start nor end with a connector."""
    edges = [at for at, token in enumerate(tokens) if token.stem not in (*CONNECTORS, ",")]
    for position, start in enumerate(edges):
        for last in edges[position:]:
            if last - start < longest:
                yield start, last + 1


def _overlap(one: Span, other: Span) -> bool:
    return one.start < other.end and other.start < one.end


def _amounts(question: str, tokens: Sequence[Token]) -> Iterator[tuple[Span, Term]]:
    for match in _AMOUNT.finditer(question):
        cue, word = (match["cue"] or "").lower(), match["number"].lower()
        is_year = re.fullmatch(r"[12]\d\d\d", word) and not (match["currency"] or match["scale"])
        if (is_year and cue in ("over", "up to", "only", "just")) or (
            word == "a" and "than" not in cue
        ):
            continue
        is_none = word in ("no", "zero") and _CASUALTIES.match(question, match.end())
        if not (cue or match["more"] or match["currency"] or word == "twice" or is_none):
            continue
        comparison: Comparison = next(
            (key for key, cues in _COMPARISONS.items() if re.fullmatch(cues, cue)), "="
        )
        if match["more"] or (word == "twice" and not cue):
            comparison = "<=" if match["more"] in ("fewer", "less") else ">="
        number = _COUNTS[word] if word in _COUNTS else float(word.replace(",", ""))
        scale = SCALES[match["scale"].lower()] if match["scale"] else 1
        covered = [at for at, t in enumerate(tokens) if match.start() <= t.start < match.end()]
        amount = Amount(comparison, number * scale, bool(match["currency"]), scale > 1)
        if covered:
            yield Span(covered[0], covered[-1] + 1), amount
