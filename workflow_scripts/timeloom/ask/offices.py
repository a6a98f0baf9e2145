"""Clauses about holding a post: "was CEO of", "worked at", "joined", "ran"."""

import re
from collections.abc import Callable, Sequence

from timeloom.ask.refusal import Refusal
from timeloom.ask.titles import ROLE_NOUNS, Title, Titles
from timeloom.ask.voice import PREPOSITIONS, is_party
from timeloom.ask.words import BODY_NOUNS, PERSON_NOUNS, is_among
from timeloom.kg.tree import Edge

# These words say no more than that someone has a post.
TENURE_WORDS = frozenset(
    """
    tenure tenures term terms stint stints spell spells reign career serve served serves serving
    spend spent stay stayed remain remained occupy occupied holder holders holding fill filled sit
    sat power cabinet government
    """.split()  # noqa: SIM905
)
WORK = re.compile(r"\b(?:work(?:ed|s|ing)?|employ(?:ed|s|ees?|ers?)?|staff|colleagues?)\b")
BELONG = re.compile(r"belong(?:ed|s|ing)?")
PLAY = re.compile(r"\b(?:play(?:ed|s|ing|ers?)?)\b")
LEAD = re.compile(
    r"\b(?:r[au]ns?|running|le(?:d|ads?|ading|aders?)|head(?:ed|s|ing)?(?: up)?|boss(?:es)?|chief"
    r"|in charge|at the helm|govern(?:ed)?)\b"
)
_EDGES: list[tuple[Edge, bool, re.Pattern[str]]] = [
    # With the flag, the words are about a whole stay with a body, whatever the titles.
    (
        "start",
        True,
        re.compile(r"\b(?:join(?:ed|s|ing)?|hir(?:e|ed|ing)|recruit(?:ed)?|arrived?)\b"),
    ),
    (
        "start",
        False,
        re.compile(
            r"\b(?:bec[ao]m(?:e|es|ing)|(?:t(?:ake|ook|aken|aking)|assum\w+) (?:over|office|up"
            r"|charge|on)"
            r"|assumed?|(?:came?|come) (?:in)?to (?:office|power)|sworn in|appointment"
            r"|sign(?:ed)?(?= for| @)"
            r"|(?:start(?:ed|s|ing)?|beg[aiu]n)(?= \w+ing\b| (?:at|as|with|in|to)\b|$)"
            r"|(?:appointed|elected|named|promoted)(?! @)|made(?= %)|mov(?:e|ed|ing)(?= to|$)"
            r"|(?:go|went)(?= to|$))\b"
        ),
    ),
    ("end", True, re.compile(r"\b(?:le(?:ft|aves?|aving)|depart(?:ed|ure)?|quit|retired?)\b")),
    (
        "end",
        False,
        re.compile(
            r"\b(?:(?:step(?:ped|s|ping)?|st(?:and|ood)) down|resign(?:ed|s|ing|ation)?|g[ai]ve up"
            r"|(?:former|past|ex)(?= %| @)"
            r"|(?:stop(?:ped|s)?|cease[ds]?|finish(?:ed)?)(?: being| to be)?"
            r"|(?:come to an )?end(?:ed)?$)\b"
        ),
    ),
]


def find_edge(text: str) -> tuple[Edge, bool, re.Match[str]] | None:
    """Find words for the start or the end of a state."""
    for edge, unbroken, rule in _EDGES:
        if match := rule.search(text):
            return edge, unbroken, match
    return None


def is_role_noun(noun: str) -> bool:
    return is_among(noun, ROLE_NOUNS) or noun == "ministries"


def placed(
    words: Sequence[str],
    title: Title,
    titles: Titles,
    noun_of: Callable[[str], str],
    entities_of: Callable[[str], Sequence[str]],
) -> dict[str, str]:
    """Return "subject" for the party that holds the post, and "object" for the body.

    The wording decides where it can ("CEO of X"), and then the side on which the table has a name.
    """
    parts: dict[str, str] = {}
    parties = [(at, word) for at, word in enumerate(words) if is_party(word)]
    has_title = any(word[0] == "%" for word in words)
    for at, party in parties:
        before = words[at - 1] if at else ""
        after = [word for word in words[at + 1 : at + 4] if word != "the"]
        owns_title = after[:1] == ["'s"] and after[1:2] and after[1][0] == "%"
        if at == 0 and party == "?" and words[-1] in PREPOSITIONS - {"as"} and len(parties) > 1:
            before = words[-1]
        if before == "with" and any(
            titles.side_of(name, title) == "subject" for name in entities_of(party)
        ):
            raise Refusal("“With” a person isn't understood here. Ask “at the same time as”.")
        follows_title = before[:1] == "%" and party[0] == "@" and "did" in words
        if title.directed and not title.positions:
            is_governed = before in PREPOSITIONS - {"by", "as", "between"}
            if owns_title or follows_title or (is_governed and (has_title or before != "of")):
                parts[party] = "object"
    for _, party in parties:
        if party not in parts and party[0] == "@":
            sides = (
                titles.side_of(name, title) or titles.side_of(name, titles.any_post)
                for name in entities_of(party)
            )
            side = next(filter(None, sides), "subject")
            is_taken = side in parts.values() and title.directed and side == "object"
            parts[party] = "subject" if is_taken else side
    for _, party in sorted(parties, key=lambda pair: pair[1] != "*"):
        if party not in parts:
            noun = noun_of(party)
            wants_body = is_among(noun, BODY_NOUNS) or noun in ("where", "whose")
            free = [part for part in ("subject", "object") if part not in parts.values()]
            if title.positions and "object" in free:
                free.remove("object")
            if not free or (is_among(noun, PERSON_NOUNS) and title.directed and free == ["object"]):
                raise Refusal(f"The table has nothing more to give as “{noun}” here.")
            parts[party] = free[-1] if wants_body else free[0]
    if len(set(parts.values())) < len(parts) or (title.positions and "object" in parts.values()):
        raise Refusal("A post joins one holder and one body, and the question has more.")
    return parts
