"""A bottom-up chart parser, and the notation in which rules are given to it.

A pattern is a sequence of these, with spaces between them:

    of  a.m.  (       words and marks, in any case
    MONTH_NAME        what another rule made. The rule's function gets it as `month_name`
    LENGTH:rest       the same, passed under another name
    {of|in the}       one of several sequences
    [of|in the]       one of several sequences, or nothing
    *                 any one word
    !than             the next word is not this one
    <ends>            a test from `conditions`, which takes up no token

A rule's function returns what the words mean, or None if they don't go together. If it has a
parameter `words`, that gets the words that were matched. A rule that `makes` no category of its own
returns a form, which is filed as an EXPRESSION, and also as a LENGTH, a CLOCK, or a PERIOD and its
grain (DAY, WEEK, MONTH, YEAR and so on).
"""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from timeloom.time.grammar.conditions import CONDITIONS
from timeloom.time.grammar.forms import Clock, Form, Length
from timeloom.time.grammar.tokens import Tokens, tokenise
from timeloom.time.grammar.units import is_shorter

# No phrase is longer, so the work at each token is bounded and parsing takes linear time.
LONGEST_PHRASE = 48

Function = TypeVar("Function", bound=Callable[..., Any])
# For each token, the phrases that start there: their meanings by category and then by end.
Chart = dict[int, dict[str, dict[int, Any]]]

_PATTERN_PIECE = re.compile(r"[\[\]{}|]|[^\s\[\]{}|]+")
_CATEGORY = re.compile(r"([A-Z_]+)(?::(\w+))?")
_ANY_WORD = "*"


class _Action(NamedTuple):
    """What to do at the end of a pattern. `names` are those of its categories, in order."""

    build: Callable[..., Any]
    makes: str | None
    names: tuple[str, ...]
    wants_words: bool


@dataclass(slots=True)
class _Node:
    """A place in the tree of all patterns, which share their beginnings."""

    words: dict[str, "_Node"] = field(default_factory=dict)
    categories: dict[str, "_Node"] = field(default_factory=dict)
    conditions: dict[str, "_Node"] = field(default_factory=dict)
    unless_next: dict[str, "_Node"] = field(default_factory=dict)
    actions: list[_Action] = field(default_factory=list)


_PATTERNS = _Node()
_SHAPES: list[tuple[re.Pattern[str], Callable[..., Any], str | None]] = []


def rule(*patterns: str, makes: str | None = None) -> Callable[[Function], Function]:
    """Adds the decorated function to the grammar as the meaning of each pattern."""

    def add(build: Function) -> Function:
        wants_words = "words" in inspect.signature(build).parameters
        for pattern in patterns:
            for sequence in _sequences(iter(_PATTERN_PIECE.findall(pattern))):
                node, names = _add_path(sequence)
                node.actions.append(_Action(build, makes, names, wants_words))
        return build

    return add


def lexicon(makes: str | None, meanings: Mapping[str, Any]) -> None:
    """Adds patterns that each have a fixed meaning. Where `makes` is None, those are forms."""
    for pattern, meaning in meanings.items():
        rule(pattern, makes=makes)(lambda meaning=meaning: meaning)


def shape(regex: str, makes: str | None = None) -> Callable[[Function], Function]:
    """Adds a rule for one token that is no word, such as 2011-03-04. It gets the regex's groups."""

    def add(build: Function) -> Function:
        _SHAPES.append((re.compile(regex), build, makes))
        return build

    return add


def _sequences(pieces: Iterator[str]) -> list[list[str]]:
    """Every sequence that a pattern allows, reading up to the bracket that closes it."""
    finished: list[list[str]] = []
    growing: list[list[str]] = [[]]
    for piece in pieces:
        if piece in ("]", "}"):
            break
        if piece == "|":
            finished, growing = finished + growing, [[]]
            continue
        choices = _sequences(pieces) if piece in ("[", "{") else [[piece]]
        if piece == "[":
            choices.append([])
        growing = [head + choice for head in growing for choice in choices]
    return finished + growing


def _add_path(sequence: list[str]) -> tuple[_Node, tuple[str, ...]]:
    node, names = _PATTERNS, []
    for piece in sequence:
        if category := _CATEGORY.fullmatch(piece):
            node = node.categories.setdefault(category[1], _Node())
            names.append(category[2] or category[1].lower())
        elif piece in CONDITIONS:
            node = node.conditions.setdefault(piece, _Node())
        elif piece.startswith("!"):
            node = node.unless_next.setdefault(piece[1:], _Node())
        else:
            for word in tokenise(piece).words:
                node = node.words.setdefault(word, _Node())
    return node, tuple(names)


def _categories_of(form: Form) -> tuple[str, ...]:
    if is_shorter(form.grain, "day"):
        # "An hour ago" must not be filed as an HOUR, which is an hour of the clock.
        return "EXPRESSION", "PERIOD"
    if form.grain:
        return "EXPRESSION", "PERIOD", form.grain.upper()
    if isinstance(form, Length | Clock):
        return "EXPRESSION", type(form).__name__.upper()
    return ("EXPRESSION",)


def parse(tokens: Tokens) -> Chart:
    """Every phrase that the rules find. Of two readings in one category, the first found stays."""
    parser = _Parser(tokens)
    # From the right, so that whatever can follow a phrase is known when the phrase is found.
    for start in reversed(range(len(tokens.words))):
        word = tokens.words[start]
        if word in _PATTERNS.words or not word.isalpha():
            parser.parse_from(start)
    return parser.chart


class _Parser:
    def __init__(self, tokens: Tokens) -> None:
        self.chart: Chart = {}
        self._tokens = tokens
        self._start = 0

    def parse_from(self, start: int) -> None:
        self._start, word = start, self._tokens.words[start]
        if node := _PATTERNS.words.get(word):
            self._follow(node, start + 1, ())
        if word[0].isdigit() or not (len(word) == 1 or word.isalpha()):
            for regex, build, makes in _SHAPES:
                if match := regex.fullmatch(word):
                    self._add(build(*match.groups()), makes, start + 1)

    def _follow(self, node: _Node, position: int, meanings: tuple[Any, ...]) -> None:
        """Goes on with the patterns that have matched up to `position`."""
        tokens = self._tokens
        for build, makes, names, wants_words in node.actions:
            arguments = dict(zip(names, meanings, strict=True))
            if wants_words:
                arguments["words"] = tokens.words[self._start : position]
            self._add(build(**arguments), makes, position)
        for name, child in node.conditions.items():
            if CONDITIONS[name](tokens, position):
                self._follow(child, position, meanings)
        for barred, child in node.unless_next.items():
            if tokens.word(position) != barred:
                self._follow(child, position, meanings)
        if position == len(tokens.words):
            return
        word = tokens.words[position]
        steps = [(node.words[word], position + 1, meanings)] if word in node.words else []
        if _ANY_WORD in node.words and word.isalpha():
            steps.append((node.words[_ANY_WORD], position + 1, meanings))
        if node.categories and (phrases := self.chart.get(position)):
            for category, child in node.categories.items():
                for end, meaning in phrases.get(category, {}).items():
                    steps.append((child, end, (*meanings, meaning)))
        if steps and not tokens.opens_paragraph(position):
            for child, end, so_far in steps:
                if end - self._start <= LONGEST_PHRASE:
                    self._follow(child, end, so_far)

    def _add(self, meaning: Any, makes: str | None, end: int) -> None:
        if meaning is None:
            return
        phrases = self.chart.setdefault(self._start, {})
        for category in (makes,) if makes else _categories_of(meaning):
            by_end = phrases.setdefault(category, {})
            if end not in by_end:
                by_end[end] = meaning
                if node := _PATTERNS.categories.get(category):
                    self._follow(node, end, (meaning,))
