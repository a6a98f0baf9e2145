"""Two negations that speak of time: "not ... until" and "no longer"."""

from collections.abc import Iterator

from timeloom.doctime.clauses import Tense
from timeloom.timeline.attachment import follows_not_until
from timeloom.timeline.dating import Event
from timeloom.timeline.syntax import PAST, SUBJECTS, Tree

_NEGATIVES = {"not", "n't", "never"}
_NEGATIVE_SUBJECTS = {"no", "nobody", "none", "nothing", "neither"}
_ANY_LONGER = (["anymore"], ["any", "more"], ["any", "longer"])


def read_not_until(tree: Tree, event: Event) -> None:
    """What "did not open until 2018" did open, and in 2018. What "shall not" is still forbidden."""
    ends = [phrase for phrase in event.phrases if phrase.relation == "until"]
    auxiliaries = tree.lemmas_below(event.word, "aux")
    if not ends or auxiliaries & {"shall", "may", "must", "should", "might"}:
        return
    is_fronted = follows_not_until(tree, ends[0].start)
    if not (is_fronted or _is_denied(tree, event.word)):
        return
    event.negated = False
    event.phrases = [
        phrase._replace(relation="within", words=f"not {phrase.words}")
        if phrase in ends
        else phrase
        for phrase in event.phrases
    ]
    tenses = {tree.clause_tense(event.word)}
    if is_fronted:
        # The tense of "not until 2018 did it open" stands apart from the verb.
        tenses |= {tree.tense(word) for word in range(ends[0].start, event.word)}
    if event.modality != "conditional":
        if not tenses.isdisjoint(PAST):
            event.modality = "actual"
        elif Tense.FUTURE in tenses:
            event.modality = "planned"


def _is_denied(tree: Tree, verb: int) -> bool:
    """By its own words, or by those of the verb that it completes: "not expected to open"."""
    subjects = tree.below(verb, SUBJECTS)
    determiners = [word for subject in subjects for word in tree.below(subject, ("det",))]
    if any(tree.tokens[word].lemma in _NEGATIVE_SUBJECTS for word in (*subjects, *determiners)):
        return True
    if tree.lemmas_below(verb, "neg") & _NEGATIVES:
        return True
    token = tree.tokens[verb]
    depends = token.dependency in ("xcomp", "acomp") or tree.shares_auxiliaries(verb)
    return depends and token.head != verb and _is_denied(tree, token.head)


def ceased_verbs(tree: Tree) -> Iterator[int]:
    """Yields each verb that is said to hold "no longer", or "not ... any more"."""
    words = [word.lower() for word in tree.words]
    for start, word in enumerate(words):
        if word not in ("no", "any", "anymore") or words[start + 2 : start + 3] == ["than"]:
            continue
        verb = next(filter(tree.is_verb, tree.ancestors(start)), None)
        if verb is None:
            continue
        last = start + (word != "anymore")
        if words[start : last + 1] == ["no", "longer"]:
            yield verb
        elif words[start : last + 1] in _ANY_LONGER:
            is_quantity = tree.tokens[last].dependency == "amod"
            if not is_quantity and _is_denied(tree, verb):
                yield verb
