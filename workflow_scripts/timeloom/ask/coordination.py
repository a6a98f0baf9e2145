"""Splitting "A and B", "A but not B" and "more A than B" into two whole questions.

The second part is usually short for a question like the first: in "who was %0 of @1 and of @2", it
takes the place of the words that it resembles.
"""

import re

from timeloom.ask.clauses import AUXILIARY, NAME

_PREFIX = re.compile(
    rf"(?:(?:\w+ )?(?:(?:which|what|how many) (?!{AUXILIARY}\b)\S+|who|whom|what|where) )?"
    rf"(?:{AUXILIARY} {NAME} )?"
)
_PREPOSITIONS = frozenset({"in", "on", "at", "of", "for", "with", "to", "by", "from", "as"})
_SIGILS = "@#%$"


def split_at(text: str, start: int, end: int) -> tuple[str, str]:
    """Return the two questions that the conjunction from `start` to `end` joins."""
    first = [word for word in text[:start].split() if word not in ("both", "either")]
    second = [word for word in text[end:].split() if word not in ("also", "a", "an", "the")]
    while first[-1:] == [","]:
        first.pop()
    likes = [at for at, word in enumerate(first) if second and _are_alike(word, second[0])]
    if likes:
        replaced = len(first) - likes[-1]
        overlap = 1
        while overlap < min(replaced, len(second)):
            if not _are_alike(first[likes[-1] + overlap], second[overlap]):
                break
            overlap += 1
        # "Who visited X in 2010 but not Y" is about 2010 both times.
        kept = first[likes[-1] + overlap :] if overlap == len(second) else []
        shared = second[overlap:] if overlap == replaced else []
        return " ".join(first + shared), " ".join(first[: likes[-1]] + second + kept)
    opening = _PREFIX.match(" ".join(first) + " ")
    prefix = opening[0].split() if opening else []
    # In "who attacked and abducted X", the first verb has the second's object.
    has_party = any(word[0] in "@%" for word in first[len(prefix) :])
    tail = next((at for at, word in enumerate(second) if word[0] in _SIGILS), len(second))
    if tail < len(second) and second[tail][0] != "@":
        tail -= 1
    shared = [] if has_party else second[tail:]
    parties = re.findall(NAME, " ".join(first[len(prefix) :]))
    if parties:
        second = [parties[-1] if word in ("it", "them") else word for word in second]
        second = [f"at {parties[-1]}" if word == "there" else word for word in second]
        second = [f"{parties[-1]} 's" if word == "its" else word for word in second]
    return " ".join(first + shared), " ".join(prefix + second)


def _are_alike(one: str, other: str) -> bool:
    if one[0] in _SIGILS:
        return one[0] == other[0]
    return one == other or (one in _PREPOSITIONS and other in _PREPOSITIONS)
