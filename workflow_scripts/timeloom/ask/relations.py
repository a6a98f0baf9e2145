"""Which of a graph's relations a clause means, and in which direction."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from timeloom.ask.encoder import Encoder, Floats
from timeloom.ask.words import content_roots, root

LEAST_SIMILARITY = 0.6
# The log-odds below which a direction is a guess.
_LEAST_VOICE = 1.0
_SHARED_WORDS_WEIGHT = 0.15
_FREQUENCY_WEIGHT = 0.01
_SHORTLIST = 40
_REMEMBERED = 200_000
# In "who did x visit" and "who was x fond of", the party asked for has moved to the front.
_FRONTED = re.compile(r"(?:\w+ )?(?:who|what|where|which \w+) (?:(?:did|do|does|was|is|has) )?x ")
_FRAME = re.compile(r"^(?:who|what|did|does|do) (?:(?:did|does|do) )?|\b[xy]\b")
# Stances that don't imply their act. The words of a group may stand for each other.
_STANCES = [
    content_roots(group)
    for group in (
        "plan intend intent want wish hope promise offer propose expect try attempt pretend",
        "cancel postpone delay scrap skip miss avoid stop halt ease reduce withdraw lift",
        "oppose refuse reject decline deny prevent block forbid ban veto obstruct",
        "violate breach evade defy",
        "discuss debate consider consult",
        "threaten warn",
    )
]


@dataclass(frozen=True)
class RelationIndex:
    """Each clause is a label, an alias or a bundled wording of the relation at its `owners` place.

    `forward` says whether the relation's subject comes first in that clause, and `same_voice`
    whether the encoder takes it for the doer.
    """

    relations: list[str]
    fact_counts: list[int]
    symmetric: list[str]
    clauses: list[str]
    owners: list[int]
    forward: list[bool]
    same_voice: list[bool]


class Match(NamedTuple):
    """`forward`: the clause's first party is the fact's subject. None if the encoder can't tell."""

    relation: str
    forward: bool | None
    similarity: float


class Relations:
    def __init__(self, index: RelationIndex, vectors: Floats, encoder: Encoder) -> None:
        self.index, self._vectors, self._encoder = index, vectors, encoder
        self._roots = [content_roots(clause) for clause in index.clauses]
        self._matches: dict[str, list[Match]] = {}
        self.words: dict[str, str] = dict.fromkeys(index.relations, " ")
        self._wordings: dict[str, list[frozenset[str]]] = {name: [] for name in index.relations}
        for clause, roots, owner in zip(index.clauses, self._roots, index.owners, strict=True):
            self.words[index.relations[owner]] += f"{clause} "
            self._wordings[index.relations[owner]].append(roots)

    def prepare(self, clauses: Iterable[str]) -> None:
        """Encoding clauses together is several times as fast as one by one."""
        if len(self._matches) > _REMEMBERED:
            self._matches.clear()
        new = [clause for clause in dict.fromkeys(clauses) if clause not in self._matches]
        vectors, voices = self._encoder.clauses([*map(_singular, new)])
        for clause, cosines, voice in zip(new, vectors @ self._vectors.T, voices, strict=True):
            self._matches[clause] = self._ranked(clause, cosines, float(voice))

    def matches(self, clause: str) -> list[Match]:
        """The nearest relations, best first, however far they are."""
        if clause not in self._matches:
            self.prepare([clause])
        return self._matches[clause]

    def spare_words(self, clause: str, relation: str) -> list[str]:
        """Where a clause holds a whole wording of the relation, the words that it has besides."""
        roots = content_roots(clause)
        if not any(own and own <= roots for own in self._wordings[relation]):
            return []
        spare = roots - content_roots(self.words[relation])
        return [word for word in clause.split() if content_roots(word) & spare]

    def is_unsaid(self, clause: str, relation: str) -> bool:
        """ "Opposed sanctions" is near "impose sanctions", but says nothing of who imposed any."""
        own = content_roots(self.words[relation])
        verb, *rest = [roots for word in clause.split() if (roots := content_roots(word))] or [own]
        foreign = any(verb <= group and not own & group for group in _STANCES)
        return foreign and any(roots <= own for roots in rest)

    def _ranked(self, clause: str, cosines: Floats, voice: float) -> list[Match]:
        """Shared words tell synonyms apart, and of two equally near, the commoner is likelier."""
        roots, index, scored = content_roots(clause), self.index, []
        for place in np.argsort(-cosines)[:_SHORTLIST].tolist():
            own, owner = self._roots[place], index.owners[place]
            shared = len(roots & own) / max(1, len(roots | own))
            similarity = float(cosines[place]) + _SHARED_WORDS_WEIGHT * shared
            forward = (voice > 0) == index.same_voice[place] if abs(voice) > _LEAST_VOICE else None
            if roots == own and _is_restated(clause, index.clauses[place]):
                forward = index.forward[place] != bool(_FRONTED.match(clause))
            elif forward is None and _is_its_passive(clause, index.clauses[place]):
                forward = not index.forward[place]
            match = Match(index.relations[owner], forward, similarity)
            scored.append(
                (similarity + _FREQUENCY_WEIGHT * math.log(index.fact_counts[owner]), match)
            )
        best: dict[str, Match] = {}
        for _, match in sorted(scored, key=lambda own: -own[0]):
            best.setdefault(match.relation, match)
        return list(best.values())[:3]


def _is_restated(clause: str, label: str) -> bool:
    """In a label's very words, the order of the parties gives the direction for certain."""
    own, other = ([root(word) for word in _FRAME.sub("", text).split()] for text in (clause, label))
    return own == other and label.startswith("x ")


def _is_its_passive(clause: str, label: str) -> bool:
    """ "Was x acquired" has no doer, and the label "x acquire y" is that verb alone."""
    passive = re.fullmatch(r"(?:was|were) x (\w+)|x (?:was|were) (\w+)", clause)
    active = re.fullmatch(r"x (\w+) y", label)
    if not (passive and active):
        return False
    participle = passive[1] or passive[2]
    return (
        participle != active[1]
        and not participle.endswith("ing")
        and root(participle) == root(active[1])
    )


def _singular(clause: str) -> str:
    """The encoder learnt from names that take "was"."""
    return re.sub(r"\b(?:(were)|are)(?= x (?!and ))", lambda m: "was" if m[1] else "is", clause)
