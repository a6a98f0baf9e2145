"""Words beside a date that change its meaning, and that no rule reads.

"The Friday before the election" is not the Friday nearest to the document's date. Such a date
gets no value, rather than the value of the part that was understood.
"""

from timeloom.time.grammar.conditions import ends_clause, is_joined, is_on_same_line
from timeloom.time.grammar.forms import Holiday, Part, Then, Unit, Weekday, is_relative
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.vocabulary import DETERMINERS, FUNCTION_WORDS, PRONOUNS, word_set

_OTHER_CALENDARS = word_set("ah bp")
_DIRECTIONS = word_set("before after following preceding prior")
# For each cycle, the nouns for what could say which one is meant.
_WHOLES: dict[Unit | None, frozenset[str]] = {
    "week": word_set("week weekend month year lent advent ramadan term semester holiday holidays"),
    "month": word_set("month"),
    "year": word_set("year reign era"),
}
_LONGEST_WHOLE = 5
_RANKS = word_set(
    "first second third fourth fifth st nd rd th last final penultimate alternate one some any"
    " which whichever certain another same"
)
_VARY_BY_COUNTRY = word_set(
    "thanksgiving independence labor memorial christmas easter mother father"
)
_NATIONALITY_ENDINGS = ("an", "ese", "ish", "i", "ox", "ic", "ek", "ch")


def has_unread_modifier(phrase: Phrase) -> bool:
    form = phrase.form
    if not form.grain:
        return False
    if phrase.after() in _OTHER_CALENDARS or (phrase.after(), phrase.after(3)) == ("a", "h"):
        return True
    if isinstance(form, Holiday) and _is_another_countrys(phrase):
        return True
    if form.cycle:
        checks = _is_ranked, _is_counted_from_something, _lies_in_something, _has_unread_year
        return any(check(phrase) for check in checks)
    return is_relative(form) and _is_described(phrase)


def _is_another_countrys(phrase: Phrase) -> bool:
    """As in "Canadian Thanksgiving" and "India's Independence Day"."""
    if phrase.words[0] == "independence" and phrase.follows({"' s"}):
        return True
    before = phrase.tokens.written(phrase.start - 1)
    is_nationality = before.istitle() and before.endswith(_NATIONALITY_ENDINGS)
    return phrase.words[0] in _VARY_BY_COUNTRY and is_nationality and before != "American"


def _is_ranked(phrase: Phrase) -> bool:
    """As in "the third Friday", "one Sunday" and "on a Monday", but not "he came first Friday"."""
    if not isinstance(phrase.form, Weekday) or phrase.form.base:
        return False
    if phrase.before() == "a":
        return phrase.stands_alone
    earlier = phrase.before(3) if phrase.before(2).isdigit() else phrase.before(2)
    return phrase.before() in _RANKS and (earlier in FUNCTION_WORDS or not earlier.isalpha())


def _is_counted_from_something(phrase: Phrase) -> bool:
    """As in "the Friday before the election". In "Friday after a long trial", it is just Friday."""
    has_article = "the" in (phrase.before(), phrase.words[0])
    is_day_of_month = isinstance(phrase.form, Part) and phrase.form.unit == "day"
    return has_article and phrase.after() in _DIRECTIONS and not is_day_of_month


def _lies_in_something(phrase: Phrase) -> bool:
    """As in "Tuesday of Holy Week" and "5 May in the year of the flood"."""
    if phrase.after() not in ("of", "in"):
        return False
    if phrase.after() == "of" and phrase.before() == "the" and phrase.form.grain != "season":
        return True
    for step in range(2, 2 + _LONGEST_WHOLE):
        word = phrase.after(step)
        if word in _WHOLES[phrase.form.cycle]:
            # "In a year" and "in this year's final" don't say which year the date is in.
            return phrase.after(step - 1) not in ("a", "-") and phrase.after(step + 1) not in (
                "'",
                "-",
            )
        if word != "'" and (not word.isalpha() or (step > 2 and word in FUNCTION_WORDS)):
            return False
    return False


def _has_unread_year(phrase: Phrase) -> bool:
    """As in "December of 384", "23/Sep/2020x" and "5 May 20155"."""
    tokens = phrase.tokens
    if phrase.form.cycle != "year" or phrase.form.clock:
        return False
    if phrase.after() == "of" and phrase.after(2).isdigit() and len(phrase.after(2)) == 3:
        return ends_clause(tokens, phrase.end + 2) and phrase.after(3) != "to"
    if phrase.after() in ("/", ".") and is_joined(tokens, phrase.end + 1):
        return len(phrase.after(2)) >= 4 and phrase.after(2)[:4].isdigit()
    is_long_number = len(phrase.after()) > 4 and phrase.after()[:4].isdigit()
    return is_long_number and is_on_same_line(tokens, phrase.end) and not phrase.after(2).isalpha()


def _is_described(phrase: Phrase) -> bool:
    """As in "the year of the flood", "the day he left" and "his last year"."""
    form, words, after = phrase.form, phrase.words, phrase.after()
    *_, root = form.chain()
    if isinstance(root, Then) and words[-2:-1] in (["the"], ["fiscal"]):
        opens_clause = after in PRONOUNS or after in ("that", "when")
        if after in ("ended", "ending"):
            return form.grain != "quarter"
        # In "by the end of the year he had left", the clause is the sentence's own.
        return (opens_clause and not form.mod) or after in _DIRECTIONS or after == "of"
    return words[0] == "last" and phrase.before() in DETERMINERS - {"that"}
