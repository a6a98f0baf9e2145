"""Events that happened, as facts: who did what to whom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from timeloom.nlp.annotations import Argument
from timeloom.timeline.dating import Event
from timeloom.timeline.parties import Parties
from timeloom.timeline.syntax import FINITE, Tree

Triple = tuple[str, str, str | None]

_DENIALS = {"not", "no", "neither", "nor", "none", "never"}
_COMPLETING = {"complete", "close", "finalize", "finalise", "finish"}
_DEALS = {
    ("acquisition", "of"): "acquire",
    ("takeover", "of"): "acquire",
    ("purchase", "of"): "buy",
    ("sale", "of"): "sell",
    ("merger", "with"): "merge with",
}
_CORE_ROLES = ("ARG0", "ARG1", "ARG2", "ARG3", "ARG4")


def frames_of(arguments: Sequence[Argument]) -> dict[int, dict[str, Argument]]:
    """Each predicate's first argument in each core role."""
    frames: dict[int, dict[str, Argument]] = defaultdict(dict)
    for argument in arguments:
        if argument.role in _CORE_ROLES:
            frames[argument.predicate].setdefault(argument.role, argument)
    return frames


def is_stated_as_fact(tree: Tree, event: Event, contract: bool) -> bool:
    word, dated = event.word, event.bounds.closed
    if not event.happened or not tree.is_verb(word):
        return False
    if not contract:
        # A headline only repeats the story, without its date.
        return dated or event.direction == "past" or not tree.is_heading(word)
    # Outside its recitals, a contract's tenses lay down rules. One "not" may govern a long list.
    lemmas = {token.lemma for token in tree.tokens[tree.sentence(word).start : word]}
    recited = "whereas" in lemmas and event.direction == "past"
    return (dated or recited) and tree.clause_tense(word) in FINITE and not lemmas & _DENIALS


def triples(
    tree: Tree, parties: Parties, verb: int, frame: dict[str, Argument]
) -> Iterator[Triple]:
    """The lowest role is the subject. Each further one gives a fact, with its preposition.

    A verb whose object is a clause, as that of "said" is, gives none: the clause has its own.
    """
    roles = [frame[role] for role in _CORE_ROLES if role in frame]
    if not roles:
        return
    if tree.tokens[verb].lemma in _COMPLETING and len(roles) > 1:
        yield from _completed(tree, parties, *roles[:2])
    is_active = tree.below(verb, ("aux", "nsubj")) or tree.shares_auxiliaries(verb)
    passive = tree.below(verb, ("auxpass",)) or (tree.tokens[verb].tag == "VBN" and not is_active)
    particles = [tree.words[word].lower() for word in tree.below(verb, ("prt",))]
    relation = [tree.tokens[verb].lemma, *particles]
    if passive and roles[0].role != "ARG0":
        relation = ["was", tree.words[verb].lower(), *particles]
    preposition, subjects = _party(tree, parties, roles[0])
    if preposition not in ([], ["by"]):
        return
    others = [_party(tree, parties, role) for role in roles[1:]]
    direct = [names for preposition, names in others if not preposition]
    found: list[tuple[list[str], list[str]]] = [([], direct[0])] if direct else []
    found += [other for other in others if other[0] and other[1]]
    for preposition, names in found:
        for subject, target in product(subjects, names):
            if subject != target:
                yield subject, " ".join([*relation, *preposition]), target
    is_whole = tree.clause_tense(verb) in FINITE and not tree.below(
        verb, ("ccomp", "xcomp", "dobj")
    )
    if is_whole and not direct and not found:
        yield from ((subject, " ".join(relation), None) for subject in subjects)


def _completed(tree: Tree, parties: Parties, doer: Argument, deal: Argument) -> Iterator[Triple]:
    """Who "completed its acquisition of" a firm has acquired it."""
    noun = tree.text.head_of(deal.start, deal.end)
    for preposition in tree.below(noun, ("prep",)):
        if relation := _DEALS.get((tree.tokens[noun].lemma, tree.tokens[preposition].lemma)):
            for word in tree.below(preposition, ("pobj",)):
                pairs = product(_party(tree, parties, doer)[1], parties.names(word, word + 1))
                yield from ((subject, relation, target) for subject, target in pairs)


def _party(tree: Tree, parties: Parties, argument: Argument) -> tuple[list[str], list[str]]:
    """The preposition that the argument opens with, if any, and its names."""
    if tree.tokens[argument.start].dependency == "mark":
        return [], []
    opens = tree.tokens[argument.start].tag in ("IN", "TO") and argument.end - argument.start > 1
    preposition = [tree.words[argument.start].lower()] * opens
    return preposition, parties.names(argument.start + opens, argument.end)
