"""Which of a graph's relations a clause means, and in which direction."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from timeloom.ask.encoder import Encoder, Floats
from timeloom.ask.paraphrases import wording_key
from timeloom.ask.voice import content_words
from timeloom.ask.words import Vocabulary, content_roots, root

LEAST_SIMILARITY = 0.6
# Below these log-odds, the encoder's direction is only a guess.
_LEAST_VOICE = 1.0
_SHARED_WORDS_WEIGHT = 0.15
_FREQUENCY_WEIGHT = 0.01
_PARAPHRASE_WEIGHT = 0.6
_MOST_MATCHES = 6
_IDLE_MARGIN = 0.05
_WORD_SYNONYM_COSINE, _ADVERB_SYNONYM_COSINE = 0.45, 0.6
_SHORTLIST = 40
_MOST_CACHED_CLAUSES = 200_000
# In "who did x visit" and "who was x fond of", the party asked for has moved to the front.
_FRONTED = re.compile(r"(?:\w+ )?(?:who|what|where|which \w+) (?:(?:did|do|does|was|is|has) )?x ")
_KIND = re.compile(r"\bwhich \w+")
_FRAME = re.compile(r"^(?:who|what|did|does|do) (?:(?:did|does|do) )?|\b[xy]\b")
# Beside the words of an act, these only carry it: "give a warning", "start talks".
_SUPPORT_ROOTS = content_roots(
    "give pay use participate join start begin began enter launch provide express show go went come"
    " came deliver grant say said regarding concerning put bring brought person people"
)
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
    # For a label that is a noun: that noun, and the party that it describes ("" if unclear).
    nouns: dict[str, tuple[str, str]]
    # The labels that mean the same as a label, each with whether it runs in the same direction.
    synonyms: dict[str, list[tuple[str, bool]]]
    # By a wording's key, how likely people are to mean each relation by it.
    paraphrases: dict[str, dict[str, float]]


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
        owners: dict[tuple[str, ...], dict[tuple[int, bool], int]] = defaultdict(dict)
        for position, clause in enumerate(index.clauses):
            if clause.startswith("x ") and self._roots[position]:
                owners[_restatement(clause)][index.owners[position], index.forward[position]] = (
                    position
                )
        self._by_restatement = {
            key: min(positions.values()) for key, positions in owners.items() if len(positions) == 1
        }
        self._kinds_of: dict[str, list[str]] = {}
        for label, (noun, holder) in index.nouns.items():
            if not holder and len(noun.split()) <= 2:
                self._kinds_of.setdefault(root(noun.split()[-1]), []).append(label)

    def prepare(self, clauses: Iterable[str]) -> None:
        """Match and cache many clauses together, which is several times as fast as one by one."""
        if len(self._matches) > _MOST_CACHED_CLAUSES:
            self._matches.clear()
        new = [clause for clause in dict.fromkeys(clauses) if clause not in self._matches]
        for clause in new:
            # A clause that restates a known wording needs no encoder.
            if (position := self._by_restatement.get(_restatement(clause))) is not None:
                relation = self.index.relations[self.index.owners[position]]
                forward = self.index.forward[position] != bool(_FRONTED.match(clause))
                self._matches[clause] = [Match(relation, forward, 1 + _SHARED_WORDS_WEIGHT)]
        new = [clause for clause in new if clause not in self._matches]
        if not new:
            return
        vectors, voices = self._encoder.clauses([*map(_singular, new)])
        for clause, cosines, voice in zip(new, vectors @ self._vectors.T, voices, strict=True):
            self._matches[clause] = self._ranked(clause, cosines, float(voice))

    def matches(self, clause: str) -> list[Match]:
        """Return the nearest relations, best first, however far they are."""
        if clause not in self._matches:
            self.prepare([clause])
        return self._matches[clause]

    def best(self, clause: str) -> Match | None:
        """Return the relation that the clause means, if any.

        Where the encoder is unsure, it may still be one that people word so, or one whose label
        has all of the clause's words.
        """
        matches = self.matches(clause)
        if matches[0].similarity >= LEAST_SIMILARITY:
            return matches[0]
        shares = self.index.paraphrases.get(str(wording_key(_KIND.sub("", clause))), {})

        def evidence(match: Match) -> float:
            return match.similarity + _PARAPHRASE_WEIGHT * math.sqrt(shares.get(match.relation, 0))

        if evidence(likeliest := max(matches, key=evidence)) >= LEAST_SIMILARITY:
            return likeliest
        return self._containing(clause)

    def of_noun(self, noun: str) -> Match | None:
        """Return the relation whose act a noun names. It is `forward` if the subject does it."""
        roots = content_roots(noun)
        for label, (text, holder) in self.index.nouns.items():
            if (
                not holder
                and roots
                and roots in (content_roots(text), content_roots(text.split()[-1]))
            ):
                return Match(label, True, 1)
        singular = re.sub(r"(?<=[^s])s$", "", re.sub("ies$", "y", noun))
        return self.best(f"was x 's {singular} of y") or self.best(f"x made a {singular} to y")

    def labels_like(self, match: Match, clause: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Return the labels that mean what a match does, and those that mean its converse.

        A bare "protest" also means every kind of it, such as "Peaceful protest".
        """
        synonyms = self.index.synonyms.get(match.relation, [])
        labels = [match.relation, *(label for label, is_aligned in synonyms if is_aligned)]
        if match.relation in self.index.nouns:
            text = self.index.nouns[match.relation][0]
            *modifiers, head = text.split()
            if not content_roots(clause) & content_roots(" ".join(modifiers)):
                labels += (
                    self._kinds_of.get(root(head), [])
                    if root(head) in content_roots(clause)
                    else []
                )
        converse = tuple(label for label, is_aligned in synonyms if not is_aligned)
        return tuple(dict.fromkeys(labels)), converse

    def idle_words(self, clause: str, match: Match, vocabulary: Vocabulary, kind: str) -> list[str]:
        """Return the words that add something to the relation, as "secretly" does to "visited".

        The clause is no further from the relation without such a word.
        """
        relation, words = match.relation, clause.split()
        content = [word for word in content_words(words) if word not in ("x", "y", kind)]
        content = [word for word in content if root(word) not in _SUPPORT_ROOTS]
        known = content_roots(self.words[relation])
        unknown = [
            word for word in content if not {root(word), root(word.removesuffix("ly"))} & known
        ]
        is_paraphrase = relation in self.index.paraphrases.get(
            str(wording_key(" ".join(content))), ()
        )
        if len(content) < 2 or not unknown or is_paraphrase:
            return []
        roots = content_roots(clause)
        if manners := [word for word in unknown if self._is_a_manner(word, words, relation)]:
            return manners
        has_whole_wording = any(
            wording and wording <= roots for wording in self._wordings[relation]
        )
        suspects = [
            word for word in unknown if has_whole_wording or root(word) not in vocabulary.predicates
        ]
        shorter = [" ".join(other for other in words if other != word) for word in suspects]
        self.prepare(shorter)
        whole = self._similarity(clause, relation)
        return [
            word
            for word, rest in zip(suspects, shorter, strict=True)
            if self._similarity(rest, relation) > whole + _IDLE_MARGIN
            if not self._rewords_label(word, relation, _WORD_SYNONYM_COSINE)
        ]

    def _is_a_manner(self, word: str, words: list[str], relation: str) -> bool:
        """Tell "illegally", and the "violent" of "violent protest" beside "Peaceful protest"."""
        if word.endswith("lly") and word not in ("ally", "rally"):
            return not self._rewords_label(word, relation, _ADVERB_SYNONYM_COSINE)
        following = words[words.index(word) + 1 :][:1]
        label = content_words(re.findall("[a-z]+", relation.lower()))
        is_short = len(label) == 1 or relation in self.index.nouns
        follows_article = words[words.index(word) - 1] in ("a", "an", "the", "any")
        is_modifier = follows_article or relation in self.index.nouns
        return is_short and is_modifier and [*map(root, following)] == [*map(root, label[-1:])]

    def _rewords_label(self, word: str, relation: str, least: float) -> bool:
        """Tell whether a word stands for one of the label's, as "statement" may for "comment"."""
        label = content_words(re.findall("[a-z]+", relation.lower()))
        if len(label) < 2:
            return False
        vector, *others = self._encoder.phrases([word, *label])
        return any(vector @ other >= least for other in others)

    def _similarity(self, clause: str, relation: str) -> float:
        matches = self.matches(clause)
        return next((match.similarity for match in matches if match.relation == relation), 0)

    def _containing(self, clause: str) -> Match | None:
        """Return the relation with the shortest label that has the verb and all the other words."""
        content = [word for word in content_words(clause.split()) if word not in ("x", "y")]
        roots = content_roots(" ".join(content))
        if len(roots) < 2:
            return None
        sizes = {
            position: len(known)
            for position, known in enumerate(self._roots)
            if roots < known and root(self.index.clauses[position].split()[1]) == root(content[0])
        }
        shortest = [position for position, size in sizes.items() if size == len(roots) + 1]
        relations = {self.index.relations[self.index.owners[position]] for position in shortest}
        if len(relations) != 1:
            return None
        forward = self.index.forward[shortest[0]] != bool(_FRONTED.match(clause))
        return Match(relations.pop(), forward, LEAST_SIMILARITY)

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
        """Return the best relations for a clause.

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
        return list(best.values())[:_MOST_MATCHES]


def _restatement(clause: str) -> tuple[str, ...]:
    """Return what a statement shares with the questions that use its very words."""
    return tuple(root(word) for word in _FRAME.sub("", clause).split())


def _is_restated(clause: str, label: str) -> bool:
    """Tell whether the clause uses the label's very words, so that its direction is certain."""
    return label.startswith("x ") and _restatement(clause) == _restatement(label)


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
