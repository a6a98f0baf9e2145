"""Finding a graph's entities in the text of a question.

A name is a bag of words weighted by rarity, so that "the Thai foreign ministry" and "Thailand's
Ministry of Foreign Affairs" both find "Foreign Affairs (Thailand)".
"""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from timeloom.kg.names.bags import names_of
from timeloom.kg.names.words import CONNECTORS, WORD, name_words, stem_of

# Words whose capital letter only marks the start of the question.
_OPENERS = frozenset(
    "a about after against an at before by can could did do during for from in into of on over the"  # noqa: SIM905
    " to toward under what when which who whom whose with".split()
)
_LEAST_COVERAGE = 0.45
_MISSING_WORD_COST = 0.5
_STRAY_WORD_COST = 3.0
_COMMON_WORD_SHARE = 0.5
_REPEAT_GAIN = 0.005
_TYPO_SIMILARITY = 82
_MENTION_COST = 2.0
# Ties go to an entity's name in the graph before an alias, and then to the entity with more facts.
_GRAPH_NAME_PRIOR, _DEGREE_PRIOR = 0.1, 0.01
_SHORTLIST, _READINGS = 12, 3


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
    whole: bool


def _reading_score(matches: Sequence[_Match]) -> float:
    return sum(match.score - _MENTION_COST for match in matches)


class Linker:
    """Links names to entities. `degrees` has each entity's number of facts, which settles ties."""

    def __init__(self, degrees: Mapping[str, int]) -> None:
        self._names = [name for entity in degrees for name in names_of(entity)]
        uses = {(name.entity, stem) for name in self._names for stem in name.words}
        counts = Counter(stem for _, stem in uses)
        self._weight = {stem: 1 + math.log(len(degrees) / count) for stem, count in counts.items()}
        self._stems = sorted(self._weight)
        postings = defaultdict(list)
        for index, name in enumerate(self._names):
            for stem in name.words:
                postings[stem].append(index)
        self._postings = {stem: np.array(indices) for stem, indices in postings.items()}
        self._totals = np.array(
            [math.fsum(map(self._weight.__getitem__, name.words)) for name in self._names]
        )
        self._priors = np.array(
            [
                (_GRAPH_NAME_PRIOR if name.words == name_words(name.entity) else 0)
                + _DEGREE_PRIOR * math.log1p(degrees[name.entity])
                for name in self._names
            ]
        )
        self._word = functools.cache(self._read_word)
        self._link_run = functools.lru_cache(maxsize=500_000)(self._matches_in)

    def link(self, text: str) -> list[EntityMention]:
        """Return the text's mentions of entities, in their order."""
        tokens = list(WORD.finditer(text))
        words = [self._word(token[0]) for token in tokens]
        if words and words[0].stem in _OPENERS:
            words[0] = _Word(words[0].stem, False)
        uncased = not any(word.capital for word in words)
        mentions = []
        for possible, group in groupby(
            range(len(words)), lambda position: self._may_be_in_a_name(words[position])
        ):
            run = list(group)
            if possible:
                for match in self._link_run(tuple(words[run[0] : run[-1] + 1]), uncased):
                    first, last = tokens[run[match.start]], tokens[run[match.end - 1]]
                    mentions.append(EntityMention(first.start(), last.end(), match.entity))
        return mentions

    def _may_be_in_a_name(self, word: _Word) -> bool:
        return word.capital or word.stem in self._weight or word.stem in CONNECTORS

    def _read_word(self, written: str) -> _Word:
        stem, capital = stem_of(written), written != written.lower()
        if capital and len(stem) > 4 and stem not in self._weight and stem not in _OPENERS:
            near = process.extractOne(
                stem, self._stems, scorer=fuzz.ratio, score_cutoff=_TYPO_SIMILARITY
            )
            stem = near[0] if near else stem
        return _Word(stem, capital)

    def _matches_in(self, words: tuple[_Word, ...], uncased: bool) -> list[_Match]:
        """Split a run of words into names.

        Each of the few best matches is tried with the best reading of the words on either side of
        it.
        """
        matches = (self._match(index, words, uncased) for index in self._shortlist(words))
        best_by_span = {
            (match.start, match.end): match for match in sorted(match for match in matches if match)
        }
        readings = []
        for match in sorted(best_by_span.values(), reverse=True)[:_READINGS]:
            after = [
                other._replace(start=other.start + match.end, end=other.end + match.end)
                for other in self._link_run(words[match.end :], uncased)
            ]
            reading = [*self._link_run(words[: match.start], uncased), match, *after]
            # A part of a name that touches the match is a leftover of it, such as a middle name.
            touching = [
                other for other in reading if other.end == match.start or other.start == match.end
            ]
            readings.append([other for other in reading if other.whole or other not in touching])
        return max(readings, key=_reading_score, default=[])

    def _shortlist(self, words: Sequence[_Word]) -> list[int]:
        """Return the names that would score best if the words could stand in any order."""
        stems = sorted({word.stem for word in words} & self._weight.keys())
        if not stems:
            return []
        matched_weight = np.zeros(len(self._names))
        for stem in stems:
            matched_weight[self._postings[stem]] += self._weight[stem]
        (covered,) = np.nonzero(matched_weight >= _LEAST_COVERAGE * self._totals)
        matched_weight, missing = (
            matched_weight[covered],
            self._totals[covered] - matched_weight[covered],
        )
        bounds = matched_weight - _MISSING_WORD_COST * missing + self._priors[covered]
        ranked = np.argsort(-bounds, kind="stable")
        shortlist: list[int] = covered[
            [*ranked[:_SHORTLIST], *np.nonzero(missing < 1e-6)[0]]
        ].tolist()
        return list(dict.fromkeys(shortlist))

    def _match(self, index: int, words: Sequence[_Word], uncased: bool) -> _Match | None:
        """Return the span of the words that best matches one name."""
        entity, bag, _ = self._names[index]
        matches = []
        for start in (position for position, word in enumerate(words) if word.stem in bag):
            for end, word in enumerate(words[start:], start + 1):
                if word.stem in bag:
                    span_words = words[start:end]
                    if score := self._score(index, span_words, uncased or entity == entity.lower()):
                        whole = bag <= {word.stem for word in span_words}
                        matches.append(_Match(score, start, end, entity, whole))
                elif not word.capital and word.stem not in CONNECTORS:
                    break
        return max(matches, default=None)

    def _score(self, index: int, words: Sequence[_Word], uncased: bool) -> float | None:
        """Score the words as one name, or return None if they are too little of it.

        Lower-case words are weak evidence for a part of a name: "fire" is not the Fire Brigade.
        """
        (_, bag, holder), total = self._names[index], float(self._totals[index])
        inside = [word for word in words if word.stem in bag]
        present = dict.fromkeys(word.stem for word in inside)
        capitals = {word.stem for word in inside if word.capital}
        whole = len(present) == len(bag)
        if not (capitals or (whole and uncased)) or (holder and holder.isdisjoint(present)):
            return None
        matched_weight = sum(
            self._weight[stem] * (1 if whole or stem in capitals else _COMMON_WORD_SHARE)
            for stem in present
        )
        if matched_weight < _LEAST_COVERAGE * total:
            return None
        strays = sum(word.stem not in bag and word.stem not in CONNECTORS for word in words)
        # A name may use a word twice: "the Party President of the Labour Party".
        repeats = sum(word.capital for word in inside) - len(capitals)
        costs = _MISSING_WORD_COST * (total - matched_weight) + _STRAY_WORD_COST * strays
        return matched_weight - costs + _REPEAT_GAIN * repeats + float(self._priors[index])
