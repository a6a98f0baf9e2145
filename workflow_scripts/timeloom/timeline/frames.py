"""A verb's arguments, from its semantic roles, and from the syntax where those leave a gap."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from timeloom.nlp.annotations import TEMPORAL, Argument
from timeloom.timeline.syntax import SUBJECTS, Tree

_CORE_ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARGM-EXT")
# Others, such as "despite" and "after", bring in a circumstance and not a party.
_PREPOSITIONS = {
    "about", "across", "against", "as", "at", "between", "by", "for", "from", "in", "into", "near",
    "of", "off", "on", "onto", "over", "through", "to", "under", "with",
}  # fmt: skip
_OBJECTS = ("dobj", "attr", "oprd", "dative", "acomp")


class Slot(NamedTuple):
    """An argument's words, without its preposition. An adjunct's `role` is empty."""

    head: int
    start: int
    end: int
    preposition: str = ""
    role: str = ""


class Frame(NamedTuple):
    """`subject` is the grammatical one, so a passive has its doer among the `obliques`.

    `objects` have no preposition. `has_clause` tells whether some argument is a clause.
    """

    verb: int
    is_passive: bool
    subject: Slot | None
    objects: list[Slot]
    obliques: list[Slot]
    has_clause: bool


def frame_of(tree: Tree, verb: int, arguments: Sequence[Argument], nouns: Collection[int]) -> Frame:
    """`arguments` are the verb's, if any are known. `nouns` are the words of names."""
    slots = [_slot(tree, argument) for argument in arguments if argument.role[:3] == "ARG"]
    slots = [slot for slot in slots if slot.role or slot.preposition]
    labelled = any(slot.role for slot in slots)
    covered = {w for a in arguments if a.role != "ARGM-ADV" for w in range(a.start, a.end)}
    timed = {w for a in arguments if a.role == TEMPORAL for w in range(a.start, a.end)}
    slots = [slot for slot in slots if slot.head not in timed]
    slots += [s for s in _syntactic_slots(tree, verb, labelled) if s.head not in covered]
    clauses = [slot for slot in slots if _is_clause(tree, slot, nouns)]
    slots = [slot for slot in dict.fromkeys(slots) if slot not in clauses]
    has_clause = any(slot.role for slot in clauses) or bool(tree.below(verb, ("ccomp", "xcomp")))

    is_passive = _is_passive(tree, verb, slots)
    bare = sorted((slot for slot in slots if not slot.preposition), key=lambda slot: slot.role)
    subject = next(
        (s for s in bare if s.head < verb or (s.role == "ARG0" and not is_passive)), None
    )
    stated = implied_subject(tree, verb)
    has_own_subject = stated is not None and tree.tokens[stated].head == verb
    # In "the plant that it closed", the role labeller may find only the object.
    if subject and has_own_subject and tree.tokens[verb].dependency == "relcl":
        is_fronted = subject.role != "ARG0" and tree.tokens[stated].tag not in ("WP", "WDT")
        subject = None if is_fronted and not subject.start <= stated < subject.end else subject
    objects = [slot for slot in bare if slot != subject and slot.role != "ARG0"]
    if (
        subject is None
        and stated is not None
        and not any(c.head < verb and c.role for c in clauses)
    ):
        subject = whole_slot(tree, stated)
    objects = [slot for slot in objects if not subject or slot.head != subject.head]
    obliques = [slot for slot in slots if slot.preposition in _PREPOSITIONS]
    if tree.tokens[verb].dependency == "relcl" and "where" in tree.lemmas_below(verb, "advmod"):
        place = whole_slot(tree, tree.tokens[verb].head)._replace(preposition="where")
        objects = [slot for slot in objects if slot.head > verb]
        obliques.append(place)
    return Frame(verb, is_passive, subject, objects, obliques, has_clause)


def implied_subject(tree: Tree, verb: int) -> int | None:
    """Returns its own subject, or the one that it shares, as "left" does in "joined and left"."""
    if subjects := tree.below(verb, SUBJECTS):
        return subjects[-1]
    token = tree.tokens[verb]
    if token.dependency == "acl" and token.tag in ("VBN", "VBG"):
        return token.head
    above = tree.governor(verb)
    if above is None or not tree.is_verb(above):
        return None
    if token.dependency == "xcomp" and (objects := tree.below(above, ("dobj",))):
        return objects[0]
    is_participle = token.dependency in ("advcl", "pcomp") and token.tag in ("VBN", "VBG")
    # In "accused him of lying", the doer is the object.
    is_ambiguous = token.dependency == "pcomp" and tree.tokens[token.head].lemma in ("of", "for")
    if token.dependency in ("conj", "xcomp") or (is_participle and not is_ambiguous):
        return implied_subject(tree, above)
    return None


def prepositional_slots(tree: Tree, word: int) -> Iterator[Slot]:
    """Yields the phrases with a preposition that hang from a verb or a noun."""
    for preposition in tree.below(word, ("prep", "agent", "dative")):
        lemma = tree.tokens[preposition].lemma
        if lemma in _PREPOSITIONS:
            for noun in tree.below(preposition, ("pobj",)):
                yield whole_slot(tree, noun)._replace(preposition=lemma)


def _slot(tree: Tree, argument: Argument) -> Slot:
    start, end = argument.start, argument.end
    opens = tree.tokens[start].tag in ("IN", "TO") and end - start > 1
    # "Over 50 firms" and "about $4 million" are amounts.
    opens &= tree.tokens[start].dependency not in ("quantmod", "advmod", "nummod")
    role = argument.role if argument.role in _CORE_ROLES else ""
    preposition = tree.words[start].lower() if opens else ""
    return Slot(tree.text.head_of(start + opens, end), start + opens, end, preposition, role)


def whole_slot(tree: Tree, head: int) -> Slot:
    """Returns a slot that leaves it to the syntax where the phrase begins and ends."""
    sentence = tree.sentence(head)
    return Slot(head, sentence.start, sentence.stop)


def _syntactic_slots(tree: Tree, verb: int, labelled: bool) -> Iterator[Slot]:
    yield from prepositional_slots(tree, verb)
    for word in tree.below(verb, ("dobj",) if labelled else _OBJECTS):
        if word > verb and tree.tokens[word].tag != "IN":
            role = "ARG2" if tree.tokens[word].dependency in ("oprd", "dative") else "ARG1"
            yield whole_slot(tree, word)._replace(role=role)


def _is_clause(tree: Tree, slot: Slot, nouns: Collection[int]) -> bool:
    is_verb = tree.is_verb(slot.head) and slot.head not in nouns
    return is_verb or slot.preposition in ("that", "whether", "if")


def _is_passive(tree: Tree, verb: int, slots: Sequence[Slot]) -> bool:
    """spaCy confuses past tenses with participles, so the roles decide where they can."""
    token = tree.tokens[verb]
    if token.tag not in ("VBN", "VBD"):
        return False
    if any(slot.role == "ARG0" for slot in slots):
        return any(slot.role == "ARG0" and slot.preposition == "by" for slot in slots)
    if tree.below(verb, ("auxpass",)):
        return True
    if tree.below(verb, ("aux", "dobj")):
        return False
    if token.dependency == "conj" and not tree.below(verb, SUBJECTS):
        # "Was born in Bonn and moved to Paris" is told from "was sold and renamed" by the tag.
        return token.tag == "VBN" and _is_passive(tree, token.head, ())
    if token.tag == "VBD":
        return False
    return not tree.below(verb, ("nsubj",)) or tree.is_heading(verb)
