"""How sure it is that a number is a year, a day, a time of day or a length of time."""

import re

from timeloom.time.grammar.conditions import is_on_same_line
from timeloom.time.grammar.forms import Length, Part, Year, stated_year
from timeloom.time.grammar.lookalikes.names import (
    STREETS,
    follows_a_name,
    is_a_title,
    is_capitalised,
    name_after,
    opens_sentence,
)
from timeloom.time.grammar.lookalikes.references import (
    is_labelled,
    is_part_of_a_number,
    opens_a_citation,
)
from timeloom.time.grammar.phrases import Certainty, Phrase
from timeloom.time.grammar.rules.years import USUAL_YEARS
from timeloom.time.grammar.vocabulary import (
    DAY_LEADS,
    DETERMINERS,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS,
    TIME_PREPOSITIONS,
    is_past_verb,
    is_plural_noun,
    word_set,
)

_YEAR_LEADS = TIME_PREPOSITIONS - {"at", "on"} | {"as of", "prior to", "pre -", "post -"}
_EARLY_YEAR_LEADS = word_set("in since until till during circa")
_LENGTH_LEADS = word_set("for within after than nearly almost about over in lasted took spent of")
# Before "in", these make the number after it an amount: "one in 500", "resulted in 300".
_TAKES_AN_AMOUNT = re.compile(r"\d+|one|two|three|five|ten|chance|result\w*|bring\w*|brought|took")
_FRACTION = re.compile(r"\d/(?:\d|10|16|20)|24/7|9/11")
_RANKS_A_NOUN = re.compile(r"(?:and|or|to|,|-) (?:the )?(?:\d+ |\w+)(?:st|nd|rd|th) ([a-z]+)")
_FIRST_MODERN_YEAR = 1500
_RECENT_YEARS = range(1900, 2040)


def _sure_if(condition: object, otherwise: Certainty) -> Certainty:
    return Certainty.SURE if condition else otherwise


def of_year(phrase: Phrase, year: Year) -> Certainty:
    if year.has_era or year.fiscal or "year" in phrase.words:
        return Certainty.SURE
    if is_labelled(phrase) or is_part_of_a_number(phrase) or opens_a_citation(phrase):
        return Certainty.NO
    is_rough = phrase.words[0] in ("about", "around")
    is_led = phrase.follows(_YEAR_LEADS) or (bool(year.mod) and not is_rough)
    if year.short:
        is_quoted = phrase.after() in ("'", '"')
        return _sure_if(is_led, Certainty.NO if is_quoted else Certainty.LIKELY)
    if not phrase.words[-1].isdigit():
        is_spoken = phrase.words[0] in ("eighteen", "nineteen")
        return _sure_if(is_led, Certainty.LIKELY if is_spoken else Certainty.DOUBTFUL)
    if year.number not in USUAL_YEARS:
        return Certainty.NO if is_rough else _of_unusual_year(phrase)
    name = name_after(phrase)
    is_address = STREETS.intersection(name[1:]) and phrase.before() != "in"
    if follows_a_name(phrase) or is_address or name[:1] == ["act"] or is_a_title(phrase):
        return Certainty.UNLIKELY
    if is_rough and not phrase.stands_alone:
        return Certainty.DOUBTFUL
    return _of_four_digits(phrase, year.number, is_led)


def _of_four_digits(phrase: Phrase, number: int, is_led: bool) -> Certainty:
    """A round number, or one before a plural, is more often an amount."""
    tokens, is_round = phrase.tokens, number % 50 == 0
    is_attribute = phrase.before() in DETERMINERS - {"that"} or phrase.follows({"' s"})
    if is_attribute and number in _RECENT_YEARS and not is_round:
        return Certainty.SURE
    following = tokens.written(phrase.end)
    if following.islower() and is_plural_noun(following) and is_on_same_line(tokens, phrase.end):
        if is_led and opens_sentence(tokens, phrase.start - 1):
            return Certainty.SURE
        return Certainty.LIKELY if is_attribute or (is_led and not is_round) else Certainty.DOUBTFUL
    is_old = number < _FIRST_MODERN_YEAR
    if is_led:
        return (
            Certainty.DOUBTFUL
            if is_round and is_old and phrase.before() != "in"
            else Certainty.SURE
        )
    if is_old or (number % 100 == 0 and number != 2000) or phrase.before() == "at":
        return Certainty.DOUBTFUL
    if phrase.before().isdigit() and is_on_same_line(tokens, phrase.start):
        return Certainty.DOUBTFUL
    # At the start of a sentence, the capital of "Expo 2010" proves nothing.
    may_be_named = is_capitalised(tokens, phrase.start - 1) and is_on_same_line(
        tokens, phrase.start
    )
    if may_be_named and not is_past_verb(phrase.before()):
        return Certainty.DOUBTFUL
    return Certainty.LIKELY


def _of_unusual_year(phrase: Phrase) -> Certainty:
    """Whether a number such as 476 is a year. It is in "in 476", but not in "rose by 476"."""
    opens = phrase.before() in _YEAR_LEADS and opens_sentence(phrase.tokens, phrase.start - 1)
    is_led = phrase.before() in _EARLY_YEAR_LEADS or phrase.form.mod or opens
    return _sure_if(is_led and not _TAKES_AN_AMOUNT.fullmatch(phrase.before(2)), Certainty.UNLIKELY)


def of_decade_or_century(phrase: Phrase, years: Year) -> Certainty:
    """Not a time in "in his 40s", "the low 70s" or "20th Century Fox"."""
    if years.short and (phrase.before() in POSSESSIVES or phrase.before() in ("low", "high")):
        return Certainty.NO
    if phrase.words[-1] == "s" and years.number < 1000 and not years.has_era:
        return (
            Certainty.LIKELY if "the" in phrase.words or "'" in phrase.words else Certainty.DOUBTFUL
        )
    is_name = is_capitalised(phrase.tokens, phrase.end - 1) and name_after(phrase)
    return Certainty.UNLIKELY if is_name and not years.has_era else Certainty.SURE


def of_date_in_digits(phrase: Phrase) -> Certainty:
    written = "".join(phrase.words)
    if re.fullmatch(r"\d{4}-\d\d-\d\d", written):
        return Certainty.SURE
    if is_labelled(phrase):
        return Certainty.NO
    if not stated_year(phrase.form):
        if _FRACTION.fullmatch(written):
            return _sure_if(phrase.before() in ("on", "until", "due", "dated"), Certainty.NO)
        is_score = phrase.before() in PREPOSITIONS or phrase.before()[:1].isdigit()
        return _sure_if(phrase.follows(DAY_LEADS), Certainty.NO if is_score else Certainty.LIKELY)
    is_led = phrase.follows(TIME_PREPOSITIONS | DAY_LEADS)
    if written.isdigit():
        return _sure_if(is_led or phrase.is_whole_text, Certainty.NO)
    if re.fullmatch(r"\d\d?([-.])\d\d?\1\d\d", written):
        is_version = re.fullmatch(r"\d+\.\d\.\d+", written)
        return _sure_if(
            phrase.before() in ("on", "dated")
            or phrase.is_whole_text
            or (is_led and not is_version),
            Certainty.DOUBTFUL,
        )
    if phrase.form.grain == "month" and "." in written:
        # It may be a decimal, such as a rate of exchange.
        is_led = phrase.before() in ("in", "since", "until") or (is_led and written[0] == "0")
        return _sure_if(is_led, Certainty.DOUBTFUL)
    if phrase.form.grain == "month":
        return _sure_if(is_led, Certainty.LIKELY)
    return Certainty.SURE


def of_day_with_no_month(phrase: Phrase, day: Part) -> Certainty:
    """A date in "on the 27th", but not in "finished 27th" or "on the 3rd and 4th floors"."""
    if day.weekday is not None or day.clock:
        return Certainty.SURE
    is_ranked = phrase.after(2) == "final" or phrase.after() in ("today", "yesterday", "tonight")
    ranks = _RANKS_A_NOUN.match(" ".join(phrase.after(step) for step in range(1, 7)))
    if phrase.words[0] != "the" or is_ranked or (ranks and ranks[1] not in FUNCTION_WORDS):
        return Certainty.NO
    if phrase.words[-1] in ("first", "second", "third"):
        is_last_word = phrase.after() in ("", ".", "?", "!")
        return Certainty.LIKELY if phrase.before() == "on" and is_last_word else Certainty.NO
    is_object = phrase.words[1].isdigit() and phrase.before() not in PREPOSITIONS
    return _sure_if(
        phrase.follows(DAY_LEADS), Certainty.LIKELY if is_object else Certainty.DOUBTFUL
    )


def of_clock(phrase: Phrase) -> Certainty:
    """A bare "3:16" may be a verse or a score, and a bare "morning" any day's."""
    if ":" not in phrase.form.clock:
        return Certainty.DOUBTFUL
    if phrase.words == ["noon"] and follows_a_name(phrase):
        return Certainty.UNLIKELY
    is_led = phrase.before() in TIME_PREPOSITIONS - {"in"}
    if phrase.words[0] == "half" and len(phrase.words) == 2:
        # As in "at half seven", but not "in the first half 7 were booked".
        return _sure_if(
            is_led or phrase.is_whole_text or phrase.follows({"' s", "it is"}), Certainty.NO
        )
    return _sure_if(is_led or phrase.has_letters, Certainty.DOUBTFUL)


def of_length(phrase: Phrase, length: Length) -> Certainty:
    words = phrase.words
    if _is_age(phrase) or _is_no_unit(phrase, length):
        return Certainty.NO
    if words[-1] == "anniversary":
        return _sure_if(phrase.after() == "of", Certainty.DOUBTFUL)
    is_led = phrase.before() in _LENGTH_LEADS
    if len(words) == 1:
        tokens = phrase.tokens
        if is_capitalised(tokens, phrase.start) and not opens_sentence(tokens, phrase.start):
            return Certainty.NO
        is_plural = length.amounts[0].number is None
        return _sure_if(is_led and is_plural, Certainty.DOUBTFUL)
    if (
        words[:-1] in (["the", "first"], ["the", "last"], ["the", "final"])
        or length.unit == "quarter"
    ):
        return Certainty.DOUBTFUL
    return _sure_if(is_led or words[0] not in ("a", "an", "another"), Certainty.LIKELY)


def _is_age(phrase: Phrase) -> bool:
    following = phrase.after(2) if phrase.after() == "-" else phrase.after()
    is_of_age = (phrase.after(), phrase.after(2)) == ("of", "age")
    return following in ("old", "olds") or is_of_age or phrase.before() in ("aged", "age")


def _is_no_unit(phrase: Phrase, length: Length) -> bool:
    """As in "a second attempt" and "three quarters of them"."""
    words = phrase.words
    if words[-1] == "second":
        return not (words[0].isdigit() or "-" in words)
    is_share = words[0] in ("a", "one", "three") and (len(words) == 2 or "-" in words)
    return length.unit == "quarter" and is_share and (phrase.after() == "of" or words[0] != "three")
