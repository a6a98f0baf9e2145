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
# Below these log-odds, the encoder's direction is only a guess.
_LEAST_VOICE = 1.0
_SHARED_WORDS_WEIGHT = 0.15
_FREQUENCY_WEIGHT = 0.01
_SHORTLIST = 40
_MOST_CACHED_CLAUSES = 200_000
# In "who did x visit" and "who was x fond of", the party asked for has moved to the front.
_FRONTED = re.compile(r"(?:\w+ )?(?:who|what|where|which \w+) (?:(?:did|do|does|was|is|has) )?x ")
_FRAME = re.compile(r"^(?:who|what|did|does|do) (?:(?:did|does|do) )?|\b[xy]\b")
# These verbs don't imply that their act happened. The verbs of a group may stand for each other.
_STANCE_GROUPS = [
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
    """The clauses that express a graph's relations: labels, aliases and bundled wordings.

    For each clause, `owners` has its relation's position in `relations`, `forward` says whether the
    subject comes first, and `same_voice` whether the encoder takes the subject for the agent.
    """

    relations: list[str]
    fact_counts: list[int]
    symmetric: list[str]
    clauses: list[str]
    owners: list[int]
    forward: list[bool]
    same_voice: list[bool]


class Match(NamedTuple):
    """A relation that a clause may mean.

    `forward` says whether the clause's first party is the subject. It is None if that is unclear.
    """

    relation: str
    forward: bool | None
    similarity: float


class RelationMatcher:
    """Matches the clauses of questions to a graph's relations."""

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
        """Match and cache many clauses together, which is several times as fast as one by one."""
        if len(self._matches) > _MOST_CACHED_CLAUSES:
            self._matches.clear()
        new = [clause for clause in dict.fromkeys(clauses) if clause not in self._matches]
        vectors, voices = self._encoder.clauses([*map(_singular, new)])
        for clause, cosines, voice in zip(new, vectors @ self._vectors.T, voices, strict=True):
            self._matches[clause] = self._ranked(clause, cosines, float(voice))

    def matches(self, clause: str) -> list[Match]:
        """Return the nearest relations, best first, however far they are."""
        if clause not in self._matches:
            self.prepare([clause])
        return self._matches[clause]

    def extra_words(self, clause: str, relation: str) -> list[str]:
        """If the clause contains a whole wording of the relation, return its other words."""
        roots = content_roots(clause)
        if not any(wording and wording <= roots for wording in self._wordings[relation]):
            return []
        extra_roots = roots - content_roots(self.words[relation])
        return [word for word in clause.split() if content_roots(word) & extra_roots]

    def is_only_a_stance(self, clause: str, relation: str) -> bool:
        """Tell whether the clause only takes a stance towards the relation's act.

        "Opposed sanctions" is near "impose sanctions", but doesn't say that anyone imposed any.
        """
        word_roots = [roots for word in clause.split() if (roots := content_roots(word))]
        if not word_roots:
            return False
        verb, *rest = word_roots
        relation_roots = content_roots(self.words[relation])
        adds_stance = any(verb <= group and not relation_roots & group for group in _STANCE_GROUPS)
        return adds_stance and any(roots <= relation_roots for roots in rest)

    def _ranked(self, clause: str, cosines: Floats, voice: float) -> list[Match]:
        """Return the three best relations for a clause.

        Shared words tell synonyms apart, and of two equally near relations the commoner wins.
        """
        roots, index, scored = content_roots(clause), self.index, []
        for position in np.argsort(-cosines)[:_SHORTLIST].tolist():
            known_roots, owner = self._roots[position], index.owners[position]
            overlap = len(roots & known_roots) / max(1, len(roots | known_roots))
            similarity = float(cosines[position]) + _SHARED_WORDS_WEIGHT * overlap
            forward = (
                (voice > 0) == index.same_voice[position] if abs(voice) > _LEAST_VOICE else None
            )
            if roots == known_roots and _is_restated(clause, index.clauses[position]):
                forward = index.forward[position] != bool(_FRONTED.match(clause))
            elif forward is None and _is_passive_of(clause, index.clauses[position]):
                forward = not index.forward[position]
            match = Match(index.relations[owner], forward, similarity)
            scored.append(
                (similarity + _FREQUENCY_WEIGHT * math.log(index.fact_counts[owner]), match)
            )
        best: dict[str, Match] = {}
        for _, match in sorted(scored, key=lambda pair: -pair[0]):
            best.setdefault(match.relation, match)
        return list(best.values())[:3]


def _is_restated(clause: str, label: str) -> bool:
    """Tell whether the clause uses the label's very words, so that its direction is certain."""
    clause_roots, label_roots = (
        [root(word) for word in _FRAME.sub("", text).split()] for text in (clause, label)
    )
    return clause_roots == label_roots and label.startswith("x ")


def _is_passive_of(clause: str, label: str) -> bool:
    """Tell whether the clause is like "was x acquired" and the label like "x acquire y"."""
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
    """Put "were x" and "are x" in the singular, which is all that the encoder was trained on."""
    return re.sub(
        r"\b(?:(were)|are)(?= x (?!and ))", lambda match: "was" if match[1] else "is", clause
    )
