"""A verb's arguments, from its semantic roles, and from the syntax where those leave a gap."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from timeloom.nlp.annotations import TEMPORAL, Argument
from timeloom.timeline.syntax import SUBJECTS, Tree

_CORE_ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "ARGM-EXT")
# Others, such as "despite" and "after", bring in a circumstance and not a party.
_PREPOSITIONS = {
    "about", "across", "against", "as", "at", "between", "by", "for", "from", "in", "into", "near",
    "of", "off", "on", "onto", "over", "through", "to", "under", "with", "up", "down",
}  # fmt: skip
_CUTS = (_PREPOSITIONS - {"of", "up", "down"}) | {"after", "amid", "before", "despite", "following"}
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
    lemma: str
    is_passive: bool
    subject: Slot | None
    objects: list[Slot]
    obliques: list[Slot]
    has_clause: bool


def frame_of(tree: Tree, verb: int, arguments: Sequence[Argument], nouns: Collection[int]) -> Frame:
    """`arguments` are the verb's, if any are known. `nouns` are the words of names."""
    slots = _slots(tree, verb, arguments)
    clauses = [slot for slot in slots if _is_clause(tree, slot, nouns)]
    slots = [slot for slot in slots if slot not in clauses]
    has_clause = any(slot.role for slot in clauses) or bool(tree.below(verb, ("ccomp", "xcomp")))
    is_passive = _is_passive(tree, verb, slots)
    bare = sorted((slot for slot in slots if not slot.preposition), key=lambda slot: slot.role)
    subject = _subject(tree, verb, bare, is_passive)
    if subject not in bare and any(clause.role and clause.end <= verb for clause in clauses):
        subject = None
    is_relative = tree.tokens[verb].dependency == "relcl"
    tells_where = is_relative and "where" in tree.lemmas_below(verb, "advmod")
    objects = [
        slot
        for slot in bare
        if slot.role != "ARG0" and not (subject and slot.head == subject.head)
        if tree.tokens[slot.head].dependency != "appos" or not is_passive
        if slot.head > verb or (is_relative and not tells_where)
    ]
    obliques = [slot for slot in slots if slot.preposition in _PREPOSITIONS]
    if tells_where:
        obliques.append(whole_slot(tree, tree.tokens[verb].head)._replace(preposition="where"))
    return Frame(verb, tree.tokens[verb].lemma, is_passive, subject, objects, obliques, has_clause)


def headline_frame(tree: Tree, verb: int) -> Frame:
    """Reads "Helix Sues Borealis Over Patent" by word order, since spaCy finds no verb in it."""
    line = tree.sentence(verb)
    end = next((w for w in range(verb, line.stop) if tree.words[w] in (",", ";", ":")), line.stop)
    cuts = [word for word in range(verb + 1, end) if tree.words[word].lower() in _CUTS]
    slots = [
        Slot(stop - 1, cut + 1, stop, "" if cut == verb else tree.words[cut].lower(), "ARG1")
        for cut, stop in pairwise([verb, *cuts, end])
        if cut + 1 < stop
    ]
    objects = [slot for slot in slots if not slot.preposition]
    obliques = [slot._replace(role="") for slot in slots if slot.preposition in _PREPOSITIONS]
    lemma = re.sub(r"(?<=[^aeiou])ies$", "ys", tree.words[verb].lower())
    lemma = re.sub(r"(?<=ss|sh|ch|.x)es$|s$", "", lemma)
    return Frame(verb, lemma, False, Slot(verb - 1, line.start, verb), objects, obliques, False)


def _slots(tree: Tree, verb: int, arguments: Sequence[Argument]) -> list[Slot]:
    """Returns the labelled arguments that are no times, then the dependents that they leave out."""
    labelled = [a for a in arguments if a.role.startswith("ARG") and a.role != TEMPORAL]
    slots = [_slot(tree, argument) for argument in labelled]
    slots = [slot for slot in slots if slot.role or slot.preposition]
    heads = {slot.head for slot in slots}
    in_roles = {w for slot in slots if slot.role for w in range(slot.start, slot.end)}
    for slot in _syntactic_slots(tree, verb, bool(in_roles)):
        is_taken = slot.head in in_roles and not slot.preposition
        if not (is_taken or slot.head in heads):
            slots.append(slot)
    return slots


def _subject(tree: Tree, verb: int, bare: Sequence[Slot], is_passive: bool) -> Slot | None:
    """It is the lowest role before the verb, or else the subject that the syntax implies."""
    stated = implied_subject(tree, verb)
    for slot in bare:
        if slot.head > verb and (slot.role != "ARG0" or is_passive):
            continue
        # In "the plant that it closed", the role labeller may find only the object.
        is_fronted = (
            tree.tokens[verb].dependency == "relcl"
            and slot.role != "ARG0"
            and stated in tree.below(verb, SUBJECTS)
            and stated not in range(slot.start, slot.end)
            and not tree.lemmas_below(verb, *SUBJECTS) & {"who", "which", "that"}
        )
        if not is_fronted:
            return slot
    return None if stated is None else whole_slot(tree, stated)


def implied_subject(tree: Tree, verb: int) -> int | None:
    """Returns its own subject, or the one that it shares, as "left" does in "joined and left"."""
    if subjects := tree.below(verb, SUBJECTS):
        return subjects[-1]
    token, before = tree.tokens[verb], tree.words[tree.sentence(verb).start : verb]
    # spaCy loses its way in "Ada Okafor (born 3 May 1970) is an engineer".
    if "(" in before[1:] and (before[-1] == ")" or (before[-1] == "(" and token.lemma == "bear")):
        return tree.sentence(verb).start + before.index("(", 1) - 1
    if token.dependency == "acl" and token.tag in ("VBN", "VBG"):
        return token.head
    above = tree.governor(verb)
    if above is None or not tree.is_verb(above):
        return None
    if token.dependency == "xcomp" and (objects := tree.below(above, ("dobj",))):
        return objects[0]
    is_participle = token.dependency in ("advcl", "pcomp") and token.tag in ("VBN", "VBG")
    # In "it closed, causing a strike", it is the closing that caused one.
    is_participle &= token.dependency == "pcomp" or verb < above
    # In "accused him of lying", the doer is the object.
    is_ambiguous = token.dependency == "pcomp" and tree.tokens[token.head].lemma in ("of", "for")
    if token.dependency in ("conj", "xcomp") or (is_participle and not is_ambiguous):
        return implied_subject(tree, above)
    return None


def prepositional_slots(tree: Tree, word: int) -> Iterator[Slot]:
    """Yields the phrases with a preposition that hang from a verb or a noun."""
    prepositions = tree.below(word, ("prep", "agent", "dative"))
    for preposition in prepositions:
        prepositions += tree.below(preposition, ("conj",))
        lemma = tree.tokens[preposition].lemma
        if lemma in _PREPOSITIONS:
            for noun in tree.below(preposition, ("pobj",)):
                yield whole_slot(tree, noun)._replace(preposition=lemma)


def _slot(tree: Tree, argument: Argument) -> Slot:
    start, end = argument.start, argument.end
    token = tree.tokens[start]
    # "Over 50 firms" and "about $4 million" are amounts, and so is "down 3%" after its first word.
    is_preposition = token.tag in ("IN", "TO") and token.dependency not in ("quantmod", "advmod")
    opens = end - start > 1 and (is_preposition or token.lemma in ("up", "down"))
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
    if tree.below(verb, ("auxpass",)):
        return True
    if any(slot.role == "ARG0" for slot in slots):
        return any(slot.role == "ARG0" and slot.preposition == "by" for slot in slots)
    if tree.below(verb, ("aux", "dobj")):
        return False
    if token.dependency == "conj" and not tree.below(verb, SUBJECTS):
        # "Was born in Bonn and moved to Paris" is told from "was sold and renamed" by the tag.
        return token.tag == "VBN" and _is_passive(tree, token.head, ())
    if token.tag == "VBD":
        return False
    return not tree.below(verb, ("nsubj",)) or tree.is_heading(verb)
