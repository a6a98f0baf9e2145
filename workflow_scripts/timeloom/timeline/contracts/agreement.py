"""The date on which a contract was made."""

import re
from collections.abc import Sequence

from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.rules.contract_terms import AGREEMENT_DATE
from timeloom.timeline.contracts.wording import (
    AS_OF,
    CITING,
    COVER,
    MENTION,
    TAKES_EFFECT,
    KeyDate,
    is_own_clause,
    sentence_before,
)
from timeloom.timeline.datelines import StatedDate

# A table of contents may come first.
_PREAMBLE = 15_000
_SIGNATURE_BLOCK = 300
_DAYS_BETWEEN_SIGNATURES = 60
_MADE = compiled(
    r"\b(?:dated|made|entered(?: into)?|executed|signed|concluded|agreed(?: upon| to)?)"
    rf"(?: and (?:is |shall be )?effective| (?:to be )?effective)?{AS_OF}"
    r"|\)[\s,]*(?:as of|on)(?: this)? $"
)
_DATE_FIELD = compiled(
    r"(?:^|[^a-z\s]|\s\s|\n|\bagreement)\s*(?:dated?|date of agreement)(?: as of)?~:?[\s_]*$"
)
_AFTER_A_TITLE = re.compile(r"(?:\A|\n\s*\n|(?:AGREEMENT|CONTRACT|LEASE)\s)\s*$")
_WITNESSED = compiled(r"in witness whereof[\s\S]{0,330}\b(?:as of|on|this) $")
_SIGNATURE = compiled(r"/s/|\b(?:by|title|signature)~:")
_SIGNED_ON = compiled(r"(?<!effective\s)(?<!start\s)\bdated?~:[\s_]*$")


def agreement_date(text: str, dates: Sequence[StatedDate]) -> KeyDate | None:
    opening = [(own, sentence_before(text, own.start)) for own in dates if own.start < _PREAMBLE]
    rules = (
        (_is_made_on, "its opening clause"),
        (_is_heading, "its heading"),
        (_opens_with_effect, "its opening clause"),
    )
    for fits, basis in rules:
        for own, before in opening:
            if fits(text, own, before):
                return KeyDate(AGREEMENT_DATE, own, basis)
    for own in dates:
        if _WITNESSED.search(sentence_before(text, own.start)):
            return KeyDate(AGREEMENT_DATE, own, "its closing clause")
    if signed := [own for own in dates if _is_signing(text, own)]:
        first, last = min(signed), max(signed)
        # Dates far apart are those of an amendment in the same file.
        if (last.day - first.day).days <= _DAYS_BETWEEN_SIGNATURES:
            return KeyDate(AGREEMENT_DATE, last, "its last signature")
    return None


def _is_made_on(text: str, own: StatedDate, before: str) -> bool:
    return bool(_MADE.search(before[-90:])) and is_own_clause(before)


def _is_heading(text: str, own: StatedDate, before: str) -> bool:
    if own.start >= COVER or CITING.search(before) or _is_signing(text, own):
        return False
    alone = _DATE_FIELD.search(before[-40:]) or _AFTER_A_TITLE.search(text[: own.start])
    return bool(alone) and (not MENTION.search(before[-150:]) or is_own_clause(before))


def _opens_with_effect(text: str, own: StatedDate, before: str) -> bool:
    names_parties = re.search(r"(?i)\b(?:between|among)\b", before + text[own.end : own.end + 150])
    return bool(names_parties and TAKES_EFFECT.search(before[-60:])) and is_own_clause(before)


def _is_signing(text: str, own: StatedDate) -> bool:
    before = sentence_before(text, own.start)
    around = text[max(0, own.start - _SIGNATURE_BLOCK) : own.end + _SIGNATURE_BLOCK]
    in_a_sentence = re.search(r"(?:\b[a-z]+|(?i:dated|date:?|effective))\s+$", before[-30:])
    stands_by_one = "/s/" in around and not in_a_sentence
    return stands_by_one or bool(_SIGNATURE.search(around) and _SIGNED_ON.search(before[-30:]))
