"""What the rules share: telling a contract, and a clause about itself from one about another."""

import re
from typing import NamedTuple

from timeloom.time.grammar.regexes import compiled
from timeloom.timeline.datelines import StatedDate

EFFECTIVE_DATE, EXPIRATION, INITIAL_TERM = "effective date", "expiration", "end of initial term"
# How far into the text a cover page reaches.
COVER = 1500

_KINDS = r"agreement|contract|lease|deed|amendment|addendum|licen[cs]e|indenture"
_INSTRUMENT = (
    rf"(?:{_KINDS}|memorandum|note|guarant(?:y|ee)|order|letter|statement of work|plan|document"
    r"|report)\b"
)
MENTION = compiled(rf"\b{_INSTRUMENT}")
AS_OF = r"(?:,? (?:as of|as at|as from|on|from|this|of)|:){0,3}(?: (?:the|this))?[\s:]*$"
TAKES_EFFECT = compiled(rf"\b(?:effective|(?:take|takes|into|with) (?:effect|force)){AS_OF}")
BEGINS = compiled(rf"\b(?:commenc|begin|start)\w*(?: effective)?{AS_OF}")
CITING = compiled(r"\b(?:whereas|recitals?|pursuant to|reference is made|previously|heretofore)\b")
ALTERNATIVES = compiled(
    r"\b(?:later|earlier|latest|earliest|last|first) (?:of|to occur)\b|whichever"
)
OTHER_TERM = compiled(r"\b(?:renew\w*|extend\w*|extension|additional|surviv\w*|if|in the event)\b")

_NAMES_ITSELF = re.compile(
    rf"\b(?:[Tt]his|THIS)\s+(?:[A-Z&][\w&,.#/-]*\s+|and\s+){{0,10}}?(?=[A-Z])(?i:{_KINDS})\b"
    r"|[\"“](?:Agreement|Effective Date)[\"”]"
    rf"|\A\s*(?:[A-Z][\w&-]*[ \t]+){{0,6}}(?=[A-Z])(?i:{_KINDS})\b(?=\s*\n|,?\s+[Dd]ated\b)"
)
_LEGAL = compiled(r"\b(?:shall|here(?:by|in|to|of|under|inafter)|whereas|by and between)\b")
_CONCLUDES = compiled(r"\b(?:dated|is made|entered into|effective|between)\b")
_IS_CONCLUDED = compiled(
    r"\b(?:is|shall be(?:come)?|will be(?:come)?) (?:\w+ )?"
    r"(?:made|entered|dated|effective|executed)"
)
_OTHERS_DETERMINERS = {"the", "a", "an", "certain", "that", "to", "their", "its", "said", "under"}
_OF_THE_TERM = compiled(
    r"\b(?:this (?:\w+ ){0,3}?(?:agreement|contract|lease)"
    r"|(?<!during\s)(?<!for\s)(?<!of\s)the (?:initial |original )?term"
    r"(?: of (?:this|the) (?:\w+ ){0,3}?(?:agreement|contract|lease))?)"
    r"[\s,\"”]*(?:\(.{0,40}?\)~)?(?:hereof )?"
    r"(?:shall|will|is|(?:expire|commence|continue|remain|end|terminate|begin|take|become)s)\b"
)
_OF_LASTING = compiled(
    r"\b(?:term|period|continu|remain|effect(?!ive date)|force|valid|commenc|begin|start|expir"
    r"|ends?\b|runs?\b|lasts?\b|be for\b)"
)
# Not after an initial or an abbreviation, such as "Inc." or "Apt.".
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!\b[A-Z][A-Za-z])(?<!\b[A-Z][a-z]{2})(?<!INC)(?<!LTD)(?<!(?i:corp))"
    r"\.[\"”)]?\s+(?=[A-Z\d(\"“•·])"
    r"|\.\s+(?=(?:The|This|During|If|In|Each|Either)\s)"
)
_LONGEST_SENTENCE = 1200
_CHARACTERS_PER_LEGAL_WORD = 3000


class KeyDate(NamedTuple):
    """`name` is in lower case, and `basis` says how the date was found."""

    name: str
    stated: StatedDate
    basis: str


def is_contract(text: str) -> bool:
    """It speaks of itself as one, in a lawyer's words. News of an agreement doesn't."""
    legal = len(_LEGAL.findall(text))
    if own := _NAMES_ITSELF.search(text):
        return bool(legal or _CONCLUDES.search(text, own.start(), own.end() + 150))
    itself = compiled(rf"\bthis (?:\w+ ){{0,3}}{_INSTRUMENT}").search(text)
    if itself and not text[: itself.start()].strip() and _IS_CONCLUDED.search(text, 0, 200):
        return True
    return bool(itself) and legal >= max(3, len(text) / _CHARACTERS_PER_LEGAL_WORD)


def sentence_before(text: str, position: int) -> str:
    return _SENTENCE_END.split(text[max(0, position - _LONGEST_SENTENCE) : position])[-1]


def sentence_after(text: str, position: int) -> str:
    return _SENTENCE_END.split(text[position : position + _LONGEST_SENTENCE // 4])[0]


def is_own_clause(before: str) -> bool:
    """Whether the words before a date speak of this contract, and not of one that it cites.

    "This Amendment to the Lease dated ..." gives the lease's date, and "... is dated" its own.
    """
    plain = re.sub(r"\([^()]*\)", " ", before)
    *_, last = None, *MENTION.finditer(plain)
    if not last or CITING.search(plain[max(0, last.start() - 120) :]):
        return False
    concluded = _IS_CONCLUDED.search(plain, last.end())
    if concluded and not re.search(r"\b(?:which|that)\s+$", plain[: concluded.start()]):
        return bool(re.search(r"(?i)\bthis\b|^\W*the\s+agreement", before)) or last[0].isupper()
    words = re.split(r"\n\s*\n", plain[: last.start()])[-1].split()[-12:]
    for word in reversed(words):
        if word.lower() == "this" or word.lower() in _OTHERS_DETERMINERS:
            return word.lower() == "this"
    # A title has no article, and no words in lower case around it.
    return last[0].isupper() or (last[0].istitle() and sum(map(str.islower, words)) < 2)


def is_term_clause(before: str) -> bool:
    """Whether the words before a time speak of the first term of this contract."""
    before = re.sub(r"(?i)unless [^,]*,", "", before)
    clause = _OF_THE_TERM.search(before)
    if not clause or not _OF_LASTING.search(before, clause.start()):
        return False
    return not OTHER_TERM.search(before, max(0, clause.start() - 40))
