"""Who does what to whom in a clause, as far as its word order and prepositions tell."""

import re
from collections.abc import Sequence

from timeloom.ask.words import FUNCTION_WORDS

# Verbs and nouns that carry an act without saying which: "carry out a raid", "a raid took place".
LIGHT_WORDS = FUNCTION_WORDS | frozenset(
    """
    make makes made making carry carries carried conduct conducted stage staged commit committed
    file filed hold holds held take takes took taken place happen happened occur occurred see saw
    seen reach reached complete completed done doing perform performed issue issued involve involved
    involving responsible behind recorded reported listed known having get got gets event events
    incident incidents total different each ones receive received suffer suffered face faced
    experience experienced hit target targeted targets victim victims engage engaged part just
    active
    """.split()  # noqa: SIM905
)
PREPOSITIONS = frozenset(
    "of at for with in on from to against into towards toward about as by between".split()  # noqa: SIM905
)

_BE = frozenset({"was", "were", "is", "are", "been", "be", "being", "got", "get"})
_DETERMINERS = frozenset({"a", "an", "the", "any", "'s", "its", "their"})
_UNDERGOING = re.compile(r"\b(?:receiv|suffer|face|experienc|victim|saw|see|hit by|target of)")
_PARTICIPLE = re.compile(
    r".+(?:ed|en|ought|aught|own|orn)|sold|held|made|met|won|led|paid|built|hit|shot|sent|laid|lost"
    r"|left|struck|run|lent|hurt|found|told|set|put|cut|shut"
)


def is_party(word: str) -> bool:
    return word[0] in "@?*"


def content_words(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in LIGHT_WORDS and not is_party(word)]


def is_nominal(words: Sequence[str]) -> bool:
    """Tell whether the act is named by a noun, as in "X's visit" and "made two visits"."""
    content = content_words(words)
    if not content:
        return False
    at = words.index(content[0])
    if at and words[at - 1] in _DETERMINERS:
        return True
    verb_follows = any(word in _BE or word in ("did", "has", "have") for word in words[at + 1 :])
    is_plural = content[-1].endswith("s") and (at == 0 or words[at - 1] in LIGHT_WORDS)
    return not _PARTICIPLE.fullmatch(content[-1]) and (is_plural or (at == 0 and verb_follows))


def parts_by_voice(words: Sequence[str]) -> dict[str, str] | None:
    """Return "subject" for the agent and "object" for the other party, or None if unclear."""
    content = content_words(words)
    verb = words.index(content[0]) if content else len(words)
    nominal = is_nominal(words) or not content
    passive = not nominal and _PARTICIPLE.fullmatch(content[0]) and not _BE.isdisjoint(words[:verb])
    undergoes = bool(passive or (nominal and _UNDERGOING.search(" ".join(words))))
    parties = [(at, word) for at, word in enumerate(words) if is_party(word)]
    marked: dict[str, str] = {}
    for at, party in parties:
        before = words[at - 1] if at else ""
        if at == 0 and words[-1] in PREPOSITIONS and len(parties) > 1:
            before = words[-1]
        if (
            before == "by"
            or (before == "from" and nominal and undergoes)
            or (words[at + 1 : at + 2] == ["'s"] and at < verb)
        ):
            marked[party] = "subject"
        elif before in PREPOSITIONS or (at > verb and not nominal):
            marked[party] = "object"
    # Of two bare parties, the later is the grammatical subject: "what did X buy".
    for _, party in reversed(parties):
        if party not in marked:
            first, second = ("object", "subject") if undergoes else ("subject", "object")
            marked[party] = second if first in marked.values() else first
    return marked if len(set(marked.values())) == len(marked) else None
