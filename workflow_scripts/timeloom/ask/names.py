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
from timeloom.kg.names.icews import role_and_holder
from timeloom.kg.names.words import CONNECTORS, name_words

# Words around a name that don't make it another's.
_TITLES = name_words(
    "Mr Mrs Ms Dr Sir President Prime Minister King Queen Prince Pope Senator General Chancellor"
    " Professor Secretary Inc Ltd Corp Corporation Co LLC PLC GmbH"
)
# How near in meaning a role must be to be the one described, and to be a guess at it.
_SYNONYM, _RELATED = 0.8, 0.5
# A role that is further than this behind the nearest is no reading of the words.
_RIVALRY = 0.3
_FAME_WEIGHT = 0.15
# "Minister" and "ministry" agree in this many letters.
_KIN = 6
_ENDINGS = re.compile(r"(?<=\w{5})al\b|(?<=\w{3})(?:i?y|ii?)\b")
_LEAST_NEARNESS = 60
_SUGGESTIONS = 5


@dataclass(frozen=True)
class NameIndex:
    """Entities are numbered by their place in `entities`, the most connected first.

    `literal` is keyed by a name's stems in order, `spellings` by `spelling_key`, and the others by
    `bag_key`. `bags` has every way to say a name.
    `holders` has the names and adjectives of what stands in the brackets of
    "Role (Holder)", and `roles` each holder's entities with places in `role_names`.
    """

    entities: list[str]
    literal: dict[str, list[int]]
    spellings: dict[str, list[int]]
    bags: dict[str, list[int]]
    postings: dict[str, list[int]]
    holders: dict[str, str]
    roles: dict[str, list[list[int]]]
    role_names: list[str]
    adjectives: list[str]
    country_names: list[str]
    countries: list[int]


class Candidate(NamedTuple):
    """A `guess` counts only where a fact joins it to the question's other name."""

    score: float
    entity: int
    guess: bool = False


class Name(NamedTuple):
    """`exact`: the words are one of the entity's names, and not a part or a description of it."""

    text: str
    candidates: list[Candidate]
    exact: bool


def bag_key(stems: Iterable[str]) -> str:
    return " ".join(sorted(set(stems) - CONNECTORS - {","}))


def spelling_key(stems: Sequence[str]) -> str:
    """The same for "Sergei" and "Sergey", or "Non-Aligned" and "Nonaligned". Empty for one word."""
    words = [stem for stem in stems if stem not in CONNECTORS]
    return _ENDINGS.sub("", " ".join(words)).replace(" ", "") * (len(words) > 1)


class Names:
    def __init__(self, index: NameIndex, role_vectors: Floats, encoder: Encoder) -> None:
        self.index = index
        self._role_vectors = role_vectors
        self._role_bags = [name_words(role) for role in index.role_names]
        self._country_names = set(index.country_names)
        self._phrase = functools.lru_cache(10_000)(lambda text: encoder.phrases([text])[0])
        self._role_kin = [_kin(bag) for bag in self._role_bags]
        self._role_words = frozenset().union(*self._role_bags)

    def is_role_word(self, token: Token) -> bool:
        return token.stem in self._role_words

    def resolve(self, question: str, tokens: Sequence[Token]) -> Name:
        """With no candidates if unknown. No typo is mended: Austria may be missing instead."""
        text = question[tokens[0].start : tokens[-1].end]
        text += ")" * (text.count("(") > text.count(")"))
        if named := self._exactly(question, tokens):
            return Name(text, named, exact=True)
        stems = set(bag_key(token.stem for token in tokens).split())
        respelt = self.index.spellings.get(spelling_key([token.stem for token in tokens]), [])
        found = [Candidate(1, entity) for entity in respelt]
        # Whoever writes "Role (Holder)" means just that.
        if not found and bag_key(stems) not in self._country_names and not role_and_holder(text):
            found = (
                self._described(tokens)
                or self._in_part(text, stems)
                or self._titled(stems)
                or self._abbreviated(text, stems)
            )
        return Name(text, sorted(found, key=lambda own: -own.score), exact=False)

    def actors(self, tokens: Sequence[Token]) -> list[Candidate]:
        """Guesses at a holder that is no entity itself: "Military (Germany)" for Germany."""
        holder = self.index.holders.get(bag_key(token.stem for token in tokens), "")
        return [Candidate(1, entity, guess=True) for entity, *_ in self.index.roles.get(holder, ())]

    def unknown(self, name: Name) -> Refusal:
        guesses = [self.index.entities[own.entity] for own in name.candidates]
        near = list(dict.fromkeys([*guesses, *self.near(name.text)]))[:_SUGGESTIONS]
        hint = f" Near names: {listed(near)}." if near else ""
        return Refusal(f"The graph has no “{name.text}”.{hint}", "unknown_name", near)

    def near(self, text: str) -> list[str]:
        if text.isupper() and (spelled_out := self._spelled_out(text.replace(".", ""))):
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

    def _spelled_out(self, letters: str) -> list[str]:
        """A longer abbreviation may take two letters from one word, as ASEAN does."""
        shorter = [letters[:p] + letters[p + 1 :] for p in range(1, len(letters))]
        forms = dict.fromkeys([letters, *(shorter if len(letters) > 4 else ())])
        return [name for form in forms for name in self._by_initials.get(form, ())]

    @functools.cached_property
    def _comparable(self) -> list[str]:
        return [_sorted_words(name) for name in self.index.entities]

    @functools.cached_property
    def _by_initials(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for name in self.index.entities:
            names.setdefault("".join(w[0] for w in name.split() if w[0].isupper()), []).append(name)
        return names

    def _exactly(self, question: str, tokens: Sequence[Token]) -> list[Candidate]:
        """Among names with the same words, the very spelling decides: "C++" is not "C"."""
        stems = [token.stem for token in tokens]
        reworded = self.index.bags.get(bag_key(stems), [])
        named = self.index.literal.get(" ".join(stems)) or reworded
        written = question[tokens[0].start :]
        for fold in (str, str.casefold) if named[1:] else ():
            names = {entity: fold(self.index.entities[entity]) for entity in named}
            if spelled := {
                e: len(name) for e, name in names.items() if fold(written).startswith(name)
            }:
                named = [entity for entity in spelled if spelled[entity] == max(spelled.values())]
                break
        found = [Candidate(1, entity) for entity in named]
        # "The Iraqi Interim Government" is that, or failing its facts "Interim Government (Iraq)".
        if found and not role_and_holder(self.index.entities[named[0]]):
            roles = (e for e in reworded if role_and_holder(self.index.entities[e]))
            found += [Candidate(1 - _RIVALRY / 2, e) for e in roles if e not in named]
        return found

    def _described(self, tokens: Sequence[Token]) -> list[Candidate]:
        """ "The leader of Greece" is among Greece's roles, by shared words and by meaning."""
        stretches = [
            (start, end)
            for start, end in combinations(range(len(tokens) + 1), 2)
            if bag_key(token.stem for token in tokens[start:end]) in self.index.holders
        ]
        found: list[Candidate] = []
        for start, end in stretches:
            if not any(s <= start and end <= e and e - s > end - start for s, e in stretches):
                holder = self.index.holders[bag_key(token.stem for token in tokens[start:end])]
                rest = [t for t in (*tokens[:start], *tokens[end:]) if bag_key([t.stem])]
                found += self._roles_like(rest, holder) if rest else []
        return [own for own in found if not own.guess] or found

    def _roles_like(self, tokens: Sequence[Token], holder: str) -> Iterator[Candidate]:
        stems = frozenset(token.stem for token in tokens)
        kin = _kin(stems)
        cosines = self._role_vectors @ self._phrase(" ".join(token.word for token in tokens))
        # "Cops" are the police, so a holder that has no police has nobody to stand for them.
        least = max(_RELATED, cosines.max() - _RIVALRY)
        for entity, *roles in self.index.roles[holder]:
            shared = max(_overlap(kin, self._role_kin[role]) for role in roles)
            nearness = float(cosines[roles].max())
            # Roles that share just some words may be siblings, as home and foreign affairs are.
            same = nearness >= _SYNONYM and shared in (0, 1)
            if stems in self._role_bags:
                # The holder lacks a role that others have: only a kind of it will do, or its kind.
                bags = (self._role_bags[role] for role in roles)
                related = shared == 1 or any(stems <= bag or bag <= stems for bag in bags)
            else:
                # Capitals make a name, which can't be guessed: "China Daily" is not China's media.
                named = any(token.capital for token in tokens) and not shared
                related = nearness >= least and not named
            if same or related:
                fame = _FAME_WEIGHT * math.log(entity + 1, len(self.index.entities) + 1)
                yield Candidate((shared + nearness) / 2 - fame, entity, guess=not same)

    def _in_part(self, text: str, stems: set[str]) -> list[Candidate]:
        """Initials are a whole name: IBM is "IBM Corp", but ASEAN is not "ASEAN Ministers"."""
        return [
            own
            for own in self._containing(stems)
            if not text.isupper() or name_words(self.index.entities[own.entity]) - stems <= _TITLES
        ]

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
        if any(own.entity in self.index.countries for own in named):
            return []
        # "Acme Ltd" is not "Acme Inc".
        others = (
            c
            for c in self._containing(bare)
            if not name_words(self.index.entities[c.entity]) & _TITLES
        )
        return named or list(others)

    def _abbreviated(self, text: str, stems: set[str]) -> list[Candidate]:
        """ "UN Children's Fund" has the initials of the words that it lacks."""
        short = re.search(r"\b[A-Z]{2,5}\b", text)
        rest = stems - name_words(short[0]) if short else set()

        def initials(entity: int) -> str:
            words = self.index.entities[entity].split()
            return "".join(word[0] for word in words if not name_words(word) <= rest)

        return [own for own in self._containing(rest) if short and initials(own.entity) == short[0]]


def _kin(stems: Iterable[str]) -> frozenset[str]:
    return frozenset(stem[:_KIN] for stem in stems)


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _sorted_words(name: str) -> str:
    return " ".join(sorted(utils.default_process(name).split()))
