"""Telling a time from what only looks like one: a name, an amount, a reference or a verb."""

from timeloom.time.grammar.forms import (
    Clock,
    Holiday,
    Length,
    Named,
    Numeric,
    Occurrence,
    Part,
    Repeat,
    Season,
    Shift,
    Today,
    Vague,
    Weekday,
    Year,
    stated_year,
)
from timeloom.time.grammar.lookalikes import numbers, words
from timeloom.time.grammar.lookalikes.names import is_in_a_name
from timeloom.time.grammar.lookalikes.references import is_inside_a_code
from timeloom.time.grammar.phrases import Certainty, Phrase


def certainty(phrase: Phrase) -> Certainty:
    """How sure the words around a phrase make it that the phrase is a time."""
    form = phrase.form
    if is_inside_a_code(phrase):
        return Certainty.NO
    match form:
        case Length():
            return numbers.of_length(phrase, form)
        case Year(unit="year"):
            return numbers.of_year(phrase, form)
        case Year():
            return numbers.of_decade_or_century(phrase, form)
        case Numeric() | Part() if not phrase.has_letters:
            return numbers.of_date_in_digits(phrase)
        case Part(unit="day", base=None):
            return numbers.of_day_with_no_month(phrase, form)
        case Clock():
            return numbers.of_clock(phrase)
        case Named():
            return words.of_contract_term(phrase)
    if stated_year(form):
        return Certainty.SURE
    if is_in_a_name(phrase):
        return Certainty.UNLIKELY
    match form:
        case Part(unit="month", base=None):
            return words.of_month(phrase)
        case Part(unit="day") if form.cycle:
            return words.of_day_and_month(phrase)
        case Part(base=None):
            return words.of_part_of_year(phrase)
        case Weekday(base=None):
            return words.of_weekday(phrase)
        case Season(base=None):
            return words.of_season(phrase)
        case Holiday(base=None):
            return words.of_holiday(phrase)
        case Shift() | Occurrence() | Today():
            return words.of_relative_time(phrase)
        case Vague() | Repeat() if len(phrase.words) == 1 or isinstance(form, Vague):
            return Certainty.DOUBTFUL if phrase.words == ["previously"] else Certainty.LIKELY
    return Certainty.SURE
