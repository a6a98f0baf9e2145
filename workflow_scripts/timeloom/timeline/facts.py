"""What a document states, as facts: who did what to whom, and who is what."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from timeloom.timeline.entities import vocabulary
from timeloom.timeline.entities.name_forms import PLACE
from timeloom.timeline.frames import Frame, Slot, prepositional_slots, whole_slot
from timeloom.timeline.parties import Parties, Party, named
from timeloom.timeline.syntax import FINITE, Tree

Triple = tuple[str, str, str | None]

# The verb behind a noun, and the preposition before the party that it is done to.
_DEALS = {
    "acquisition": ("acquire", "of"),
    "takeover": ("acquire", "of"),
    "purchase": ("buy", "of"),
    "sale": ("sell", "of"),
    "merger": ("merge with", "with"),
}
_COMPLETING = {"complete", "close", "finalize", "finalise", "finish"}
_PLACING = ("in", "at", "near", "over", "on", "off", "where")
_CIRCUMSTANTIAL = ("in", "on", "at", "with", "by", "under", "through", "where")
_LIGHT = {"take", "make", "lay", "have", "give", "do", "get", "catch", "hold", "begin", "find"}
_LINKING = {"be", "become", "remain"}
# These make their object something, as in "named her chairman". Each has its participle.
_APPOINTING = {
    "name": "named", "appoint": "appointed", "elect": "elected", "reelect": "reelected",
    "nominate": "nominated", "hire": "hired", "promote": "promoted", "select": "selected",
    "choose": "chosen", "make": "made", "declare": "declared", "crown": "crowned",
    "rename": "renamed", "call": "called", "describe": "described", "dub": "dubbed",
}  # fmt: skip
# That somebody "called" somebody is only half of what was said.
_DESCRIBING = {"make", "declare", "call", "describe", "dub"}
# Without an object, these say nothing.
_INCOMPLETE = _LINKING | {
    "say", "tell", "add", "state", "note", "comment", "report", "announce", "write", "explain",
    "claim", "argue", "ask", "reply", "respond", "speak", "continue", "have", "do", "go", "come",
    "get", "make", "take", "give", "use", "work", "serve", "live", "stay", "play", "study", "teach",
    "follow", "include", "know", "see", "seem", "appear", "look", "show", "base", "locate", "move",
    "start", "begin", "turn", "try", "agree", "decide", "confirm", "mean", "think", "believe",
}  # fmt: skip


class Statement(NamedTuple):
    subject: Party
    relation: str
    object: Party | None

    @property
    def triple(self) -> Triple:
        return self.subject.text, self.relation, self.object and self.object.text

    @property
    def is_specific(self) -> bool:
        """Whether it names somebody, and says something of them."""
        if self.object is None:
            return self.subject.entity is not None
        is_vague = self.subject.is_vague or self.object.is_vague
        return (self.subject.has_name or self.object.has_name) and not is_vague


def verb_statements(tree: Tree, parties: Parties, frame: Frame) -> list[Statement]:
    """Returns one statement for each party besides the subject, or one without an object.

    A verb whose object is a clause, as that of "said" is, gives none: the clause has its own.
    """
    if frame.subject is None or not (subjects := parties.of(frame.subject)):
        return []
    is_no_clause = tree.tokens[frame.verb].dependency in ("prep", "amod", "aux", "auxpass")
    if (is_no_clause and not tree.is_heading(frame.verb)) or tree.below(frame.verb, ("expl",)):
        return []
    return _Clause(tree, parties, frame, subjects).statements()


def deal_statements(
    tree: Tree, parties: Parties, noun: int, doers: Iterable[Party] = ()
) -> list[Statement]:
    """Reads "Helix's acquisition of Borealis" and "the acquisition of Borealis by Helix"."""
    if tree.tokens[noun].lemma not in _DEALS:
        return []
    relation, preposition = _DEALS[tree.tokens[noun].lemma]
    phrases = list(prepositional_slots(tree, noun))
    for phrase in list(phrases):
        phrases += [s for s in prepositional_slots(tree, phrase.head) if s.preposition == "by"]
    agents = [Slot(word, word, word + 1) for word in tree.below(noun, ("poss",))]
    agents += [slot for slot in phrases if slot.preposition == "by"]
    subjects = list(doers) or [party for slot in agents for party in parties.of(slot)]
    targets = [p for slot in phrases if slot.preposition == preposition for p in parties.of(slot)]
    return list(_each(subjects, relation, targets))


def apposition_statements(tree: Tree, parties: Parties) -> Iterator[tuple[int, list[Statement]]]:
    """Reads "Helix CEO Ada Okafor" and "Ada Okafor, the chairman of Helix" as what she is."""
    for word, name in parties.mention_at.items():
        if word != name.start or not name.is_name or word == tree.sentence(word).start:
            continue
        if name.title_start < word or tree.tokens[word - 1].lemma in vocabulary.TITLES:
            yield word, list(_offices(parties, [named(name.entity)], "be", word - 1))
    for noun, name in parties.name_beside.items():
        if not tree.is_heading(noun):
            yield noun, _predicated(parties, [named(name.entity)], "be", whole_slot(tree, noun))


class _Clause:
    def __init__(self, tree: Tree, parties: Parties, frame: Frame, subjects: list[Party]) -> None:
        self._tree, self._parties, self._frame, self._subjects = tree, parties, frame, subjects
        self._lemma = frame.lemma
        particles = [tree.words[word].lower() for word in tree.below(frame.verb, ("prt",))]
        self._active = " ".join([self._lemma, *particles])
        self._passive = " ".join(["was", tree.words[frame.verb].lower(), *particles])

    def statements(self) -> list[Statement]:
        frame = self._frame
        if self._lemma in _LINKING and not frame.is_passive:
            return self._linked()
        found = self._passives() if frame.is_passive else self._actives()
        # Who "died in Paris" has died.
        is_placed = all(not s.role and s.preposition in _PLACING for s in frame.obliques)
        if is_placed and not frame.objects and self._can_stand_alone():
            relation = self._passive if frame.is_passive else self._active
            found += [Statement(subject, relation, None) for subject in self._subjects]
        return found

    def _linked(self) -> list[Statement]:
        tree, frame = self._tree, self._frame
        for adjective in tree.below(frame.verb, ("acomp",)):
            relation = f"{self._active} {tree.words[adjective].lower()}"
            phrases = prepositional_slots(tree, adjective)
            return self._obliques(relation, phrases, only_parties=True)
        if frame.objects:
            return self._predicated(self._subjects, self._active, frame.objects[0])
        return self._obliques(self._active, frame.obliques)

    def _can_stand_alone(self) -> bool:
        tree, verb = self._tree, self._frame.verb
        if self._lemma in _INCOMPLETE or self._frame.has_clause:
            return False
        # The object of a relative clause may be the noun before it.
        if tree.tokens[verb].dependency == "relcl" and tree.words[verb - 1] != "who":
            return False
        is_finite = tree.clause_tense(verb) in FINITE
        # In a headline, a noun may pass for a verb.
        is_finite &= not tree.is_heading(verb) or tree.tokens[verb].tag != "VBP"
        is_told = is_finite or (self._frame.is_passive and self._subjects[0].entity is not None)
        return is_told and not tree.below(verb, ("dobj", "acomp", "oprd", "agent"))

    def _actives(self) -> list[Statement]:
        frame, subjects = self._frame, self._subjects
        if not frame.objects:
            return self._obliques(self._active, frame.obliques)
        if frame.has_clause and self._tree.below(frame.verb, ("ccomp", "xcomp")):
            return []
        direct, *others = self._objects()
        targets = self._parties.of(direct, subjects[0].entity)
        found = list(_each(subjects, self._active, targets))
        if self._lemma in _COMPLETING:
            found += deal_statements(self._tree, self._parties, direct.head, subjects)
        obliques = frame.obliques
        if self._lemma in _APPOINTING:
            appointed = f"was {_APPOINTING[self._lemma]}"
            predicates = others + [slot for slot in obliques if slot.preposition == "as"]
            predicates = others if self._lemma == "make" else predicates
            found = [] if predicates and self._lemma in _DESCRIBING else found
            for slot in predicates:
                relation = f"{appointed} {slot.preposition}".strip()
                found += self._predicated(targets, relation, slot)
            obliques = [slot for slot in obliques if slot.preposition != "as"]
        else:
            # As "Borealis" is in "lent Borealis $4 million".
            recipients = [slot for slot in others if frame.verb < slot.head < direct.head]
            obliques = [*obliques, *(slot._replace(preposition="to") for slot in recipients)]
        further = self._with_object(self._active, direct, targets, obliques)
        # "Lay claim to" needs no "lay claim" beside it.
        is_idiom = self._lemma in _LIGHT and all(target.text.isalpha() for target in targets)
        return further if further and is_idiom and not targets[0].entity else found + further

    def _objects(self) -> list[Slot]:
        """Parts the two objects in "named Ada Okafor chairman", if they were taken for one."""
        direct, *others = self._frame.objects
        title = self._tree.tokens[direct.head].lemma
        if self._lemma in _APPOINTING and not others and title in vocabulary.TITLES:
            for word in range(direct.head - 1, max(direct.start, self._frame.verb + 1) - 1, -1):
                name = self._parties.mention_at.get(word)
                if name and name.is_name and name.entity.may_be_person:
                    person = direct._replace(head=name.head, end=name.end)
                    return [person, direct._replace(start=name.end)]
        return self._frame.objects

    def _passives(self) -> list[Statement]:
        frame, subjects = self._frame, self._subjects
        doers = [s for s in frame.obliques if s.preposition == "by" and not self._is_amount(s)][:1]
        agents = [party for slot in doers for party in self._parties.of(slot)]
        obliques = [slot for slot in frame.obliques if slot not in doers]
        if frame.objects and self._lemma not in _APPOINTING:
            # The subject receives the object, as in "was given a prize by the king".
            targets = self._parties.of(frame.objects[0], subjects[0].entity)
            found = list(_each(subjects, self._passive, targets))
            return found + self._with_object(
                self._passive, frame.objects[0], targets, frame.obliques
            )
        found = list(_each(agents, self._active, subjects))
        for slot in frame.objects[:1]:
            found += self._predicated(subjects, self._passive, slot)
        return found + self._obliques(self._passive, obliques)

    def _with_object(
        self, relation: str, direct: Slot, targets: list[Party], obliques: list[Slot]
    ) -> list[Statement]:
        """An object that is no name joins the relation, as in "win order from"."""
        tree = self._tree
        if not targets:
            return []
        if targets[0].entity:
            return self._obliques(relation, obliques, only_parties=True)
        inner = list(prepositional_slots(tree, direct.head))
        # "From Emirates" is the order's in "an order for jets from Emirates".
        for phrase in [slot for slot in inner if not self._parties.entity_at(slot.head)]:
            inner += [s for s in prepositional_slots(tree, phrase.head) if s.preposition == "from"]
        inner = [s for s in inner if s.head < direct.end and self._parties.entity_at(s.head)]
        inner = [slot for slot in inner if slot.preposition not in ("of", "by")]
        if (
            tree.tokens[direct.head].tag.startswith("NN")
            and not self._is_amount(direct)
            and len(targets) == 1
        ):
            relation += f" {tree.words[direct.head].lower()}"
        else:
            inner = []
        return self._obliques(relation, [*obliques, *inner], only_parties=True)

    def _obliques(
        self, relation: str, slots: Iterable[Slot], only_parties: bool = False
    ) -> list[Statement]:
        """With `only_parties`, an adjunct counts only if it is a name, an amount or an office."""
        found: list[Statement] = []
        for slot in slots:
            longer = f"{relation.removesuffix(f' {slot.preposition}')} {slot.preposition}"
            if slot.preposition == "where":
                place = self._parties.entity_at(slot.head)
                longer = f"{relation} {'at' if place and place.kind != PLACE else 'in'}"
            if slot.preposition == "as":
                found += self._capacity(relation, slot)
                continue
            targets = self._parties.of(slot, self._subjects[0].entity)
            is_circumstance = only_parties or slot.preposition in _CIRCUMSTANTIAL
            if self._frame.has_clause or (is_circumstance and not slot.role):
                is_amount = self._is_amount(slot)
                targets = [target for target in targets if target.has_name or is_amount]
            found += _each(self._subjects, longer, targets)
        return found

    def _capacity(self, relation: str, slot: Slot) -> Iterator[Statement]:
        """Who "worked as an economist at Helix" worked as an economist, and worked at Helix."""
        if slot.head < self._frame.verb or self._tree.tokens[slot.head].lemma == "result":
            return
        office = self._parties.office(slot.head, slot.start)
        if office and office.preposition != "of":
            yield from _each(self._subjects, f"{relation} as", [Party(office.title, None, False)])
            yield from _each(self._subjects, f"{relation} {office.preposition}", office.bodies)
        else:
            yield from self._predicated(self._subjects, f"{relation} as", slot)

    def _is_amount(self, slot: Slot) -> bool:
        token = self._tree.tokens[slot.head]
        return token.tag == "CD" or token.lemma in ("%", "percent", "point")

    def _predicated(self, holders: list[Party], relation: str, slot: Slot) -> list[Statement]:
        return _predicated(self._parties, holders, relation, slot)


def _predicated(
    parties: Parties, holders: list[Party], relation: str, slot: Slot
) -> list[Statement]:
    """ "Became chairman of Helix" has Helix as its object, and "became a senator" the senator."""
    found: list[Statement] = []
    for head in parties.heads(slot):
        is_name = head in parties.mention_at
        offices = [] if is_name else list(_offices(parties, holders, relation, head, slot.start))
        found += offices or _each(holders, relation, parties.described(head, slot))
    return found


def _offices(
    parties: Parties, holders: list[Party], relation: str, noun: int, first: int = 0
) -> Iterator[Statement]:
    if office := parties.office(noun, first):
        yield from _each(holders, f"{relation} {office.title} {office.preposition}", office.bodies)


def _each(
    subjects: Iterable[Party], relation: str, objects: Iterable[Party]
) -> Iterator[Statement]:
    pairs = product(subjects, objects)
    return (Statement(one, relation, other) for one, other in pairs if one.text != other.text)
