"""Words beside a date that change its meaning, and that no rule reads.

"The Friday before the election" is no Friday near the document's date. It gets no value.
"""

from timeloom.time.grammar.conditions import is_on_same_line
from timeloom.time.grammar.forms import Form, Holiday, Occurrence, Part, Shift, Then, Weekday, is_relative
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.vocabulary import DETERMINERS, FUNCTION_WORDS, is_past_verb, word_set

_OTHER_CALENDARS = word_set("ah bp ka mya")
_DIRECTIONS = word_set("before after following preceding prior")
_PERIODS_OF = {
    "week": word_set("week weekend month year lent advent ramadan term semester holiday holidays"),
    "month": word_set("month"),
    "year": word_set("year reign era"),
}
_RANKS = word_set(
    "first second third fourth fifth st nd rd th last final alternate one some any which whichever"
    " certain another same"
)
_NEARBY = 5


def has_unread_modifier(phrase: Phrase) -> bool:
    form = phrase.form
    if not form.grain:
        return False
    if phrase.after() in _OTHER_CALENDARS or (phrase.after(), phrase.after(3)) == ("a", "h"):
        return True
    if isinstance(form, Holiday) and _is_another_countrys(phrase):
        return True
    if form.cycle:
        return _is_ranked(phrase) or _is_counted_from_something(phrase) or _lies_in_something(phrase)
    if isinstance(form, Shift | Occurrence) and is_relative(form):
        return _is_described(phrase)
    return False


def _is_another_countrys(phrase: Phrase) -> bool:
    """As in "Canadian Thanksgiving" and "India's Independence Day"."""
    if phrase.words[0] not in ("thanksgiving", "independence", "labor", "memorial", "christmas", "easter", "mother", "father"):
        return False
    before = phrase.tokens.written(phrase.start - 1)
    is_adjective = before.istitle() and before.endswith(("an", "ese", "ish", "i", "ox", "ic", "ek", "ch"))
    is_possessive = before == "s" and phrase.words[0] == "independence"
    return (is_adjective and before != "American") or is_possessive


def _is_ranked(phrase: Phrase) -> bool:
    """As in "the third Friday", "one Sunday" and "on a Monday"."""
    if not isinstance(phrase.form, Weekday) or phrase.form.base:
        return False
    if phrase.before() in _RANKS:
        return phrase.before(2) in DETERMINERS or phrase.before(3) in DETERMINERS or phrase.before(2) in FUNCTION_WORDS or not phrase.before(2).isalpha()
    is_alone = not phrase.after().isalpha() or phrase.after() in FUNCTION_WORDS
    return phrase.before() == "a" and is_alone


def _is_counted_from_something(phrase: Phrase) -> bool:
    """As in "the Friday before the election". In "Friday after a long trial", it is just Friday."""
    has_article = "the" in (phrase.before(), phrase.words[0])
    is_day_of_month = isinstance(phrase.form, Part) and phrase.form.unit == "day"
    return has_article and phrase.after() in _DIRECTIONS and not is_day_of_month


def _lies_in_something(phrase: Phrase) -> bool:
    """As in "Tuesday of Holy Week" and "5 May in the year of the flood"."""
    if phrase.after() not in ("of", "in"):
        return False
    if phrase.after() == "of" and isinstance(phrase.form, Weekday) and phrase.before() == "the":
        return True
    periods = _PERIODS_OF[phrase.form.cycle or "year"]
    for step in range(2, 2 + _NEARBY):
        word = phrase.after(step)
        if word in periods:
            return not phrase.after(step + 1) in ("'", "-") and phrase.after(step - 1) not in ("a", "-")
        if word != "'" and (not word.isalpha() or (step > 2 and word in FUNCTION_WORDS)):
            return False
    return False


def _is_described(phrase: Phrase) -> bool:
    """As in "the year of the flood", "the day he left" and "the last week of term"."""
    form, after = phrase.form, phrase.after()
    is_in_view = isinstance(form.base, Then) and phrase.words[-2:-1] == ["the"]
    if is_in_view:
        opens_clause = after in ("he", "she", "they", "it", "we", "i", "that", "when")
        if form.mod and opens_clause:
            return False
        return opens_clause or after in _DIRECTIONS or after in ("of", "to") or (after in ("ended", "ending") and form.grain != "quarter")
    is_ranked = phrase.words[0] == "last" and phrase.before() in DETERMINERS - {"that"}
    return is_ranked
