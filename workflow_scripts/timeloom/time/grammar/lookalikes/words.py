"""How sure it is that a word such as "May", "Sun", "fall" or "the year" names a time."""

from timeloom.time.grammar.forms import Shift, Then
from timeloom.time.grammar.lookalikes.names import follows_a_name, name_after, opens_sentence
from timeloom.time.grammar.lookalikes.references import is_labelled
from timeloom.time.grammar.phrases import Certainty, Phrase
from timeloom.time.grammar.vocabulary import (
    DAY_LEADS,
    DETERMINERS,
    PREPOSITIONS,
    TIME_PREPOSITIONS,
    word_set,
)

_ALSO_VERBS = word_set("may march mar")
_ALSO_FIRST_NAMES = word_set("april may june august jan")
_ALSO_WORDS = word_set("sun sat wed mon")
_END_OF_SENTENCE = ("", ".", "?", "!")


def _is_led(phrase: Phrase) -> bool:
    return phrase.before() in TIME_PREPOSITIONS or bool(phrase.form.mod)


def _may_be_verb(phrase: Phrase) -> bool:
    """Whether it has "may" or "march" without the one capital of a month."""
    written = map(phrase.tokens.written, range(phrase.start, phrase.end))
    return any(word.lower() in _ALSO_VERBS and not word.istitle() for word in written)


def _is_titled(phrase: Phrase) -> bool:
    return phrase.tokens.written(phrase.start).istitle()


def of_month(phrase: Phrase) -> Certainty:
    name = phrase.words[0]
    if _may_be_verb(phrase):
        is_month = _is_led(phrase) and phrase.stands_alone and phrase.before() not in ("on", "at")
        return Certainty.SURE if is_month else Certainty.NO
    if phrase.form.mod or name == "the":
        return Certainty.SURE
    if name in _ALSO_FIRST_NAMES and phrase.after() in ("van", "von", "de"):
        return Certainty.UNLIKELY
    is_protest = name == "march" and phrase.after() in ("on", "for", "of", "to")
    if follows_a_name(phrase) or (is_protest and phrase.before() in DETERMINERS):
        return Certainty.UNLIKELY
    if name_after(phrase) and phrase.before() not in ("in", "since", "until", "during"):
        is_month = _is_led(phrase) and name not in _ALSO_FIRST_NAMES
        return Certainty.LIKELY if is_month else Certainty.UNLIKELY
    if _is_led(phrase):
        return Certainty.SURE
    if phrase.tokens.written(phrase.start) == "august" and not phrase.stands_alone:
        return Certainty.NO
    is_thing = phrase.before() in DETERMINERS or phrase.before() in ("of", "for")
    is_abbreviated = len(name) == 3 and name != "may"
    if is_abbreviated or (name in _ALSO_FIRST_NAMES and not is_thing):
        return Certainty.DOUBTFUL
    return Certainty.LIKELY


def of_day_and_month(phrase: Phrase) -> Certainty:
    """Not a date in "Section 12 may apply" or "they march 20 miles"."""
    words = phrase.words
    if words[-1] == "may" and is_labelled(phrase):
        return Certainty.NO
    if not _may_be_verb(phrase) or "of" in words or phrase.follows(DAY_LEADS):
        return Certainty.SURE
    if words[-1] in ("may", "first", "second"):
        return Certainty.LIKELY if phrase.after() in _END_OF_SENTENCE else Certainty.NO
    return Certainty.LIKELY if phrase.stands_alone else Certainty.NO


def of_part_of_year(phrase: Phrase) -> Certainty:
    """A bare "first half" is more often of a match, and "week 3" of a course."""
    is_of_something = phrase.after() == "of" and phrase.after(2) in DETERMINERS
    if phrase.form.grain == "quarter" and not is_of_something:
        return Certainty.LIKELY
    is_numbered_week = phrase.form.grain == "week" and _is_led(phrase) and not _is_titled(phrase)
    return Certainty.LIKELY if is_numbered_week else Certainty.DOUBTFUL


def _is_at_a_time(phrase: Phrase) -> bool:
    return phrase.after() == "at" and phrase.after(2)[:1].isdigit() and phrase.before() != "the"


def of_weekday(phrase: Phrase) -> Certainty:
    if phrase.words[0] in _ALSO_WORDS and not phrase.form.clock:
        is_led = phrase.before() in ("on", "until", "till") or _is_at_a_time(phrase)
        return Certainty.SURE if is_led else Certainty.UNLIKELY
    is_first_name = name_after(phrase) and opens_sentence(phrase.tokens, phrase.start)
    return Certainty.LIKELY if is_first_name else Certainty.SURE


def of_season(phrase: Phrase) -> Certainty:
    if phrase.form.mod:
        return Certainty.SURE
    is_other_noun = phrase.words[-1] in ("fall", "spring") and (
        not _is_led(phrase) or phrase.after() in ("of", "in")
    )
    is_attribute = phrase.words[0] != "the" and phrase.after().isalpha() and not phrase.stands_alone
    if is_other_noun or is_attribute or follows_a_name(phrase):
        return Certainty.DOUBTFUL
    return Certainty.LIKELY if _is_led(phrase) or phrase.words[0] == "the" else Certainty.DOUBTFUL


def of_holiday(phrase: Phrase) -> Certainty:
    """A "Christmas tree" has no date, and nor has a greeting."""
    if phrase.before() in ("merry", "happy") or (
        not phrase.stands_alone and len(phrase.words) == 1
    ):
        return Certainty.DOUBTFUL
    return Certainty.SURE if _is_led(phrase) else Certainty.LIKELY


def of_relative_time(phrase: Phrase) -> Certainty:
    form, words = phrase.form, phrase.words
    if words[0] in _ALSO_VERBS and len(words) == 2 and _may_be_verb(phrase):
        # As in "it may last".
        return Certainty.NO
    if words[-1] in _ALSO_VERBS and _may_be_verb(phrase):
        # As in "this may hurt" and "the next march".
        is_month = phrase.after() in _END_OF_SENTENCE and words[0] != "the"
        return Certainty.SURE if is_month else Certainty.NO
    if words[-1] == "fall" and words[0] == "that" and phrase.after() in PREPOSITIONS:
        return Certainty.DOUBTFUL
    is_in_view = isinstance(form, Shift) and isinstance(form.base, Then) and form.stays
    if is_in_view and words[0] == "the" and words[1] != "same" and not form.mod:
        if phrase.after() == "-" and not phrase.stands_alone:
            # As in "the quarter-finals".
            return Certainty.DOUBTFUL
        is_led = phrase.before() in ("in", "during", "for", "throughout", "over", "at")
        if form.grain in ("weekend", "quarter") or (is_led and form.grain != "day"):
            return Certainty.LIKELY
        return Certainty.DOUBTFUL
    return Certainty.SURE


def of_contract_term(phrase: Phrase) -> Certainty:
    """The "effective date of such termination" is not the contract's."""
    is_of_contract = phrase.after(2) == "this" or phrase.after(3) == "agreement"
    return Certainty.NO if phrase.after() == "of" and not is_of_contract else Certainty.SURE
