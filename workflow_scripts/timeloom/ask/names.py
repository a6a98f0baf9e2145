"""Which of a graph's entities a name in a question may mean."""

import functools
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from timeloom.ask.encoder import Encoder, Floats
from timeloom.ask.refusal import Refusal, listed
from timeloom.ask.words import Token
from timeloom.kg.names.words import CONNECTORS, name_words, proper_qualifier

# A name still means the same entity with one of these words around it.
_TITLES = name_words(
    "Mr Mrs Ms Dr Sir President Prime Minister King Queen Prince Pope Senator General Chancellor"
    " Professor Secretary Inc Ltd Corp Corporation Co LLC PLC GmbH"
)
# At the first cosine a role is the one that was described, and at the second it is a guess.
_SYNONYM_COSINE, _RELATED_COSINE = 0.8, 0.5
# A role whose cosine is further than this behind the best one is not a candidate.
_RIVAL_MARGIN = 0.3
_RARITY_WEIGHT = 0.15
# Role words are compared by this many letters, so that "minister" matches "ministry".
_PREFIX_LETTERS = 6
_ENDINGS = re.compile(r"(?<=\w{5})al\b|(?<=\w{3})(?:i?y|ii?)\b")
_LEAST_FUZZY_RATIO = 60
_SUGGESTIONS = 5
_MOST_KEPT = 100_000
_UP_TO_A_SPACE = re.compile(r"\S*(?: \W+(?!\S))?")


@dataclass(frozen=True)
class NameIndex:
    """A graph's entities under all their names.

    An entity's number is its position in `entities`, where the most connected come first. An entity
    may be a member of a parent, in which it has a role, as a company's board is of the company.
    """

    entities: list[str]
    # Entity numbers by a name's stems in order, by its `spelling_key`, by the `bag_key` of any of
    # its aliases, and by any one of its stems.
    literal: dict[str, list[int]]
    spellings: dict[str, list[int]]
    bags: dict[str, list[int]]
    postings: dict[str, list[int]]
    # Every stem in the keys of `literal` and `bags`.
    stems: list[str]
    # A parent's name by the `bag_key` of any of its aliases. A parent need not be an entity.
    parents: dict[str, str]
    # For each member of a parent: its entity number, then its role's positions in `role_names`.
    members: dict[str, list[list[int]]]
    role_names: list[str]
    # The stems of adjectives that stand for a name.
    adjectives: list[str]
    # The `bag_key` of names that never mean anything else, even if the graph lacks them.
    reserved_names: list[str]
    # The entities that take no title: "the President of X" is somebody other than X.
    untitled: list[int]
    # The entities of each known kind, and the kind that a noun in a question asks for.
    kinds: dict[str, list[int]]
    kind_nouns: dict[str, str]


class Candidate(NamedTuple):
    """An entity that a name may mean.

    A `guess` counts only if a fact joins it to the question's other name.
    """

    score: float
    entity: int
    guess: bool = False


class Name(NamedTuple):
    """A name in a question. It is `exact` unless it is only a part or a description of a name."""

    text: str
    candidates: list[Candidate]
    exact: bool


def bag_key(stems: Iterable[str]) -> str:
    """Return a key that ignores the order of the words and their connectors."""
    return " ".join(sorted(set(stems) - CONNECTORS - {","}))


def spelling_key(stems: Sequence[str]) -> str:
    """Return a key that spellings share, such as "Sergei Lavrov" and "Sergey Lavrov".

    A name of one word gets the empty key, since its variants are too often other names.
    """
    words = [stem for stem in stems if stem not in CONNECTORS]
    if len(words) <= 1:
        return ""
    return _ENDINGS.sub("", " ".join(words)).replace(" ", "")


class NameResolver:
    """Resolves the names in questions to entities."""

    def __init__(self, index: NameIndex, role_vectors: Floats, encoder: Encoder) -> None:
        self.index = index
        self._role_vectors = role_vectors
        self._role_bags = [name_words(role) for role in index.role_names]
        self._resolved: dict[tuple[str, tuple[bool, ...]], Name] = {}
        self._reserved_names = set(index.reserved_names)
        self._phrase_vector = functools.lru_cache(10_000)(lambda text: encoder.phrases([text])[0])
        self._role_prefixes = [_prefixes(bag) for bag in self._role_bags]
        self._role_words = frozenset().union(*self._role_bags)

    def is_role_word(self, token: Token) -> bool:
        return token.stem in self._role_words

    def resolve(self, question: str, tokens: Sequence[Token]) -> Name:
        """Return the name with its candidates, best first. An unknown name has none.

        Typos are not corrected, because a graph that has Australia may simply lack Austria.
        """
        # What follows a name can be a part of it, as in "C++".
        written = _UP_TO_A_SPACE.match(question, tokens[-1].end)
        key = (
            question[tokens[0].start : written.end() if written else None].rstrip("?,"),
            tuple(t.capital for t in tokens),
        )
        if key not in self._resolved:
            if len(self._resolved) > _MOST_KEPT:
                self._resolved.clear()
            self._resolved[key] = self._resolve(question, tokens)
        return self._resolved[key]

    def _resolve(self, question: str, tokens: Sequence[Token]) -> Name:
        text = question[tokens[0].start : tokens[-1].end]
        if text.count("(") > text.count(")"):
            text += ")"
        if exact_matches := self._exact_matches(question, tokens):
            return Name(text, exact_matches, exact=True)
        stems = set(bag_key(token.stem for token in tokens).split())
        respelt = self.index.spellings.get(spelling_key([token.stem for token in tokens]), [])
        candidates = [Candidate(1, entity) for entity in respelt]
        # A name with a qualifier, such as "Paris (Texas)", is too precise to be matched loosely.
        is_precise = bag_key(stems) in self._reserved_names or proper_qualifier(text)
        if not candidates and not is_precise:
            candidates = (
                self._described_members(tokens)
                or self._partial_matches(text, stems)
                or self._matches_without_title(stems)
                or self._abbreviation_matches(text, stems)
            )
        return Name(text, sorted(candidates, key=lambda candidate: -candidate.score), exact=False)

    def members_of(self, tokens: Sequence[Token]) -> list[Candidate]:
        """Return a parent's members as guesses, for a parent that is not an entity itself."""
        parent = self.index.parents.get(bag_key(token.stem for token in tokens), "")
        members = self.index.members.get(parent, ())
        return [Candidate(1, entity, guess=True) for entity, *_ in members]

    def unknown(self, name: Name) -> Refusal:
        """Return the refusal for a name that the graph lacks, with suggestions."""
        guesses = [self.index.entities[candidate.entity] for candidate in name.candidates]
        near = list(dict.fromkeys([*guesses, *self.near(name.text)]))[:_SUGGESTIONS]
        hint = f" Near names: {listed(near)}." if near else ""
        return Refusal(f"The graph has no “{name.text}”.{hint}", "unknown_name", near)

    def near(self, text: str) -> list[str]:
        """Return the entities whose names look most like the text."""
        if text.isupper() and (spelled_out := self._expansions(text.replace(".", ""))):
            return spelled_out[:_SUGGESTIONS]
        similar = process.extract(
            _sorted_words(text),
            self._sorted_names,
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_FUZZY_RATIO,
            limit=_SUGGESTIONS,
        )
        postings = (self.index.postings.get(stem, []) for stem in sorted(name_words(text)))
        rarest = min((posting for posting in postings if posting), key=len, default=[])
        entities = dict.fromkeys([*(entity for _, _, entity in similar), *rarest[:_SUGGESTIONS]])
        return [self.index.entities[entity] for entity in entities][:_SUGGESTIONS]

    def _expansions(self, letters: str) -> list[str]:
        """Return the names with these initials. A long acronym may have one letter more: ASEAN."""
        shorter = [
            letters[:position] + letters[position + 1 :] for position in range(1, len(letters))
        ]
        forms = dict.fromkeys([letters, *(shorter if len(letters) > 4 else ())])
        return [name for form in forms for name in self._by_initials.get(form, ())]

    @functools.cached_property
    def _sorted_names(self) -> list[str]:
        return [_sorted_words(name) for name in self.index.entities]

    @functools.cached_property
    def _by_initials(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.index.entities:
            initials = "".join(word[0] for word in name.split() if word[0].isupper())
            names.setdefault(initials, []).append(name)
        return names

    @functools.cached_property
    def _all_members(self) -> set[int]:
        return {entity for members in self.index.members.values() for entity, *_ in members}

    def _exact_matches(self, question: str, tokens: Sequence[Token]) -> list[Candidate]:
        """Return the entities that have a name with just these words."""
        stems = [token.stem for token in tokens]
        reworded = self.index.bags.get(bag_key(stems), [])
        entities = self.index.literal.get(" ".join(stems)) or reworded
        namesakes = entities
        if len(entities) > 1:
            entities = self._spelled_as(question[tokens[0].start :], entities)
        candidates = [Candidate(1, entity) for entity in entities]
        # Beside an entity called "Ford", a longer name with that alias is a second choice.
        for entity in namesakes:
            if entity not in entities and name_words(self.index.entities[entity]) > set(stems):
                candidates.append(Candidate(1 - _RIVAL_MARGIN / 2, entity))
        # A member with the same words is a second choice, in case the first has no such fact.
        if entities and entities[0] not in self._all_members:
            for entity in reworded:
                if entity in self._all_members and entity not in entities:
                    candidates.append(Candidate(1 - _RIVAL_MARGIN / 2, entity))
        return candidates

    def _spelled_as(self, text: str, entities: list[int]) -> list[int]:
        """Prefer the longest name with which the text begins, so that "C++" is not "C"."""
        for fold in (str, str.casefold):
            names = {entity: fold(self.index.entities[entity]) for entity in entities}
            lengths = {
                entity: len(name) for entity, name in names.items() if fold(text).startswith(name)
            }
            if lengths:
                return [entity for entity in lengths if lengths[entity] == max(lengths.values())]
        return entities

    def _described_members(self, tokens: Sequence[Token]) -> list[Candidate]:
        """Return the members that a description such as "the leader of Greece" may mean."""
        parent_spans = [
            (start, end)
            for start, end in combinations(range(len(tokens) + 1), 2)
            if bag_key(token.stem for token in tokens[start:end]) in self.index.parents
        ]
        candidates: list[Candidate] = []
        for start, end in parent_spans:
            is_nested = any(
                left <= start and end <= right and right - left > end - start
                for left, right in parent_spans
            )
            role = [token for token in (*tokens[:start], *tokens[end:]) if bag_key([token.stem])]
            if role and not is_nested:
                parent = self.index.parents[bag_key(token.stem for token in tokens[start:end])]
                candidates += self._members_like(role, parent)
        return [candidate for candidate in candidates if not candidate.guess] or candidates

    def _members_like(self, tokens: Sequence[Token], parent: str) -> Iterator[Candidate]:
        """Yield the parent's members whose role is like the tokens, in words or in meaning."""
        stems = frozenset(token.stem for token in tokens)
        prefixes = _prefixes(stems)
        cosines = self._role_vectors @ self._phrase_vector(" ".join(token.word for token in tokens))
        # "Cops" are the police, so if this parent has no police, no other member will do.
        least_cosine = max(_RELATED_COSINE, cosines.max() - _RIVAL_MARGIN)
        for entity, *roles in self.index.members[parent]:
            overlap = max(_dice(prefixes, self._role_prefixes[role]) for role in roles)
            cosine = float(cosines[roles].max())
            # Roles that share just some words may be siblings, as home and foreign affairs are.
            is_synonym = cosine >= _SYNONYM_COSINE and overlap in (0, 1)
            if stems in self._role_bags:
                # The words name a known role, so only a narrower or a wider role is related.
                bags = (self._role_bags[role] for role in roles)
                is_related = overlap == 1 or any(stems <= bag or bag <= stems for bag in bags)
            else:
                # Capitals make a name, which can't be guessed: "China Daily" is not China's media.
                is_proper_name = any(token.capital for token in tokens) and not overlap
                is_related = cosine >= least_cosine and not is_proper_name
            if is_synonym or is_related:
                rarity = _RARITY_WEIGHT * math.log(entity + 1, len(self.index.entities) + 1)
                yield Candidate((overlap + cosine) / 2 - rarity, entity, guess=not is_synonym)

    def _partial_matches(self, text: str, stems: set[str]) -> list[Candidate]:
        """Return the entities whose names contain the words.

        An acronym must be the whole name: IBM is "IBM Corp", but ASEAN is not "ASEAN Ministers".
        """
        return [
            candidate
            for candidate in self._containing(stems)
            if not text.isupper()
            or name_words(self.index.entities[candidate.entity]) - stems <= _TITLES
        ]

    def _containing(self, stems: set[str]) -> list[Candidate]:
        """Return every entity whose name has all the stems."""
        postings = [set(self.index.postings.get(stem, ())) for stem in stems]
        if not postings:
            return []
        return [Candidate(1, entity) for entity in sorted(set.intersection(*postings))]

    def _matches_without_title(self, stems: set[str]) -> list[Candidate]:
        """Match "President Obama" to Obama, but not "the President of France" to France."""
        bare = stems - _TITLES
        if bare == stems or bag_key(bare) in self._reserved_names | self.index.parents.keys():
            return []
        named = [Candidate(1, entity) for entity in self.index.bags.get(bag_key(bare), [])]
        if any(candidate.entity in self.index.untitled for candidate in named):
            return []
        # "Acme Ltd" is not "Acme Inc".
        others = (
            candidate
            for candidate in self._containing(bare)
            if not name_words(self.index.entities[candidate.entity]) & _TITLES
        )
        return named or list(others)

    def _abbreviation_matches(self, text: str, stems: set[str]) -> list[Candidate]:
        """Match a partly abbreviated name, such as "UN Children's Fund"."""
        acronym = re.search(r"\b[A-Z]{2,5}\b", text)
        rest = stems - name_words(acronym[0]) if acronym else set()

        def initials(entity: int) -> str:
            words = self.index.entities[entity].split()
            return "".join(word[0] for word in words if not name_words(word) <= rest)

        return [
            candidate
            for candidate in self._containing(rest)
            if acronym and initials(candidate.entity) == acronym[0]
        ]


def _prefixes(stems: Iterable[str]) -> frozenset[str]:
    return frozenset(stem[:_PREFIX_LETTERS] for stem in stems)


def _dice(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _sorted_words(name: str) -> str:
    return " ".join(sorted(utils.default_process(name).split()))
