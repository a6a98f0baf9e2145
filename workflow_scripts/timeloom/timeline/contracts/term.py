"""When a contract's term ends, and whether it then renews."""

import re
from collections.abc import Iterator, Mapping, Sequence

from timeloom.time.grammar.forms import Expression, Length
from timeloom.time.grammar.offsets import days_from
from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.rules.contract_terms import AGREEMENT_DATE
from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.units import is_shorter
from timeloom.timeline.contracts.wording import (
    ALTERNATIVES,
    BEGINS,
    EFFECTIVE_DATE,
    EXPIRATION,
    INITIAL_TERM,
    TAKES_EFFECT,
    KeyDate,
    is_term_clause,
    sentence_after,
    sentence_before,
)
from timeloom.timeline.datelines import StatedDate, full_dates

ENDING_NAMES = ("expiration date", "expiry date", "termination date")

_CLAUSE = 900
_STATED = "stated in its term clause"
_ENDS_ON = compiled(
    r"\b(?:until|through|(?:expir|end|terminat|conclud|ceas|laps)\w*"
    r"(?: automatically)?(?: (?:on|at|as of))?)"
    r"(?: and including| midnight on| the close of business on)? $"
)
_LASTS = compiled(
    r"\b(?:for|be|is|of|(?P<ends>expire|end|terminate)s?(?: on)?)(?: an?)?"
    r"(?: (?:initial|minimum|fixed))?(?: (?:period|term) of)? $"
)
_RENEWS = compiled(
    r"(?<!not\s)(?<!not\sbe\s)\bautomatic(?:ally)? (?:be )?(?:renew|exten|continu)"
    r"|(?<!not\s)(?<!not\sbe\s)\b(?:renew|extend|continu)\w* automatically"
    r"|\b(?:shall|will) (?:thereafter |then )?(?:be )?(?:deemed )?(?:renew|extend)(?:ed)?"
    r"(?: \w+){0,3} (?:for|from|annually)\b"
    r"|\brenews\b|\bauto-?renew|\b(?:year[-\s]to[-\s]year|month[-\s]to[-\s]month)"
    r"|\b(?:and|shall|will)(?: continue)? thereafter(?: \w+){0,4} (?:until|unless|for successive)"
    r"|\bthereafter,? (?:\w+ ){1,3}(?:shall|will) continue"
)
_NAMES_A_START = compiled(r"\b(?:commenc|begin|start|effective (?:on|upon|as))")


def term_end(
    text: str,
    timexes: Sequence[Timex],
    expressions: Sequence[Expression],
    known: Mapping[str, KeyDate],
) -> KeyDate | None:
    """An expiration, or the end of an initial term if the contract then renews by itself."""
    lengths = {own.start: own.form for own in expressions if isinstance(own.form, Length)}
    ends = list(_term_ends(text, timexes, lengths, known))
    ends += [(known[name].stated, f"its {name}") for name in ENDING_NAMES if name in known]
    if not ends:
        return None
    # Three years from 23 July may end on the 22nd, if the clause goes on to say so.
    spelled = (end for end in ends if end[1] == _STATED and end[0].start - ends[0][0].end < _CLAUSE)
    stated, basis = next(spelled, ends[0])
    for renewal in _RENEWS.finditer(text):
        subject = sentence_before(text, renewal.start())
        follows = 0 <= renewal.start() - stated.end < _CLAUSE
        if follows or re.search(r"(?i)\b(?:agreement|contract|lease|term)\b", subject):
            return KeyDate(INITIAL_TERM, stated, f"{basis}; the contract has a renewal clause")
    return KeyDate(EXPIRATION, stated, basis)


def _term_ends(
    text: str, timexes: Sequence[Timex], lengths: Mapping[int, Length], known: Mapping[str, KeyDate]
) -> Iterator[tuple[StatedDate, str]]:
    for index, timex in enumerate(timexes):
        before, after = sentence_before(text, timex.start), sentence_after(text, timex.end)
        if timex.is_trigger or not is_term_clause(before) or ALTERNATIVES.search(before + after):
            continue
        dates, length = full_dates([timex]), lengths.get(timex.start)
        if dates and _ENDS_ON.search(before[-60:]):
            yield dates[0], _STATED
        lead = _LASTS.search(before[-60:])
        is_notice = re.match(r"\W*(?:prior|written|notice)", after)
        if not (lead and length) or is_shorter(length.amounts[0].unit, "month") or is_notice:
            continue
        if dates:
            yield dates[0], f"{timex.offset} {timex.trigger}"
        elif not lead["ends"]:
            start = _start(text, timexes, index, before + after, known)
            if start and (day := days_from(start.day, length)):
                words = " ".join(text[timex.start : timex.end].split())
                yield StatedDate(day, timex.start, timex.end), f"{words} from {start.day}"


def _start(
    text: str, timexes: Sequence[Timex], index: int, sentence: str, known: Mapping[str, KeyDate]
) -> StatedDate | None:
    """The date that the clause counts from. If it names one that isn't known, there is none."""
    own = timexes[index]
    for near in full_dates(timexes[max(0, index - 1) : index + 2]):
        lead = text[max(0, near.start - 60) : near.start]
        counts = any(way.search(lead) for way in (BEGINS, TAKES_EFFECT))
        if abs(near.start - own.start) < 250 and (counts or re.search(r"(?:from|after)\s+$", lead)):
            return near
    if own.trigger or _NAMES_A_START.search(sentence):
        return None
    default = EFFECTIVE_DATE if re.search(r"(?i)effective\s+date", text) else AGREEMENT_DATE
    start = known.get(EFFECTIVE_DATE) or known.get(default)
    return start.stated if start else None
