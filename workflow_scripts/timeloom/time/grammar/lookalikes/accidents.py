"""Words that fit a rule by accident, where a shorter phrase among them is the time.

In "met Theresa May in 2012" and "prices will fall next year", only the year is one.
"""

from timeloom.time.grammar.forms import Part, Season
from timeloom.time.grammar.lookalikes.names import follows_a_name
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.vocabulary import DAY_LEADS, TIME_PREPOSITIONS, word_set

_ALSO_VERBS_OR_NOUNS = word_set("may march fall spring")
_LEADS = TIME_PREPOSITIONS | word_set("of and or early late mid -")


def is_accident(phrase: Phrase) -> bool:
    form = phrase.form
    if form.clock:
        return _is_count_before_a_day(phrase)
    if phrase.words[0] == "c":
        # "C." is more often an initial, as in "U.S.C. 1983", than circa.
        return phrase.tokens.written(phrase.start) == "C"
    if not form.base:
        return False
    if (
        phrase.words[0].isdigit()
        and len(phrase.words[0]) == 4
        and phrase.words[1:2] in (["in"], ["on"])
    ):
        # As in "sold 1200 in March".
        return phrase.before() not in TIME_PREPOSITIONS
    if isinstance(form, Season) or (isinstance(form, Part) and form.unit == "month"):
        return _borrows_a_year(phrase)
    return isinstance(form, Part) and form.unit == "day" and _is_rank_in_a_month(phrase)


def _borrows_a_year(phrase: Phrase) -> bool:
    position = phrase.start + (1 if phrase.words[0] == "the" else 0)
    name, joint = phrase.tokens.written(position), phrase.tokens.word(position + 1)
    has_number = joint[:1].isdigit() or joint in ("of", "'", "-", "/")
    if has_number or phrase.before() in _LEADS or not name.isalpha():
        return False
    if phrase.before() == "to" and name.istitle():
        return False
    if joint == "," and phrase.words[-1][0].isdigit() and not name.islower():
        return False
    return joint == "in" or name in _ALSO_VERBS_OR_NOUNS or follows_a_name(phrase)


def _is_rank_in_a_month(phrase: Phrase) -> bool:
    """As in "came third this month" and "the second in March"."""
    words = phrase.words
    if "of" in words or "day" in words or "on" in words or phrase.follows(DAY_LEADS):
        return False
    return words[-1] == "month" or (words[0] == "the" and "in" in words[2:4])


def _is_count_before_a_day(phrase: Phrase) -> bool:
    """As in "killed 8 last night"."""
    words = phrase.words
    is_bare_hour = words[1:2] in (["last"], ["this"], ["tonight"], ["tomorrow"], ["yesterday"])
    is_number = (
        ":" in phrase.form.clock and ":" not in words[0] and words[0] not in ("noon", "midnight")
    )
    return is_bare_hour and is_number and phrase.before() not in TIME_PREPOSITIONS
