"""The start and the end of a state, where a sentence gives them apart."""

from collections.abc import Mapping

from timeloom.timeline.attachment import Relation, TimePhrase
from timeloom.timeline.syntax import SUBJECTS, Tree

_LIMITS: dict[str, Relation] = {"until": "until", "till": "until", "since": "since", "from": "from"}


def with_starts_and_ends(
    tree: Tree, attached: Mapping[int, list[TimePhrase]]
) -> dict[int, list[TimePhrase]]:
    """Gives "served from May 1991 until his death in 1999" one phrase that spans those dates."""
    phrases = {word: list(own_phrases) for word, own_phrases in attached.items()}
    for word, (phrase, *_) in attached.items():
        relation, limited = _limit_set_by(tree, word), tree.governor(word)
        if relation and limited is not None and phrase.relation == "within":
            words = f"{relation} “{tree.words[word]}”, {phrase.words}"
            # The roles often give such a date to both events.
            others = [other for other in phrases.get(limited, ()) if other.parts != phrase.parts]
            if tree.is_verb(limited) and (relation != "from" or _has_an_end(others)):
                phrases[limited] = [*others, TimePhrase(phrase.parts, relation, words)]
    for word, word_phrases in phrases.items():
        if [phrase.relation for phrase in word_phrases] == ["until"]:
            modifiers = tree.below(word, ("advcl", "prep"))
            starts = [_as_start(tree, p) for other in modifiers for p in attached.get(other, ())]
            starts = [phrase for phrase in starts if phrase.relation == "from"]
            word_phrases += starts or _start_in_clause_before(tree, word, attached)
        elif _has_an_end(word_phrases):
            phrases[word] = [_as_start(tree, phrase) for phrase in word_phrases]
    return {word: _joined(word_phrases) for word, word_phrases in phrases.items()}


def lasting(attached: Mapping[int, list[TimePhrase]]) -> list[int]:
    """Returns the words that have both a start and an end."""
    return [
        word
        for word, phrases in attached.items()
        if any(phrase.relation == "throughout" for phrase in phrases)
    ]


def _as_start(tree: Tree, phrase: TimePhrase) -> TimePhrase:
    """As in "starting in 2003, she ran it until 2009"."""
    opens = tree.words[phrase.start - 2].lower() in ("starting", "beginning")
    return phrase._replace(relation="from") if opens and phrase.relation == "within" else phrase


def _limit_set_by(tree: Tree, word: int) -> Relation | None:
    """Whether the event is another's limit, as in "until the war ended" or "since his election"."""
    token = tree.tokens[word]
    introducers = [token.head] if token.dependency == "pobj" else tree.below(word, ("mark",))
    return next(filter(None, (_LIMITS.get(tree.tokens[w].lemma) for w in introducers)), None)


def _start_in_clause_before(
    tree: Tree, verb: int, attached: Mapping[int, list[TimePhrase]]
) -> list[TimePhrase]:
    """As in "was elected in 1991 and served until 1999" and "moved in 2001 to Oslo, where ..."."""
    is_joined = tree.tokens[verb].dependency == "conj" and not tree.below(verb, SUBJECTS)
    continues = is_joined or "where" in tree.lemmas_below(verb, "advmod")
    earlier = next(filter(tree.is_verb, tree.ancestors(verb)), None)
    if not continues or earlier is None or tree.below(verb, ("neg",)):
        return []
    if tree.clause_tense(verb) != tree.clause_tense(earlier):
        return []
    return [
        TimePhrase(phrase.parts, "from", f"from “{tree.words[earlier]}”, {phrase.words},")
        for phrase in attached.get(earlier, ())
        if phrase.relation == "within"
    ]


def _has_an_end(phrases: list[TimePhrase]) -> bool:
    return any(phrase.relation == "until" for phrase in phrases)


def _joined(phrases: list[TimePhrase]) -> list[TimePhrase]:
    starts = [phrase for phrase in phrases if phrase.relation in ("from", "since")]
    ends = [phrase for phrase in phrases if phrase.relation == "until"]
    if len(starts) != 1 or len(ends) != 1 or not starts[0].bounds.within(ends[0].bounds):
        return phrases
    (start,), (end,) = starts, ends
    whole = TimePhrase([*start.parts, *end.parts], "throughout", f"{start.words} {end.words}")
    return [whole, *(phrase for phrase in phrases if phrase not in (start, end))]
