"""Whom a pronoun or "the company" means.

The coreference model is often wrong, so its link only counts if the kinds and genders agree.
"""

from collections import defaultdict, deque
from collections.abc import Mapping
from typing import NamedTuple

from timeloom.timeline.entities import vocabulary
from timeloom.timeline.entities.linking import Entity, Gender
from timeloom.timeline.entities.name_forms import ORGANISATION, PERSON, PLACE, form_of
from timeloom.timeline.entities.occurrences import gender_of, is_subject
from timeloom.timeline.frames import implied_subject
from timeloom.timeline.syntax import SUBJECTS, Tree

_NO_FIRMS = (vocabulary.INSTITUTIONS - {"bank", "records", "studios"}) | vocabulary.THINGS
_SPEAKING = ("say", "tell", "add", "write", "state", "explain")
_CLAUSES = ("ccomp", "xcomp")
_IMPERSONAL = ("seem", "appear", "happen", "rain", "snow", "take", "become", "turn", "mean", "come")
_NEUTER = ("it", "its", "itself")
_REMEMBERED_MENTIONS = 60
# How many sentences back an antecedent may stand, if the model gives no link.
_REACH = 3


class _Earlier(NamedTuple):
    """A mention that has been read. One without an entity is a description, such as "a lawyer"."""

    head: int
    sentence: int
    is_subject: bool
    entity: Entity | None


class Anaphors:
    """Reads a document's mentions in text order. `clusters` maps heads to coreference clusters."""

    def __init__(self, tree: Tree, clusters: Mapping[int, int]) -> None:
        self._tree, self._clusters = tree, clusters
        self._recent: deque[_Earlier] = deque(maxlen=_REMEMBERED_MENTIONS)
        self._last_in_cluster: dict[int, _Earlier] = {}
        self._nouns: dict[Entity, set[str]] = defaultdict(set)

    def remember(self, head: int, entity: Entity | None, nouns: list[str] | None = None) -> None:
        """`nouns` describe the entity, so that "the airline" can mean it later."""
        tree = self._tree
        sentence = tree.text.document.sentence_of[head]
        earlier = _Earlier(head, sentence, is_subject(tree, head), entity)
        if entity or earlier.is_subject:
            self._recent.appendleft(earlier)
        if entity and nouns:
            self._nouns[entity].update(nouns)
        # "A senator" in "she became a senator" is in her cluster, but is no other antecedent.
        is_predicate = tree.tokens[head].dependency in ("attr", "oprd", "appos", "pobj", "conj")
        cluster = self._clusters.get(head)
        if cluster is not None and (
            entity or not (is_predicate and cluster in self._last_in_cluster)
        ):
            self._last_in_cluster[cluster] = earlier

    def resolve(self, word: int) -> Entity | None:
        """Returns the entity that a pronoun or a definite noun means, and learns its kind."""
        token, lowered = self._tree.tokens[word], self._tree.words[word].lower()
        if not token.tag.startswith("PRP"):
            return self._described(word)
        if gender := gender_of(lowered):
            person = self._person(word, gender)
            if person:
                person.kind, person.gender = PERSON, gender
            return person
        return self._thing(word) if lowered in _NEUTER else None

    def _person(self, word: int, gender: Gender) -> Entity | None:
        def fits(entity: Entity | None) -> bool:
            return bool(entity and entity.may_be_person and entity.gender in (None, gender))

        near = [e for e in self._within(word, _REACH) if not self._is_somebody_else(e, word)]
        linked = self._linked(word)
        candidates = [e for e in near if fits(e.entity) and self._is_likely_person(e, linked)]
        if linked and fits(linked.entity) and self._is_likely_person(linked, linked):
            return linked.entity
        for earlier in near:
            if earlier.is_subject and earlier in candidates:
                return earlier.entity
            if not earlier.entity and self._may_be_somebody(earlier, linked):
                return None
        # Somebody who is known to be a "she" outranks a name that might be anybody's.
        known = [earlier for earlier in candidates if earlier.entity and earlier.entity.gender]
        people = {earlier.entity for earlier in known or candidates}
        return people.pop() if len(people) == 1 else None

    def _is_likely_person(self, earlier: _Earlier, linked: _Earlier | None) -> bool:
        """A single word of no known kind is more often a firm or a place."""
        entity = earlier.entity
        if entity is None:
            return False
        token = self._tree.tokens[earlier.head]
        is_placed = token.dependency == "pobj" and self._tree.words[token.head] in ("in", "at")
        is_full = not form_of(entity.name).is_one_word and not is_placed
        return entity.kind == PERSON or is_full or (earlier.is_subject and earlier == linked)

    def _may_be_somebody(self, earlier: _Earlier, linked: _Earlier | None) -> bool:
        token = self._tree.tokens[earlier.head]
        is_person = token.lemma in vocabulary.TITLES or gender_of(token.lemma) is not None
        return earlier == linked or (is_person and token.tag != "NNS")

    def _thing(self, word: int) -> Entity | None:
        """ "It" is so often empty or vague that it needs a subject above it, or a link."""
        tree, token = self._tree, self._tree.tokens[word]
        is_own_subject = token.dependency in SUBJECTS
        is_linking = is_own_subject and tree.tokens[token.head].lemma == "be"
        if (is_linking or token.dependency == "nsubjpass") and tree.below(token.head, _CLAUSES):
            return None
        linked = self._linked(word)
        # A subject tends to stay the subject.
        if linked and is_own_subject and not linked.is_subject:
            linked = None
        if token.dependency in ("nsubj", "poss") and not is_linking and not tree.quoted[word]:
            above = self._subject_above(word)
            linked = above if above and above.entity and above.entity.kind != PERSON else linked
            if not linked and is_own_subject and tree.tokens[token.head].lemma not in _IMPERSONAL:
                linked = next((e for e in self._within(word, 1) if e.is_subject), None)
        entity = linked and linked.entity
        return entity if entity and entity.kind != PERSON else None

    def _subject_above(self, word: int) -> _Earlier | None:
        """Returns Helix for "Helix closed its plant" and for "Helix said that it had closed"."""
        tree = self._tree
        earlier = {mention.head: mention for mention in self._within(word, 0)}
        for verb in filter(tree.is_verb, tree.ancestors(word)):
            subject = implied_subject(tree, verb)
            if subject is not None and subject != word:
                return earlier.get(subject)
        return None

    def _described(self, word: int) -> Entity | None:
        lemma = self._tree.tokens[word].lemma
        linked = self._linked(word)
        if not vocabulary.is_firm_noun(lemma):
            # Any other noun must have been used of the entity, as in "the Aurora sensor".
            return linked.entity if linked and self._is_called(linked.entity, lemma) else None
        near = [e for e in self._within(word, _REACH) if not self._is_somebody_else(e, word)]
        if linked and self._may_be_firm(linked.entity):
            firm = linked.entity
        elif linked and not linked.entity and linked in near:
            return None
        else:
            firm = self._salient_firm(near, lemma)
        if firm:
            firm.kind = ORGANISATION
        return firm

    def _salient_firm(self, near: list[_Earlier], lemma: str) -> Entity | None:
        """The firm that was so described, or else the latest to be a subject, or the latest."""
        firms = [earlier for earlier in near if self._may_be_firm(earlier.entity)]
        for earlier in firms:
            if lemma != "company" and self._is_called(earlier.entity, lemma):
                return earlier.entity
        if lemma in ("group", "business", "bank", "subsidiary", "supplier", "producer"):
            return None
        for earlier in firms:
            if earlier.is_subject and earlier.entity and not self._may_be_anyone(earlier.entity):
                return earlier.entity
        known = [e for e in firms if e.entity and e.entity.kind == ORGANISATION]
        latest = {earlier.entity for earlier in known if earlier.sentence == known[0].sentence}
        return latest.pop() if len(latest) == 1 else None

    def _is_called(self, entity: Entity | None, noun: str) -> bool:
        return entity is not None and noun in (*self._nouns[entity], *form_of(entity.name).words)

    @staticmethod
    def _may_be_firm(entity: Entity | None) -> bool:
        if entity is None or entity.kind in (PERSON, PLACE):
            return False
        form = form_of(entity.name)
        # A court or a newspaper is not "the company".
        if not form.legal_form and not _NO_FIRMS.isdisjoint(form.stem):
            return False
        return entity.kind == ORGANISATION or entity.name.replace(" ", "")[-1].isalpha()

    @staticmethod
    def _may_be_anyone(entity: Entity) -> bool:
        return entity.kind is None and form_of(entity.name).may_be_full_name

    def _linked(self, word: int) -> _Earlier | None:
        linked = self._last_in_cluster.get(self._clusters.get(word, -1))
        return None if linked is None or self._is_somebody_else(linked, word) else linked

    def _within(self, word: int, sentences: int) -> list[_Earlier]:
        first = self._tree.text.document.sentence_of[word] - sentences
        return [earlier for earlier in self._recent if earlier.sentence >= first]

    def _is_somebody_else(self, earlier: _Earlier, word: int) -> bool:
        """In "Okafor thanked her", she is not Okafor. Nor is she in a quotation of Okafor."""
        tree, verb = self._tree, self._tree.tokens[earlier.head].head
        if tree.tokens[earlier.head].dependency not in SUBJECTS:
            return False
        is_speaker = tree.tokens[verb].lemma in _SPEAKING and not tree.quoted[earlier.head]
        if is_speaker and tree.quoted[word]:
            return True
        is_object = tree.tokens[word].dependency in ("dobj", "dative", "pobj")
        return is_object and verb == tree.governor(word) and not tree.words[word].endswith("self")
