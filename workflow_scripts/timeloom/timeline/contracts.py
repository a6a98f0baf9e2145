"""A contract's own dates: when it was made, the dates that it names, and when its term ends."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from timeloom.timeline.datelines import Stated, full_dates
from timeloom.timex.forms import Expression, Length
from timeloom.timex.offsets import days_from
from timeloom.timex.patterns import AGREEMENT_DATE, compiled
from timeloom.timex.timexes import Timex

EFFECTIVE_DATE, EXPIRATION, INITIAL_TERM = "effective date", "expiration", "end of initial term"

_INSTRUMENT = (
    r"(?:agreement|contract|lease|deed|amendment|addendum|licen[cs]e|indenture|memorandum|note"
    r"|guarant(?:y|ee)|order|letter|statement of work|plan)\b"
)
_ITSELF = compiled(rf"\bthis (?:[\w&,.#/'’-]+ ){{0,12}}?{_INSTRUMENT}")
_NAMES_ITSELF = re.compile(
    r"\b(?:[Tt]his|THIS)\s+(?:[A-Z&][\w&,.#/-]*\s+|and\s+){0,10}?"
    r"(?=[A-Z])(?i:agreement|contract|lease|deed|amendment|addendum|licen[cs]e|indenture)\b"
    r"|[\"“](?:Agreement|Effective Date)[\"”]"
)
_LEGAL = compiled(
    r"\b(?:shall|here(?:by|in|to|of|under|inafter)|whereas|by and (?:between|among))\b"
)
_MENTION = compiled(rf"\b{_INSTRUMENT}")
_AS_OF = r"(?:,? (?:as of|as at|as from|on|from|this|of)|:)*(?: (?:the|this))?[\s:]*$"
_MADE = compiled(
    r"\b(?:dated|made|entered(?: into)?|executed|signed|concluded|agreed(?: upon| to)?)"
    rf"(?: and (?:is |shall be )?effective| (?:to be )?effective)?{_AS_OF}|\)[\s,]*(?:as of|on)(?: this)? $"
)
_TAKES_EFFECT = compiled(rf"\b(?:effective|(?:take|takes|into|with) (?:effect|force)){_AS_OF}")
_BEGINS = compiled(rf"\b(?:commenc|begin|start)\w*(?: effective)?{_AS_OF}")
_DATE_FIELD = compiled(
    r"(?:^|[^a-z\s]|\s\s|\n|\bagreement)\s*(?:dated?|date of agreement)(?: as of)?~:?[\s_]*$"
)
_TITLE_BEFORE = re.compile(r"(?:\A|\n\s*\n|(?:AGREEMENT|CONTRACT|LEASE)\s)\s*$")
_CITING = compiled(r"\b(?:whereas|recitals?|pursuant to|reference is made|previously|heretofore)\b")
_TERM_NAME = r"(?P<term>(?:[\w-]+ ){1,3}date)"
_NAMED_AFTER = compiled(
    rf"[\s,.]*\((?:[\w\s,]{{0,40}} )?[\"“'‘]?(?<=[\"“'‘(\s])(?!the\b){_TERM_NAME}[\"”'’.,\s]*(?:\)|or\b)"
)
_NAMED_BEFORE = compiled(
    rf"(?:[\"“]|\bthe |\n\s*|\s\s|^)(?!the\b){_TERM_NAME}[\"”]?(?: (?:of|for) this \w+)?"
    r"(?:~:| (?:means|shall mean|is|shall be|will be))(?: (?:as of|on|the close of business on))?[\s:]*$"
)
_ALTERNATIVES = compiled(
    r"\b(?:later|earlier|latest|earliest|last|first) (?:of|to occur)\b|whichever"
)
_OF_THE_TERM = compiled(
    r"\b(?:this (?:\w+ ){0,3}?(?:agreement|contract|lease)[\s,]*(?:\(.{0,40}?\)~)?(?:shall|will|is|expires"
    r"|commences|continues|remains|ends|terminates|begins|takes|becomes)"
    r"|(?<!during\s)(?<!for\s)(?<!of\s)the (?:initial |original )?term(?: of (?:this|the) (?:\w+ ){0,3}?(?:agreement|contract|lease))?"
    r"[\s,\"”]*(?:\(.{0,40}?\)~)?(?:hereof )?(?:shall|will|is|expires|commences|ends|begins))\b"
)
_OTHER_TERM = compiled(r"\b(?:renew\w*|extend\w*|extension|additional|surviv\w*|if|in the event)\b")
_ENDS_ON = compiled(
    r"\b(?:until|through|(?:expir|end|terminat)\w*(?: automatically)?(?: (?:on|at|as of))?)"
    r"(?: and including| midnight on| the close of business on)? $"
)
_LASTS = compiled(
    r"\b(?:for|be|is|of|(?P<ends>expire|end|terminate)s?(?: on)?)(?: an?)?(?: (?:initial|minimum|fixed))?"
    r"(?: (?:period|term) of)? $"
)
_RENEWS = compiled(
    r"(?<!not\s)(?<!not\sbe\s)\bautomatic(?:ally)? (?:be )?(?:renew|extend|exten|continu)"
    r"|(?<!not\s)\b(?:renew|extend|continu)\w* automatically"
    r"|\b(?:shall|will) (?:thereafter )?(?:be )?(?:renew|extend)(?:ed)?(?: \w+){0,3} (?:for|from)\b"
    r"|\brenews (?:for|each|annually)|\b(?:year[-\s]to[-\s]year|month[-\s]to[-\s]month)"
    r"|\b(?:and|shall|will)(?: continue)? thereafter(?: \w+){0,4} (?:until|unless|for successive)"
)
_SENTENCE_END = re.compile(
    r"(?<![A-Z])(?<!Inc)(?<!Ltd)(?<!Corp)(?<!Co)(?<!No)\.[\"”)]?\s+(?=[A-Z\d(\"“])"
)
_PREAMBLE, _COVER, _SENTENCE, _TERM_CLAUSE = 15_000, 1500, 1200, 900


class KeyDate(NamedTuple):
    """`name` is in lower case, and `basis` says how the date was found."""

    name: str
    stated: Stated
    basis: str


def is_contract(text: str) -> bool:
    """It speaks of itself as one, in a lawyer's words. News of an agreement doesn't."""
    legal = len(_LEGAL.findall(text))
    if own := _NAMES_ITSELF.search(text):
        return legal > 0 or bool(
            re.search(r"(?i)dated|made|entered|effective", text[own.start() :][:300])
        )
    return legal >= 3 and legal > len(text) / 3000 and bool(_ITSELF.search(text))


def _sentence_before(text: str, position: int) -> str:
    before = text[max(0, position - _SENTENCE) : position]
    return re.sub(r"-{3,}", " ", _SENTENCE_END.split(before)[-1])


def _is_own_clause(before: str) -> bool:
    """Whether the words before a date speak of this contract, and not of one that it cites."""
    plain = re.sub(r"\([^()]*\)", " ", before)
    mentions = list(_MENTION.finditer(plain))
    if not mentions or _CITING.search(plain[max(0, mentions[-1].start() - 120) :]):
        return False
    last = mentions[-1]
    if _ITSELF.search(plain) and re.search(
        r"\b(?:is|shall be(?:come)?)\s+(?:\w+\s+)?(?:made|entered|dated|effective|executed)",
        plain[last.end() :],
    ):
        return True
    for word in reversed(plain[: last.start()].split()[-12:]):
        if word.lower() == "this":
            return True
        if word.lower() in (
            "the",
            "a",
            "an",
            "certain",
            "that",
            "to",
            "their",
            "its",
            "said",
            "under",
        ):
            return False
    # A title, unless it follows other words of a sentence.
    return last[0][0].isupper()


def agreement_date(text: str, dates: Sequence[Stated]) -> KeyDate | None:
    opening = [(own, _sentence_before(text, own.start)) for own in dates if own.start < _PREAMBLE]
    made = [own for own, before in opening if _MADE.search(before[-90:]) and _is_own_clause(before)]
    if made:
        return KeyDate(AGREEMENT_DATE, made[0], "its opening clause")
    for own, before in opening:
        heads = _DATE_FIELD.search(before[-40:]) or _TITLE_BEFORE.search(text[: own.start][-200:])
        if (
            own.start < _COVER
            and heads
            and not _CITING.search(before)
            and not _follows_citation(before)
        ):
            return KeyDate(AGREEMENT_DATE, own, "its heading")
    for own, before in opening:
        in_preamble = re.search(r"(?i)\b(?:between|among)\b", before + text[own.end :][:150])
        if _TAKES_EFFECT.search(before[-60:]) and in_preamble and _is_own_clause(before):
            return KeyDate(AGREEMENT_DATE, own, "its opening clause")
    signed = [own for own in dates if _is_signing(text, own)]
    if len({own.day for own in signed}) == 1:
        return KeyDate(AGREEMENT_DATE, signed[0], "its signatures")
    return None


def _follows_citation(before: str) -> bool:
    return bool(_MENTION.search(before[-150:])) and not _is_own_clause(before)


def _is_signing(text: str, own: Stated) -> bool:
    before = _sentence_before(text, own.start)
    if re.search(r"(?i)in\s+witness\s+whereof", before[-350:]) and re.search(
        r"(?i)(?:as of|on|this)\s+$", before
    ):
        return True
    signature = re.search(
        r"(?i)/s/|\b(?:by|title|signature)\s*:", text[max(0, own.start - 300) : own.end + 300]
    )
    return bool(
        signature
        and re.search(r"(?i)(?<!effective\s)(?<!start\s)\bdated?\s*:[\s_]*$", before[-30:])
    )


def named_dates(text: str, timexes: Sequence[Timex]) -> dict[str, KeyDate]:
    """Defined terms such as the Effective Date. One that is defined as two dates is left out."""
    found: dict[str, list[KeyDate]] = {}
    starts: list[KeyDate] = []
    for index, timex in enumerate(timexes):
        if timex.is_trigger or timex.mod or not (dates := full_dates([timex])):
            continue
        own, before = dates[0], _sentence_before(text, timex.start)
        end = timexes[index + 1].end if timex.offset else timex.end
        if _ALTERNATIVES.search(before[-200:] + text[end:][:80].partition(".")[0]):
            continue
        after = re.sub(r"-{3,}", " ", text[end : end + 120])
        if named := _NAMED_AFTER.match(after) or _NAMED_BEFORE.search(before[-90:]):
            name = " ".join(named["term"].lower().split())
            found.setdefault(name, []).append(KeyDate(name, own, "its definition"))
        elif (_TAKES_EFFECT.search(before[-60:]) and _opens(before, own)) or (
            _BEGINS.search(before[-60:]) and _is_term_clause(before)
        ):
            starts.append(KeyDate(EFFECTIVE_DATE, own, "the start of its term"))
    named_ = {name: own[0] for name, own in found.items() if len({k.stated.day for k in own}) == 1}
    defines_it = re.search(r"(?i)[\"“]effective\s+date", text)
    if starts and not defines_it:
        named_.setdefault(EFFECTIVE_DATE, starts[0])
    return named_


def _opens(before: str, own: Stated) -> bool:
    alone = own.start < _COVER and re.search(r"\n\s*Effective\s[^\n]*$", before)
    return bool(alone) or (_is_own_clause(before) and not _OTHER_TERM.search(before[-150:]))


def _is_term_clause(before: str) -> bool:
    clause = _OF_THE_TERM.search(before)
    return bool(clause) and not _OTHER_TERM.search(
        re.sub(r"(?i)unless [^,]*,", "", before[max(0, clause.start() - 40) if clause else 0 :])
    )


def term_end(
    text: str,
    timexes: Sequence[Timex],
    expressions: Sequence[Expression],
    known: Mapping[str, KeyDate],
) -> KeyDate | None:
    """An expiration, or the end of an initial term if the contract then renews by itself."""
    lengths = {own.start: own.form for own in expressions if isinstance(own.form, Length)}
    for stated, basis in _term_ends(text, timexes, lengths, known):
        if _RENEWS.search(text, stated.end, stated.end + _TERM_CLAUSE) or _renews_elsewhere(text):
            return KeyDate(INITIAL_TERM, stated, f"{basis}; it then renews")
        return KeyDate(EXPIRATION, stated, basis)
    return None


def _renews_elsewhere(text: str) -> bool:
    clauses = (_sentence_before(text, own.start()) for own in _RENEWS.finditer(text))
    return any(re.search(r"(?i)\b(?:agreement|contract|lease|term)\b", own) for own in clauses)


def _term_ends(
    text: str, timexes: Sequence[Timex], lengths: Mapping[int, Length], known: Mapping[str, KeyDate]
) -> Iterator[tuple[Stated, str]]:
    for index, timex in enumerate(timexes):
        before, after = (
            _sentence_before(text, timex.start),
            _SENTENCE_END.split(text[timex.end :][:300])[0],
        )
        if timex.is_trigger or not _is_term_clause(before) or _ALTERNATIVES.search(before + after):
            continue
        dates = full_dates([timex])
        if dates and _ENDS_ON.search(before[-60:]):
            yield dates[0], "stated in its term clause"
        elif (length := lengths.get(timex.start)) and (lead := _LASTS.search(before[-60:])):
            if length.unit not in ("month", "year") or re.match(
                r"\W*(?:prior|written|notice)", after
            ):
                continue
            if dates:
                yield dates[0], f"{timex.offset} {timex.trigger}"
            elif not lead["ends"] and (
                start := _term_start(text, timexes, index, before + after, known)
            ):
                with suppress(ValueError, OverflowError):
                    if day := days_from(start.day, length):
                        words = " ".join(text[timex.start : timex.end].split())
                        yield Stated(day, timex.start, timex.end), f"{words} from {start.day}"


def _term_start(
    text: str, timexes: Sequence[Timex], index: int, sentence: str, known: Mapping[str, KeyDate]
) -> Stated | None:
    """The date that the clause counts from. If it names one that isn't known, there is none."""
    own = timexes[index]
    for near in full_dates(timexes[max(0, index - 1) : index + 2]):
        lead = text[max(0, near.start - 60) : near.start]
        counts = (
            _BEGINS.search(lead)
            or _TAKES_EFFECT.search(lead)
            or re.search(r"(?:from|after)\s+$", lead)
        )
        if abs(near.start - own.start) < 250 and counts:
            return near
    if own.trigger or re.search(
        r"(?i)\b(?:commenc|begin|start|effective (?:on|upon|as))", sentence
    ):
        return None
    default = EFFECTIVE_DATE if re.search(r"(?i)effective\s+date", text) else AGREEMENT_DATE
    start = known.get(EFFECTIVE_DATE) or known.get(default)
    return start.stated if start else None
