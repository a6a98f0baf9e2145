"""The times that a sentence itself gives its events: "acquired ... on 3 March", "by Friday"."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from timeloom.doctime.annotators.srl import TEMPORAL
from timeloom.doctime.clauses import CONNECTIVES
from timeloom.nlp.annotations import Argument
from timeloom.time.period import Period, period_around
from timeloom.time.timex.patterns import compiled
from timeloom.time.timex.timexes import Timex
from timeloom.time.timex.values import Bounds
from timeloom.timeline.syntax import SUBJECTS, Tree

Relation = Literal["within", "before", "by", "after", "since", "scheduled", "unrelated"]

_REACH = 40
_LEADS: dict[Relation, str] = {
    "by": r"on or (?:before|prior to)|not? later than|by|until|till|through|up to",
    "since": r"on (?:or|and) after|from and after|not? (?:earlier|sooner) than|not before|since"
    r"|(?:starting|beginning|commencing|effective) from",
    "before": r"before|prior to|ahead of|preceding",
    "after": r"after|following|subsequent to|post|beyond",
    "scheduled": r"for|to",
    "unrelated": r"from|than|with|versus|vs\.?|unlike|except|ended|ending|dated(?: as of)?"
    r"|before,? (?:on,? )?or after|(?:earlier|later) of(?:~\(\w\))?",
}
_LEAD = compiled(
    rf"\b(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _LEADS.items())})"
    r"(?:[-\s]+(?:and including|the close of business on|at least|the|about|around|early))*"
    r"[-\s]+$"
)
_RANGE = compiled(r"~[-–—,]~|,? (?:to|through|thru|until|till|and|or)(?: (?:and including|on))? ")
_TIME_AND_DAY = compiled(r",? (?:on|at) ")
_OF_A_NOUN = ("nummod", "compound", "poss", "nmod", "amod")
_MODIFYING = ("pobj", "npadvmod", "advmod", "appos", *_OF_A_NOUN)
_INCLUSIVE: dict[Relation, Relation] = {"before": "by", "after": "since"}
_SCHEDULING = {"schedule", "set", "plan", "slate", "postpone", "reschedule", "move", "delay"}
_HAPPENING = {"occur", "happen", "hold", "be"}


class Placed(NamedTuple):
    """A timex with its [start, end) in words."""

    timex: Timex
    start: int
    end: int


class Phrase(NamedTuple):
    """One timex, or a range or list of them, with the preposition that brings it in."""

    parts: list[Placed]
    relation: Relation
    words: str

    @property
    def bounds(self) -> Bounds:
        own = [part.timex.bounds for part in self.parts]
        starts, ends = ([bounds[side] for bounds in own] for side in (0, 1))
        first = None if None in starts else min(filter(None, starts))
        last = None if None in ends else max(filter(None, ends), key=lambda period: period.last)
        return {
            "by": Bounds(None, last),
            "since": Bounds(first, None),
            "before": Bounds(None, first and _beside(first, first.first - 1)),
            "after": Bounds(last and _beside(last, last.last + 1), None),
            "unrelated": Bounds(),
        }.get(self.relation, Bounds(first, last))


def _beside(period: Period, day: int) -> Period:
    return period_around(day, period.granularity)


def find_phrases(tree: Tree, text: str, timexes: Sequence[Placed]) -> list[Phrase]:
    """Of the dates, times and offsets. A date that another is counted from is in no phrase."""
    groups: list[list[Placed]] = []
    for own in timexes:
        timex = own.timex
        dated = timex.type in ("DATE", "TIME") and not timex.value.endswith("_REF")
        if timex.is_trigger or not (dated or timex.offset):
            continue
        if groups and _continues(tree, text, groups[-1][-1], own):
            groups[-1].append(own)
        else:
            groups.append([own])
    return [_phrase(tree, text, group) for group in groups]


def _continues(tree: Tree, text: str, previous: Placed, own: Placed) -> bool:
    if own.timex.offset or previous.timex.offset or own.start not in tree.sentence(previous.start):
        return False
    gap = text[previous.timex.end : own.timex.start]
    timed = "TIME" in (previous.timex.type, own.timex.type)
    return bool(_RANGE.fullmatch(gap) or (timed and _TIME_AND_DAY.fullmatch(gap)))


def _describes_a_noun(tree: Tree, own: Placed) -> bool:
    token = tree.tokens[tree.text.head_of(own.start, own.end)]
    return token.dependency in _OF_A_NOUN and token.head >= own.end


def _phrase(tree: Tree, text: str, parts: list[Placed]) -> Phrase:
    first, last = parts[0].timex, parts[-1].timex
    if first.offset and (first.mod or first.type != "DATE" or not first.bounds.closed):
        return Phrase(parts, "within", f"{first.offset} {first.trigger}")
    lead = _LEAD.search(text, max(0, first.start - _REACH), first.start)
    relation: Relation = next((name for name in _LEADS if lead and lead[name]), "within")
    if len(parts) > 1 and lead and re.fullmatch(r"(?i)from\s+", lead[0]):
        relation = "within"
    # "After 5 p.m. on Friday" and "after Friday's vote" may still be on Friday.
    if _describes_a_noun(tree, parts[-1]) or any(part.timex.type == "TIME" for part in parts):
        relation = _INCLUSIVE.get(relation, relation)
    words = text[lead.start() if lead else first.start : last.end]
    if first.offset:
        words = f"{lead[0] if lead else ''} {first.offset} {first.trigger}"
    return Phrase(parts, relation, " ".join(words.split()))


def attach(
    tree: Tree, phrases: Sequence[Phrase], arguments: Sequence[Argument], events: Collection[int]
) -> dict[int, list[Phrase]]:
    """By the word that they date, which is one of `events` or a verb.

    Role labels come first, since spaCy often hangs "on Monday" from the noun before it.
    """
    temporal = defaultdict(list)
    for argument in arguments:
        if argument.role == TEMPORAL:
            temporal[tree.sentence(argument.start)].append(argument)
    attached = defaultdict(list)
    for phrase in phrases:
        own = phrase.parts[0]
        holders = [
            argument.predicate
            for argument in temporal[tree.sentence(own.start)]
            if argument.start <= own.start < argument.end
            and all(_is_light(tree, word) for word in range(argument.start, own.start))
        ]
        if phrase.relation == "scheduled" or not holders:
            holders = list(_by_dependency(tree, own, events))
        if not holders and _heads_an_entry(tree, phrase):
            rest = range(phrase.parts[-1].end, tree.sentence(own.start).stop)
            holders = [word for word in rest if word in events and tree.is_verb(word)][:1]
        elif _describes_a_noun(tree, own):
            noun = tree.tokens[tree.text.head_of(own.start, own.end)].head
            alone = " ".join(tree.words[own.start : own.end])
            if noun in events:
                attached[noun].append(Phrase(phrase.parts, "within", alone))
            holders = [word for word in holders if word != noun]
        for holder in holders:
            subjects = [word for word in tree.below(holder, SUBJECTS) if word in events]
            lemma = tree.tokens[holder].lemma
            takes_place = lemma == "take" and "place" in tree.lemmas_below(holder, "dobj")
            if phrase.relation == "scheduled":
                dated = subjects * (lemma in _SCHEDULING)
            else:
                dated = [holder, *subjects * (lemma in _HAPPENING or takes_place)]
            for word in dated * (phrase.relation != "unrelated"):
                attached[word].append(phrase)
    return attached


def _heads_an_entry(tree: Tree, phrase: Phrase) -> bool:
    """As in a chronology's line, "3 March 2020: Helix buys Borealis"."""
    start, end = phrase.parts[0].start, phrase.parts[-1].end
    opening = "".join(tree.words[tree.sentence(start).start : start])
    return not re.search(r"\w", opening) and tree.words[end : end + 1] in ([m] for m in ":-–—|")


def _is_light(tree: Tree, word: int) -> bool:
    token = tree.tokens[word]
    opens = token.lemma in ("start", "begin", "commence", "effective", "follow")
    opens |= token.lemma in ("period", "term")
    return opens or not token.tag.startswith(("NN", "VB", "PRP", "CD", "W"))


def _by_dependency(tree: Tree, own: Placed, events: Collection[int]) -> Iterator[int]:
    word = tree.text.head_of(own.start, own.end)
    above = tree.governor(word)
    if above is None or tree.tokens[word].dependency not in _MODIFYING:
        return
    # "The results of 2019" came out later, and "a loss of ten days" has no date.
    of = tree.tokens[tree.tokens[word].head].lemma == "of" and own.timex.offset
    if not of and (
        above in events or (tree.is_verb(above) and tree.tokens[word].dependency != "poss")
    ):
        yield above


def stated_order(tree: Tree, events: Collection[int]) -> list[tuple[int, int]]:
    """The (earlier, later) words of "died before the trial began" and "after the vote, he left"."""
    pairs = []
    for word in events:
        connective, above = CONNECTIVES[tree.connective(word)], tree.governor(word)
        if above in events and above is not None:
            if connective in ("before", "until"):
                pairs.append((above, word))
            elif connective in ("after", "following"):
                pairs.append((word, above))
    return pairs
