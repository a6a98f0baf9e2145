"""The tests that a pattern can make at a point between two tokens, such as `<ends>`."""

from collections.abc import Callable

from timeloom.time.grammar.regexes import compiled
from timeloom.time.grammar.tokens import Tokens
from timeloom.time.grammar.vocabulary import (
    FUNCTION_WORDS,
    MEASURES,
    PRONOUNS,
    is_plural_noun,
    word_set,
)

_NEAR_DAYS = word_set("today tonight tomorrow yesterday")
_WEEKDAY_LEADS = word_set("this next last coming on every until till -")
_TIME_OF_A_WEEKDAY = compiled(
    r",? (?:(?:at )?\d[\d:.]{0,4}~[ap]\.?m|(?:the )?\d\d?(?:st|nd|rd|th)"
    r"|morning|afternoon|evening|night)\b"
)


def is_joined(tokens: Tokens, position: int) -> bool:
    """No white space stands here."""
    return not tokens.gap_before(position)


def is_on_same_line(tokens: Tokens, position: int) -> bool:
    """At most one space stands here, so no line or table cell ends."""
    return tokens.gap_before(position) in ("", " ", "\xa0")


def ends_phrase(tokens: Tokens, position: int) -> bool:
    """No noun follows that the number before could count or rank, as in "the 5th floor"."""
    word = tokens.word(position)
    if "\n" in tokens.gap_before(position) and not tokens.written(position).islower():
        return True
    if word in ("-", "/") and is_joined(tokens, position):
        return not (tokens.word(position + 1).isalpha() and is_joined(tokens, position + 1))
    if word.isalpha():
        return word in _NEAR_DAYS or (word in FUNCTION_WORDS and word not in ("of", "per"))
    return word != "%" and not word[:1].isdigit()


def ends_clause(tokens: Tokens, position: int) -> bool:
    """Nothing follows that could be the object of a preposition, as in "two days before him"."""
    word = tokens.word(position)
    return word in (
        "",
        ".",
        ",",
        ";",
        ":",
        "!",
        "?",
        ")",
        "-",
        '"',
        "”",
        "and",
        "but",
        "in",
        "at",
        "with",
        "on",
        "to",
        "by",
        "for",
        "when",
    )


def is_unmeasured(tokens: Tokens, position: int) -> bool:
    """The number before is no amount, as it is in "1999 dollars" and "1500 workers"."""
    number, word = tokens.word(position - 1), tokens.written(position)
    if not is_on_same_line(tokens, position):
        return True
    if word == "%" or word in MEASURES or (word == "s" and is_joined(tokens, position)):
        return False
    return not (
        number.endswith("00") and number != "2000" and word.islower() and is_plural_noun(word)
    )


def follows_capital(tokens: Tokens, position: int) -> bool:
    """The word before begins with a capital."""
    return tokens.written(position - 1)[:1].isupper()


def precedes_direction(tokens: Tokens, position: int) -> bool:
    """The next word says which way something is counted."""
    return tokens.word(position) in ("after", "following", "before", "prior", "preceding")


def follows_weekday(tokens: Tokens, position: int) -> bool:
    """The "sat", "sun" or "wed" before is a weekday: by its capital, or by the words around it."""
    is_led = tokens.word(position - 2) in _WEEKDAY_LEADS and ends_clause(tokens, position)
    has_time = _TIME_OF_A_WEEKDAY.match(tokens.text, tokens.spans[position - 1][1])
    is_ordinary_word = tokens.word(position - 2) in PRONOUNS | {"the"}
    return follows_capital(tokens, position) or is_led or bool(has_time and not is_ordinary_word)


CONDITIONS: dict[str, Callable[[Tokens, int], bool]] = {
    "<joined>": is_joined,
    "<same_line>": is_on_same_line,
    "<ends>": ends_phrase,
    "<stops>": ends_clause,
    "<unmeasured>": is_unmeasured,
    "<capitalised>": follows_capital,
    "<weekday>": follows_weekday,
    "<before_direction>": precedes_direction,
}
