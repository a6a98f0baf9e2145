"""Finding a graph's entities in the text of a question.

A name is a bag of words weighted by rarity, so that "the Thai foreign ministry" and "Thailand's
Ministry of Foreign Affairs" both find "Foreign Affairs (Thailand)".
"""

import functools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from timeloom.questions.aliases import country_named, role_and_holder, role_names, unaccented

_WORD = re.compile(r"['’]s\b|(?:[^\W\d_]\.){2,}|[^\W_]+|[,?]")
# Words that may stand inside a name without being part of it.
_CONNECTORS = frozenset({"of", "the", "'s", "from", "and", "for", "in", "or"})
# Words whose capital letter only marks the start of the question.
_OPENERS = frozenset(
    "a about after against an at before by can could did do during for from in into of on over the"  # noqa: SIM905
    " to towards under what when which who whom whose with".split()
)
_BRITISH_OR_PLURAL = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=..)ies$", "y"),
        (r"(?<=..[^s])s$", ""),
        (r"(?<=...)men$", "man"),
        (r"isation$", "ization"),
        (r"(?<=...)our$", "or"),
        (r"(?<=fen)ce$", "se"),
        (r"(?<=..)tre$", "ter"),
    ]
]
_LEAST_COVERAGE = 0.45
_MISSING_WORD_COST = 0.5
_STRAY_WORD_COST = 3.0
_TYPO_SIMILARITY = 82
_SHORTLIST = 12


class EntityMention(NamedTuple):
    start: int
    end: int
    entity: str


class _Word(NamedTuple):
    stem: str
    capital: bool


class _Match(NamedTuple):
    score: float
    start: int
    end: int
    entity: str


class Linker:
    """`degrees` has each entity's number of facts, which settles ties."""

    def __init__(self, degrees: Mapping[str, int]) -> None:
        bags = {(name, _bag(text)): None for name in degrees for text in _spellings(name)}
        self._names = [(name, bag) for name, bag in bags if bag]
        holders = Counter(stem for _, stem in {(n, stem) for n, bag in self._names for stem in bag})
        self._weight = {stem: 1 + math.log(len(degrees) / count) for stem, count in holders.items()}
        self._stems = sorted(self._weight)
        postings = defaultdict(list)
        for index, (_, bag) in enumerate(self._names):
            for stem in bag:
                postings[stem].append(index)
        self._postings = {stem: np.array(indices) for stem, indices in postings.items()}
        self._totals = np.array(
            [sum(self._weight[s] for s in sorted(bag)) for _, bag in self._names]
        )
        self._priors = np.array(
            [
                0.1 * (bag == _bag(name)) + 0.01 * math.log(1 + degrees[name])
                for name, bag in self._names
            ]
        )
        self._word = functools.cache(self._read_word)
        self._link_run = functools.lru_cache(maxsize=500_000)(self._matches_in)

    def link(self, text: str) -> list[EntityMention]:
        """Mentions in the order of the text."""
        tokens = list(_WORD.finditer(text))
        words = [self._word(token[0]) for token in tokens]
        if words and words[0].stem in _OPENERS:
            words[0] = _Word(words[0].stem, False)
        uncased = not any(word.capital for word in words)
        mentions = []
        for possible, group in groupby(range(len(words)), lambda i: self._may_be_named(words[i])):
            run = list(group)
            if possible:
                for match in self._link_run(tuple(words[run[0] : run[-1] + 1]), uncased):
                    first, last = tokens[run[match.start]], tokens[run[match.end - 1]]
                    mentions.append(EntityMention(first.start(), last.end(), match.entity))
        return mentions

    def _may_be_named(self, word: _Word) -> bool:
        return word.capital or word.stem in self._weight or word.stem in _CONNECTORS

    def _read_word(self, written: str) -> _Word:
        stem, capital = _stem(written), written != written.lower()
        if capital and len(stem) > 4 and stem not in self._weight and stem not in _OPENERS:
            near = process.extractOne(
                stem, self._stems, scorer=fuzz.ratio, score_cutoff=_TYPO_SIMILARITY
            )
            stem = near[0] if near else stem
        return _Word(stem, capital)

    def _matches_in(self, words: tuple[_Word, ...], uncased: bool) -> list[_Match]:
        """The best match, then the best on either side of it."""
        matches = (self._match(index, words, uncased) for index in self._shortlist(words))
        best = max(filter(None, matches), default=None)
        if best is None:
            return []
        after = [
            match._replace(start=match.start + best.end, end=match.end + best.end)
            for match in self._link_run(words[best.end :], uncased)
        ]
        return [*self._link_run(words[: best.start], uncased), best, *after]

    def _shortlist(self, words: Sequence[_Word]) -> list[int]:
        """The names that would score best if the words could stand in any order."""
        stems = sorted({word.stem for word in words} & self._weight.keys())
        if not stems:
            return []
        found = np.zeros(len(self._names))
        for stem in stems:
            found[self._postings[stem]] += self._weight[stem]
        (covered,) = np.nonzero(found >= _LEAST_COVERAGE * self._totals)
        found, missing = found[covered], self._totals[covered] - found[covered]
        bounds = found - _MISSING_WORD_COST * missing + self._priors[covered]
        ranked = np.argsort(-bounds, kind="stable")
        shortlist: list[int] = covered[
            [*ranked[:_SHORTLIST], *np.nonzero(missing < 1e-6)[0]]
        ].tolist()
        return list(dict.fromkeys(shortlist))

    def _match(self, index: int, words: Sequence[_Word], uncased: bool) -> _Match | None:
        """The best stretch of the words for one name. A part of a name needs a capital letter."""
        (name, bag), total = self._names[index], float(self._totals[index])
        best = None
        for start in (position for position, word in enumerate(words) if word.stem in bag):
            seen: set[str] = set()
            found = cost = 0.0
            capital = False
            for end, word in enumerate(words[start:], start + 1):
                if word.stem in bag:
                    found += 0 if word.stem in seen else self._weight[word.stem]
                    seen.add(word.stem)
                    capital |= word.capital
                    whole = len(seen) == len(bag) and (uncased or name == name.lower())
                    if whole or (capital and found >= _LEAST_COVERAGE * total):
                        score = found - cost - _MISSING_WORD_COST * (total - found)
                        score += float(self._priors[index]) - 1e-3 * (end - start)
                        if best is None or score > best.score:
                            best = _Match(score, start, end, name)
                elif word.capital and word.stem not in _CONNECTORS:
                    cost += _STRAY_WORD_COST
                elif word.stem not in _CONNECTORS:
                    break
        return best


def _spellings(name: str) -> Iterator[str]:
    yield name
    role, holder = role_and_holder(name) or ("", name)
    country = country_named(holder)
    holders = [holder, *country.adjectives, *country.other_names] if country else [holder]
    for spoken_role in [role, *role_names(role)] if role else [""]:
        yield from (f"{spoken_role} {spoken_holder}" for spoken_holder in holders)


def _bag(text: str) -> frozenset[str]:
    return frozenset(map(_stem, _WORD.findall(text))) - _CONNECTORS


@functools.cache
def _stem(written: str) -> str:
    stem = unaccented(written).casefold().replace("’", "'").replace(".", "")
    for pattern, replacement in _BRITISH_OR_PLURAL:
        stem = pattern.sub(replacement, stem)
    return stem
