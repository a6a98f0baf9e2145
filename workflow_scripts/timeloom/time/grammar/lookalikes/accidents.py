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
    if not form.base:
        return False
    if isinstance(form, Season) or (isinstance(form, Part) and form.unit == "month"):
        return _borrows_a_year(phrase)
    return isinstance(form, Part) and form.unit == "day" and _is_rank_in_a_month(phrase)


def _borrows_a_year(phrase: Phrase) -> bool:
    position = phrase.start + (1 if phrase.words[0] == "the" else 0)
    name, joint = phrase.tokens.written(position), phrase.tokens.word(position + 1)
    has_number = joint[:1].isdigit() or joint in ("of", "'", "-", "/")
    if has_number or phrase.before() in _LEADS or not name.isalpha():
        return False
    if joint == "," and phrase.words[-1][0].isdigit() and not name.islower():
        return False
    return joint == "in" or name in _ALSO_VERBS_OR_NOUNS or follows_a_name(phrase)


def _is_rank_in_a_month(phrase: Phrase) -> bool:
    """As in "the third this month" and "the second in March"."""
    words = phrase.words
    is_loose = words[-1] == "month" or "in" in words[:4]
    starts_with_rank = words[0] == "the" or words[0].isdigit() or words[1] in ("this", "last")
    if not (is_loose and starts_with_rank) or "of" in words or "day" in words:
        return False
    return (words[-1] == "month" or words[0] == "the") and not phrase.follows(DAY_LEADS)


def _is_count_before_a_day(phrase: Phrase) -> bool:
    """As in "killed 8 last night"."""
    words = phrase.words
    is_bare_hour = words[1:2] in (["last"], ["this"], ["tonight"], ["tomorrow"], ["yesterday"])
    is_number = (
        ":" in phrase.form.clock and ":" not in words[0] and words[0] not in ("noon", "midnight")
    )
    return is_bare_hour and is_number and phrase.before() not in TIME_PREPOSITIONS
