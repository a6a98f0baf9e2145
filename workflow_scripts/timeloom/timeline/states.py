"""The start and the end of a state, where a sentence gives them apart."""

from collections.abc import Mapping

from timeloom.timeline.attachment import Relation, TimePhrase
from timeloom.timeline.syntax import Tree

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
    return {word: _joined(word_phrases) for word, word_phrases in phrases.items()}


def _limit_set_by(tree: Tree, word: int) -> Relation | None:
    """Whether the event is another's limit, as in "until the war ended" or "since his election"."""
    token = tree.tokens[word]
    introducers = [token.head] if token.dependency == "pobj" else tree.below(word, ("mark",))
    return next(filter(None, (_LIMITS.get(tree.tokens[w].lemma) for w in introducers)), None)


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
