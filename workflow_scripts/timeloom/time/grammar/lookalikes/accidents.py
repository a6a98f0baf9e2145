"""Words that fit a rule by accident, where a shorter phrase among them is the time.

In "met Theresa May in 2012" and "prices will fall next year", only the year is one.
"""

import re

from timeloom.time.grammar.forms import Part, Season
from timeloom.time.grammar.lookalikes.names import follows_a_name
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.vocabulary import DAY_LEADS, TIME_PREPOSITIONS, word_set

_ALSO_VERBS_OR_NOUNS = word_set("may march fall spring")
_LEADS = TIME_PREPOSITIONS | word_set("of and or early late mid -")
_YEAR_FIRST = re.compile(r"\d{4} (?:in|on) ")
_AMOUNT_FIRST = re.compile(
    r"\d{4} (?:in|on) |(?!noon|mid)\w+ (?:last night|this \w+ing|tonight|yesterday \w|tomorrow \w)"
)


def is_accident(phrase: Phrase) -> bool:
    form = phrase.form
    if form.mod:
        return _has_false_modifier(phrase)
    if _begins_with_an_amount(phrase) or _has_year_as_clock(phrase) or _has_two_years(phrase):
        return True
    match form:
        case Season() | Part(unit="month") if form.base:
            return _borrows_a_year(phrase)
        case Part(unit="day") if form.base:
            return _is_rank_in_a_month(phrase)
    return False


def _has_false_modifier(phrase: Phrase) -> bool:
    """As in "no more than 30 days", and in "U.S.C. 1983", whose C is not circa."""
    is_negated = phrase.before() in ("no", "not") and "than" in phrase.words[:2]
    return is_negated or phrase.tokens.written(phrase.start) == "C"


def _begins_with_an_amount(phrase: Phrase) -> bool:
    """As in "sold 1200 in March" and "killed 8 last night"."""
    is_year_or_hour = phrase.words[0].isdigit() or ":" in phrase.form.clock
    if not is_year_or_hour or phrase.before() in TIME_PREPOSITIONS:
        return False
    if phrase.start == 0 and phrase.form.clock and not phrase.after().isalpha():
        return False
    return bool(_AMOUNT_FIRST.match(" ".join(phrase.words)))


def _has_two_years(phrase: Phrase) -> bool:
    """As in "signed until 2020 on 27 May 2016", where the day has a year of its own."""
    later = phrase.after(2) if phrase.after() == "," else phrase.after()
    return bool(_YEAR_FIRST.match(" ".join(phrase.words)) and re.fullmatch(r"\d{4}", later))


def _has_year_as_clock(phrase: Phrase) -> bool:
    """As in "5 May 2016 GMT", which is not at 20:16."""
    digits = phrase.form.clock[1:].replace(":", "")
    return phrase.form.cycle == "year" and digits[:2] in ("19", "20") and digits in phrase.words


def _borrows_a_year(phrase: Phrase) -> bool:
    """Whether a month or a season is rather a name, a verb or a noun that stands before a year."""
    position = phrase.start + (1 if phrase.words[0] == "the" else 0)
    name, joint = phrase.tokens.written(position), phrase.tokens.word(position + 1)
    has_number = joint[:1].isdigit() or joint in ("of", "'", "-", "/")
    if has_number or phrase.before() in _LEADS or not name.isalpha():
        return False
    is_punctuated = joint == "," and phrase.words[-1].isdigit()
    if name.istitle() and (phrase.before() == "to" or is_punctuated):
        return False
    return joint == "in" or name in _ALSO_VERBS_OR_NOUNS or follows_a_name(phrase)


def _is_rank_in_a_month(phrase: Phrase) -> bool:
    """As in "came third this month" and "the second in March"."""
    words = phrase.words
    if "of" in words or "day" in words or "on" in words or phrase.follows(DAY_LEADS):
        return False
    return words[-1] == "month" or (words[0] == "the" and "in" in words[2:4])
