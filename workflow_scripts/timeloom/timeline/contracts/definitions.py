"""The dates and the parties that a contract gives names to."""

import re
from collections import defaultdict
from collections.abc import Sequence

from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.timexes import Timex
from timeloom.timeline.contracts.wording import (
    ALTERNATIVES,
    BEGINS,
    COVER,
    EFFECTIVE_DATE,
    OTHER_TERM,
    TAKES_EFFECT,
    KeyDate,
    is_own_clause,
    is_term_clause,
    sentence_before,
)
from timeloom.timeline.datelines import StatedDate, full_dates

LEGAL_FORM = r"(?i:inc|llc|l\.l\.c|ltd|limited|l\.?p|llp|plc|corp|n\.a|s\.a|gmbh)\b\.?"

_PREAMBLE = 20_000
_TERM = r"(?P<term>(?:[\w-]+ ){1,3}date)"
# These need no quotation marks, as in a form's field.
_USUAL_TERM = (
    r"(?P<term>(?:effective|commencement|start|closing|completion|delivery|maturity|end|expiry"
    r"|expiration|termination) date)"
)
_MEANS = (
    r"(?: (?:of|for) this \w+)?(?:~:| (?:means|shall mean|is|shall be|will be))"
    r"(?: (?:as of|on|the close of business on))?[\s:]*$"
)
_NAMED_AFTER = compiled(
    rf"[\s,.]*\((?:[\w\s,]{{0,40}} )?[\"“'‘]?(?<=[\"“'‘(\s])(?!the\b){_TERM}[\"”'’.,\s]*(?:\)|or\b)"
)
_NAMED_BEFORE = (
    compiled(rf"[\"“]{_TERM}[\"”]{_MEANS}"),
    compiled(rf"(?:\bthe |\n|\s\s|^|[^\w\s]~){_USUAL_TERM}{_MEANS}"),
)
_NAME = (
    rf"[A-Z\d][\w&.'’-]*(?:(?:\s+(?:of|&|de|van))?\s+[A-Z&][\w&.'’-]*){{0,7}}(?:,\s+{LEGAL_FORM})?"
)
_PARTY = re.compile(
    rf"(?:\b(?i:between|among|and|by|with)\b:?|\)[,;]|^)\s{{0,80}}(?:[Tt]he\s+)?(?P<name>{_NAME})"
    # What describes a party names no other.
    rf"(?:(?:,|\s+(?:an?|with|having|of|located)\b)(?:(?!between|among|\s(?=[A-Z]){LEGAL_FORM})[^()]){{0,350}}?)?"
    r"\s{0,80}\((?:[\w\s,]{0,40}\s)?[\"“](?P<term>[A-Z][\w .&-]{1,30}?)[,.]?[\"”]",
    re.MULTILINE,
)
_IS_A_BODY = re.compile(
    rf"\b(?:{LEGAL_FORM}|(?i:corporation|company|partnership|individual|trust))"
)
_NOT_A_PARTY = re.compile(
    r"(?i)agreement|\bdate\b|\bpart(?:y|ies)\b|contract\b|\bterm\b|whereas|^\d\."
)


def named_dates(text: str, timexes: Sequence[Timex]) -> dict[str, KeyDate]:
    """Defined terms such as the Effective Date. One that is defined as two dates is left out."""
    found, starts = defaultdict(list), []
    for index, timex in enumerate(timexes):
        if timex.is_trigger or timex.mod or not (dates := full_dates([timex])):
            continue
        own, before = dates[0], sentence_before(text, timex.start)
        end = timexes[index + 1].end if timex.offset else timex.end
        after = text[end : end + 160]
        if ALTERNATIVES.search(before[-200:] + after[:80].partition(".")[0]):
            continue
        ways = _NAMED_AFTER.match(after), *(way.search(before[-90:]) for way in _NAMED_BEFORE)
        if named := next(filter(None, ways), None):
            name = " ".join(named["term"].lower().split())
            found[name].append(KeyDate(name, own, "its definition"))
        elif _starts_the_term(before, own):
            starts.append(KeyDate(EFFECTIVE_DATE, own, "the start of its term"))
    known = {name: own[0] for name, own in found.items() if len({k.stated.day for k in own}) == 1}
    if commences := known.get("commencement date") or known.get("start date"):
        starts.append(commences._replace(name=EFFECTIVE_DATE, basis=f"its {commences.name}"))
    # Where the contract defines it, perhaps by a blank or an event, nothing else stands in.
    if starts and EFFECTIVE_DATE not in found and not re.search(r"(?i)[\"“]effective\s+date", text):
        known[EFFECTIVE_DATE] = starts[0]
    return known


def _starts_the_term(before: str, own: StatedDate) -> bool:
    if not TAKES_EFFECT.search(before[-60:]):
        return bool(BEGINS.search(before[-60:])) and is_term_clause(before)
    on_the_cover = own.start < COVER and re.search(r"\n\s*Effective\s[^\n]*$", before)
    return bool(on_the_cover) or (is_own_clause(before) and not OTHER_TERM.search(before[-150:]))


def named_parties(text: str) -> dict[str, str]:
    """`Helix Corp, a Delaware corporation (the "Company")` gives {"company": "Helix Corp"}."""
    parties: dict[str, str] = {}
    position = 0
    while match := _PARTY.search(text, position, _PREAMBLE):
        position = match.end()
        is_name = len(match["name"].split()) > 1 or match["name"].isupper()
        if (
            is_name
            and _IS_A_BODY.search(match[0])
            and not any(map(_NOT_A_PARTY.search, match.groups()))
        ):
            parties.setdefault(match["term"].lower(), match["name"])
    return parties
