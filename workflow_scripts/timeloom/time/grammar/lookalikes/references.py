"""Numbers that identify something: "Section 12", "extension 441-2016", "item 2007-C"."""

import re

from timeloom.time.grammar.conditions import is_joined, is_on_same_line
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.tokens import Tokens
from timeloom.time.grammar.vocabulary import TIME_PREPOSITIONS, word_set

CURRENCIES = word_set("$ € £ ¥ usd eur gbp rs")
_SIGNS = word_set("# § + = × x")
_SHORT_LABELS = word_set("no nos p pp ref ext v apt tel art sec fig")
_LABELS = _SHORT_LABELS | word_set(
    "number suite box room order section sections article clause exhibit schedule rule form page"
    " pages version flight windows iso item model invoice ticket reference extension code pin id"
    " password serial route unit apartment resolution decree bill chapter paragraph figure table"
    " line lot batch account port error build release issue case docket phase step level grade"
    " track gate platform phone fax zip postcode score scored rated directive regulation"
)
_HAVE_A_VALUE = word_set("number code pin id password extension")
_DASHES = ("-", "/")
# Three capitals may be a currency, as in "2019 USD 500", so they need a sign of a citation.
_REPORT_AND_PAGE = re.compile(
    r"(?:\] (?:\d )?[A-Z]{2,6}(?: [A-Z][a-z]{1,4})?| (?:[A-Z][\w.]{1,5} ){0,3}(?:WL|LEXIS)"
    r"| (?:[A-Z]{2}|[A-Z]{4,5}|SCC|FCA|HCA)) \d+(?![\d%]|[.,]\d)"
)


def is_labelled(phrase: Phrase) -> bool:
    """Whether it follows a word such as "Section" or "No.", which makes a number a reference."""
    position = phrase.start
    if phrase.before() in _DASHES and phrase.before(2).isdigit():
        # The label of "pp. 1887-1902" holds for both numbers.
        position -= 2
    return _follows_label(phrase.tokens, position)


def _follows_label(tokens: Tokens, position: int) -> bool:
    word, earlier = tokens.word(position - 1), tokens.word(position - 2)
    if word == ".":
        is_statute = "".join(tokens.words[max(0, position - 6) : position]) in ("u.s.c.", "c.f.r.")
        return earlier in _SHORT_LABELS or is_statute
    if word in (":", "#"):
        return earlier in _LABELS
    if word in ("is", "was"):
        return earlier in _HAVE_A_VALUE
    if word == "of":
        return earlier in ("act", "code")
    return word in _LABELS and is_on_same_line(tokens, position)


def opens_a_citation(phrase: Phrase) -> bool:
    """Whether a year is the volume of a law report, as in "2004 WL 12345" and "[2004] UKHL 56"."""
    end = phrase.tokens.spans[phrase.end - 1][1]
    is_led = phrase.before() in TIME_PREPOSITIONS
    return not is_led and bool(_REPORT_AND_PAGE.match(phrase.tokens.text, end))


def is_inside_a_code(phrase: Phrase) -> bool:
    """Whether it is written together with something else, as in "A2019" and "/2019/05"."""
    tokens, before, after = phrase.tokens, phrase.before(), phrase.after()
    if is_joined(tokens, phrase.start):
        is_in_path = before == "/" and phrase.words[0].isdigit() and phrase.before(2).isalpha()
        if before.isalnum() or before in ("_", "@") or is_in_path:
            return True
    runs_on = after.isalnum() and phrase.words[-1][-1].isalnum()
    return is_joined(tokens, phrase.end) and (runs_on or after in ("_", "@", "%"))


def is_part_of_a_number(phrase: Phrase) -> bool:
    """Whether a year is joined to what is no year, as in "441-2016", "2007-C" and "$1999"."""
    tokens, size = phrase.tokens, len(phrase.words[-1])
    if phrase.before() in CURRENCIES | _SIGNS or phrase.after() in _SIGNS:
        return True
    if phrase.before() in _DASHES and _joins(tokens, phrase.start - 1):
        other = tokens.written(phrase.start - 2)
        if other.isupper() or (other[0].isdigit() and len(other) != size):
            return True
    if phrase.after() in _DASHES and _joins(tokens, phrase.end):
        other = tokens.written(phrase.end + 1)
        if other.isdigit():
            is_year = len(other) <= 2 or (len(other) == size and (size < 4 or other[0] in "12"))
            return not is_year
        return other.isupper()
    return False


def _joins(tokens: Tokens, mark: int) -> bool:
    return is_joined(tokens, mark) and is_joined(tokens, mark + 1)
