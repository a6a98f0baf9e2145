"""Which of a graph's entities a name in a question may mean."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import fuzz, process, utils

from timeloom.ask.encoder import Encoder, Floats
from timeloom.ask.refusal import Refusal, listed
from timeloom.ask.words import Token
from timeloom.questions.name_words import CONNECTORS, name_words

# Words around a name that don't make it another's.
_TITLES = name_words(
    "Mr Mrs Ms Dr Sir President Prime Minister King Queen Prince Pope Senator General Chancellor"
    " Professor Secretary Inc Ltd Corp Corporation Co LLC PLC GmbH"
)
_LEAST_LIKENESS = 0.2
_LEAST_NEARNESS = 60
_SUGGESTIONS = 5


@dataclass(frozen=True)
class NameIndex:
    """Entities are numbered by their place in `entities`, the most connected first.

    `literal` is keyed by a name's stems in order, and the others by `bag_key`. `bags` has every
    way to say a name. `holders` has the names and adjectives of what stands in the brackets of
    "Role (Holder)", and `roles` each holder's entities with places in `role_names`.
    """

    entities: list[str]
    literal: dict[str, list[int]]
    bags: dict[str, list[int]]
    postings: dict[str, list[int]]
    holders: dict[str, str]
    roles: dict[str, list[list[int]]]
    role_names: list[str]
    adjectives: list[str]
    country_names: list[str]
    countries: list[int]


class Candidate(NamedTuple):
    score: float
    entity: int


class Name(NamedTuple):
    """`exact`: the words are one of the entity's names, and not a part or a description of it."""

    text: str
    candidates: list[Candidate]
    exact: bool


def bag_key(stems: Iterable[str]) -> str:
    return " ".join(sorted(set(stems) - CONNECTORS - {","}))


class Names:
    def __init__(self, index: NameIndex, role_vectors: Floats, encoder: Encoder) -> None:
        self.index = index
        self._role_vectors = role_vectors
        self._role_bags = [name_words(role) for role in index.role_names]
        self._country_names = set(index.country_names)
        self._phrase = functools.lru_cache(10_000)(lambda text: encoder.phrases([text])[0])
        self.role_stems = frozenset().union(*self._role_bags)

    def resolve(self, question: str, tokens: Sequence[Token]) -> Name:
        """Raises Refusal. No spelling is corrected: Austria may be missing, not mistyped."""
        text = question[tokens[0].start : tokens[-1].end]
        text += ")" * (text.count("(") > text.count(")"))
        if named := self._exactly(question, tokens):
            return Name(text, [Candidate(1, entity) for entity in named], exact=True)
        stems = set(bag_key(token.stem for token in tokens).split())
        if bag_key(stems) not in self._country_names:
            found = self._described(tokens) or self._containing(stems) or self._titled(stems)
            if found:
                return Name(text, sorted(found, key=lambda own: -own.score), exact=False)
        near = self.near(text)
        hint = f" Near names: {listed(near)}." if near else ""
        raise Refusal(f"The graph has no “{text}”.{hint}", "unknown_name", near)

    def near(self, text: str) -> list[str]:
        if text.isupper() and (spelled_out := self._by_initials.get(text.replace(".", ""))):
            return spelled_out[:_SUGGESTIONS]
        found = process.extract(
            _sorted_words(text),
            self._comparable,
            scorer=fuzz.ratio,
            score_cutoff=_LEAST_NEARNESS,
            limit=_SUGGESTIONS,
        )
        postings = (self.index.postings.get(stem, []) for stem in sorted(name_words(text)))
        rarest = min(filter(None, postings), key=len, default=[])
        entities = dict.fromkeys([*(entity for _, _, entity in found), *rarest[:_SUGGESTIONS]])
        return [self.index.entities[entity] for entity in entities][:_SUGGESTIONS]

    @functools.cached_property
    def _comparable(self) -> list[str]:
        return [_sorted_words(name) for name in self.index.entities]

    @functools.cached_property
    def _by_initials(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.index.entities:
            names.setdefault("".join(w[0] for w in name.split() if w[0].isupper()), []).append(name)
        return names

    def _exactly(self, question: str, tokens: Sequence[Token]) -> list[int]:
        """Among names with the same words, the very spelling decides: "C++" is not "C"."""
        stems = [token.stem for token in tokens]
        named = self.index.literal.get(" ".join(stems)) or self.index.bags.get(bag_key(stems), [])
        if len(named) < 2:
            return named
        written = question[tokens[0].start :]
        for fold in (str, str.casefold):
            spelled = {
                entity: len(name)
                for entity in named
                if fold(written).startswith(fold(name := self.index.entities[entity]))
            }
            if spelled:
                return [entity for entity in spelled if spelled[entity] == max(spelled.values())]
        return named

    def _described(self, tokens: Sequence[Token]) -> list[Candidate]:
        """ "The leader of Greece" is among Greece's roles, by shared words and by meaning."""
        stretches = (
            (end - start, start, end)
            for start in range(len(tokens))
            for end in range(start + 1, len(tokens) + 1)
            if bag_key(token.stem for token in tokens[start:end]) in self.index.holders
        )
        _, start, end = max(stretches, default=(0, 0, 0))
        rest = [t for t in (*tokens[:start], *tokens[end:]) if t.stem not in CONNECTORS | {","}]
        stems = frozenset(token.stem for token in rest)
        # A role that others have is no description: the holder lacks it.
        if not end or not rest or stems in self._role_bags:
            return []
        vector = self._phrase(" ".join(token.word for token in rest))
        holder = self.index.holders[bag_key(token.stem for token in tokens[start:end])]
        scores = {}
        for entity, *roles in self.index.roles[holder]:
            shared = max(_overlap(stems, self._role_bags[role]) for role in roles)
            # Capitals make a name, which one can't guess at: "China Daily" is not China's media.
            if shared or not any(token.capital for token in rest):
                scores[entity] = (shared + float((self._role_vectors[roles] @ vector).max())) / 2
        return [Candidate(own, entity) for entity, own in scores.items() if own >= _LEAST_LIKENESS]

    def _containing(self, stems: set[str]) -> list[Candidate]:
        """ "Merkel" is every name that has the word."""
        postings = [set(self.index.postings.get(stem, ())) for stem in stems]
        return [Candidate(1, entity) for entity in sorted(set.intersection(*postings or [set()]))]

    def _titled(self, stems: set[str]) -> list[Candidate]:
        """ "President Obama" is Obama, but the President of France is not France."""
        bare = stems - _TITLES
        if bare == stems or bag_key(bare) in self._country_names | self.index.holders.keys():
            return []
        named = [Candidate(1, entity) for entity in self.index.bags.get(bag_key(bare), [])]
        # "Acme Ltd" is not "Acme Inc".
        others = (
            c
            for c in self._containing(bare)
            if not name_words(self.index.entities[c.entity]) & _TITLES
        )
        return named or list(others)


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _sorted_words(name: str) -> str:
    return " ".join(sorted(utils.default_process(name).split()))
