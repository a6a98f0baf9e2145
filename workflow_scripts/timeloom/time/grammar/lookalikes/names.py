"""Dates that are parts of names: "the March 23 Movement", "Theresa May", "The Mail on Sunday"."""

from timeloom.time.grammar.conditions import is_on_same_line
from timeloom.time.grammar.forms import Shift
from timeloom.time.grammar.phrases import Phrase
from timeloom.time.grammar.tokens import Tokens
from timeloom.time.grammar.vocabulary import DETERMINERS, FUNCTION_WORDS, is_past_verb, word_set

STREETS = word_set(
    "street st avenue ave road rd drive blvd boulevard way place parkway terrace lane court highway"
    " square bridge"
)
# A date before one of these is part of a name, even with no article before it.
_NAME_ENDINGS = STREETS | word_set(
    "act agreement accord movement revolution brigade front party group club society coalition"
    " alliance commission committee foundation memorial museum stadium park island islands times"
    " telegraph mirror express mail post herald journal courier tribune independent observer"
    " gazette star sun news review magazine show live football lights school inc ltd llc corp co"
    " company holdings capital partners"
)
_NAMED_FOR_A_DAY = {
    "today": word_set("usa psychology india russia christianity news"),
    "wednesday": word_set("sheffield"),
    "tuesday": word_set("ruby super"),
    "friday": word_set("man girl"),
}
_EPITHETS = word_set("black bloody red")
_SUNDAY_PAPERS = word_set("mail independent herald express")
_WORKS = word_set("novel film movie album song opera titled entitled")
_QUOTES = ('"', "“", "`", "'")
_TITLES = word_set("mr mrs ms dr")
_SENTENCE_OPENERS = ("", ".", "!", "?", ":", '"', "“", "(", "-", ";", "•", "*")
_ORDINAL_ENDINGS = word_set("st nd rd th")
_LONGEST_NAME = 4


def is_capitalised(tokens: Tokens, position: int) -> bool:
    """Whether a token has a capital and could be part of a name."""
    return tokens.written(position)[:1].isupper() and tokens.word(position) not in FUNCTION_WORDS


def opens_sentence(tokens: Tokens, position: int) -> bool:
    return tokens.word(position - 1) in _SENTENCE_OPENERS or not is_on_same_line(tokens, position)


def follows_a_name(phrase: Phrase) -> bool:
    """Whether a title, or a capital that isn't due to the start of a sentence, stands before."""
    tokens, position = phrase.tokens, phrase.start - 1
    if phrase.before() == "." and phrase.before(2) in _TITLES:
        return True
    if not (is_on_same_line(tokens, phrase.start) and is_capitalised(tokens, position)):
        return False
    return not opens_sentence(tokens, position) and not is_past_verb(phrase.before())


def name_after(phrase: Phrase) -> list[str]:
    """The run of words with capitals that follows a phrase on its line, in lower case."""
    tokens, name = phrase.tokens, []
    for position in range(phrase.end, phrase.end + _LONGEST_NAME):
        if not (is_on_same_line(tokens, position) and is_capitalised(tokens, position)):
            break
        name.append(tokens.word(position))
    return name


def is_a_title(phrase: Phrase) -> bool:
    """Whether a year names a work, as in "Orwell's 1984" and "the film 1917"."""
    has_author = phrase.follows({"' s"}) and is_capitalised(phrase.tokens, phrase.start - 3)
    describes_nothing = phrase.stands_alone and phrase.after() not in ("-", "/", "and", "to", '"')
    return (has_author or phrase.before() in _WORKS) and describes_nothing


def is_in_a_name(phrase: Phrase) -> bool:
    """For a date that has no year."""
    last_word = phrase.tokens.written(phrase.end - 1)
    if last_word.islower() and last_word not in _ORDINAL_ENDINGS:
        return False
    return _ends_a_name(phrase) or _begins_a_name(phrase) or _is_quoted_title(phrase)


def _is_quoted_title(phrase: Phrase) -> bool:
    """As in: he said on "This Week"."""
    written = map(phrase.tokens.written, range(phrase.start, phrase.end))
    is_titled = all(word.istitle() for word in written) and phrase.before() in _QUOTES
    return is_titled and isinstance(phrase.form, Shift) and len(phrase.words) > 1


def _ends_a_name(phrase: Phrase) -> bool:
    [word, *others], tokens = phrase.words, phrase.tokens
    if others:
        return False
    if word == "sunday" and phrase.before() == "on":
        if phrase.before(2) in ("scotland", "wales", "ireland"):
            return opens_sentence(tokens, phrase.start - 2) or phrase.before(3) == "told"
        return phrase.before(2) in _SUNDAY_PAPERS and is_capitalised(tokens, phrase.start - 2)
    is_known = phrase.before() in _EPITHETS or phrase.before() in _NAMED_FOR_A_DAY.get(word, ())
    return is_known and is_capitalised(tokens, phrase.start - 1)


def _begins_a_name(phrase: Phrase) -> bool:
    """True of "the May 4 Movement", but not of "the May 4 Senate vote" or "on Sunday Bush left"."""
    if not (name := name_after(phrase)):
        return False
    if phrase.before() == "on":
        return name[0] in STREETS or name[0] in ("football", "live")
    has_determiner = not (DETERMINERS - {"that"}).isdisjoint((phrase.before(), phrase.words[0]))
    if name[0] in _NAME_ENDINGS or (has_determiner and name[-1] in _NAME_ENDINGS):
        return True
    following = phrase.after(len(name) + 1)
    is_noun = (
        following.isalpha() and following not in FUNCTION_WORDS and not is_past_verb(following)
    )
    return has_determiner and not is_noun and following != "-"
