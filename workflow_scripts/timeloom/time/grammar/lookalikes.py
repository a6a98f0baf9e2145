"""Telling a date from what only looks like one: a name, an amount, a reference or an age."""

import re

from timeloom.time.grammar.conditions import ends_phrase, is_joined, is_on_same_line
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
    Then,
    Today,
    Vague,
    Weekday,
    Year,
    stated_year,
)
from timeloom.time.grammar.phrases import Certainty, Phrase
from timeloom.time.grammar.rules.years import LATEST_USUAL_YEAR
from timeloom.time.grammar.vocabulary import (
    DETERMINERS,
    FUNCTION_WORDS,
    PREPOSITIONS,
    TIME_PREPOSITIONS,
    is_past_verb,
    is_plural_noun,
    word_set,
)


# A number after one of these identifies something.
_LABELS = word_set(
    "no nos number num suite box room order section sections article clause exhibit schedule rule"
    " form page pages p pp version v flight windows iso item model invoice ticket ref reference"
    " extension ext code pin id serial route unit apartment apt resolution decree bill chapter"
    " paragraph figure table line lot batch account port error build release issue case docket"
    " phase step level grade track gate platform tel phone fax zip postcode score scored rated"
)
# A date before one of these is part of a name.
_NAME_ENDINGS = word_set(
    "act agreement accord movement revolution brigade front party group club society coalition"
    " alliance commission committee foundation memorial museum stadium bridge square street st"
    " avenue ave road rd drive blvd boulevard way place parkway terrace lane court highway island"
    " islands times telegraph mirror express mail post herald journal courier tribune independent"
    " observer gazette star sun news review magazine show live football lights school inc ltd llc"
    " corp co company group holdings capital partners"
)
_NEWSPAPERS = word_set("mail independent scotland wales herald times express star telegraph")
_EPITHETS = word_set(
    "usa black bloody super ruby holy fat man girl psychology news india russia christianity arab"
    " prague red"
)
_ALSO_VERBS = word_set("may march mar")
_ALSO_FIRST_NAMES = word_set("april may june august jan summer autumn")
_LENGTH_LEADS = word_set("for within after than nearly almost about over in lasted took spent of")
_DAY_LEADS = word_set("on by until till since from before after dated through between due for")
_CURRENCIES = word_set("$ € £ ¥ # § + = × usd eur gbp rs")
_SENTENCE_OPENERS = ("", ".", "!", "?", ":", '"', "“", "(", "-", ";", "•", "*")
_EARLIEST_USUAL_YEAR = 1500


def certainty(phrase: Phrase) -> Certainty:
    if _is_inside_a_code(phrase):
        return Certainty.NO
    match phrase.form:
        case Length():
            return _of_length(phrase)
        case Year():
            return _of_year(phrase)
        case Numeric() | Part(unit="day" | "month") if _is_in_digits(phrase):
            return _of_digits(phrase)
        case Part(unit="day", base=None):
            return _of_day_number(phrase)
        case Part(unit="day" | "month") | Weekday() | Today() | Holiday() | Season():
            return _of_named_time(phrase)
        case Part(base=None):
            return _of_part_of_year(phrase)
        case Shift() | Occurrence():
            return _of_relative_time(phrase)
        case Clock():
            return _of_clock(phrase)
        case Named():
            return Certainty.NO if is_of_something_else(phrase) else Certainty.SURE
        case Vague():
            return Certainty.LIKELY if phrase.words[-1] != "previously" else Certainty.DOUBTFUL
        case Repeat() if len(phrase.words) == 1:
            return Certainty.NAME if _continues_as_a_name(phrase) else Certainty.LIKELY
    return Certainty.SURE


def is_of_something_else(phrase: Phrase) -> bool:
    """ "The effective date of such termination" is not the contract's."""
    is_of_contract = phrase.after(2) == "this" or phrase.after(3) == "agreement"
    return phrase.after() == "of" and not is_of_contract


def is_labelled(phrase: Phrase) -> bool:
    """Whether it follows a word such as "Section" or "No.", which makes a number a reference."""
    if phrase.before() in ("is", "was") and phrase.before(2) in ("number", "code", "pin", "id", "password"):
        return True
    if phrase.before() in ("-", "/") and phrase.before(2).isdigit():
        return is_labelled(Phrase(phrase.tokens, phrase.start - 2, phrase.start - 1, phrase.form)) if phrase.before(3) not in ("-", "/") else False
    if phrase.before() in (".", ":", "#"):
        is_short = phrase.before(2) in ("no", "nos", "p", "pp", "ref", "ext", "v", "apt", "tel")
        return is_short or (phrase.before() != "." and phrase.before(2) in _LABELS)
    is_statute = phrase.before() == "of" and phrase.before(2) in ("act", "code")
    return is_statute or (phrase.before() in _LABELS and is_on_same_line(phrase.tokens, phrase.start))


def _is_inside_a_code(phrase: Phrase) -> bool:
    """As in "A2019", "$1999", "441-2016", "2007-C" and "/2019/05/"."""
    tokens, before, after = phrase.tokens, phrase.before(), phrase.after()
    starts_with_digit, ends_with_digit = phrase.words[0][0].isdigit(), phrase.words[-1][0].isdigit()
    if is_joined(tokens, phrase.start):
        if before.isalnum() or before in ("_", "@") or (starts_with_digit and before in _CURRENCIES):
            return True
        if before == "/" and not phrase.before(2)[:1].isdigit() and starts_with_digit:
            return True
    if is_joined(tokens, phrase.end):
        return (after.isalnum() and phrase.words[-1].isalnum()) or after in ("_", "@") or (ends_with_digit and after == "%")
    return False


def _is_in_digits(phrase: Phrase) -> bool:
    return not any(word.isalpha() for word in phrase.words)


def _is_capitalised(phrase: Phrase, position: int) -> bool:
    written = phrase.tokens.written(position)
    return written[:1].isupper() and written.lower() not in FUNCTION_WORDS


def _opens_sentence(phrase: Phrase, position: int) -> bool:
    tokens = phrase.tokens
    return tokens.word(position - 1) in _SENTENCE_OPENERS or not is_on_same_line(tokens, position)


def _follows_a_name(phrase: Phrase) -> bool:
    """Whether a word with a capital stands just before, other than at the start of a sentence."""
    position = phrase.start - 1
    if not (is_on_same_line(phrase.tokens, phrase.start) and _is_capitalised(phrase, position)):
        return False
    return not _opens_sentence(phrase, position) and not is_past_verb(phrase.before())


def _name_after(phrase: Phrase) -> list[str]:
    """The run of words with capitals just after the phrase, up to four of them."""
    name = []
    for position in range(phrase.end, phrase.end + 4):
        if not (is_on_same_line(phrase.tokens, position) and _is_capitalised(phrase, position)):
            break
        name.append(phrase.tokens.word(position))
    return name


def _continues_as_a_name(phrase: Phrase) -> bool:
    """As in "the March 23 Movement", but not "the March 23 Senate vote" or "on Sunday Bush left"."""
    name = _name_after(phrase)
    if not name or phrase.tokens.written(phrase.end - 1).islower() and phrase.words[-1] not in ("th", "st", "nd", "rd"):
        return False
    has_determiner = bool({phrase.before(), phrase.words[0]} & DETERMINERS - {"that"}) and phrase.before() != "on"
    if _NAME_ENDINGS.intersection(name[:2]):
        return has_determiner or name[0] in _NAME_ENDINGS and phrase.before() != "on" or name[0] in ("street", "avenue", "road", "square", "bridge")
    following = phrase.after(len(name) + 1)
    ends_there = not following.isalpha() or following in FUNCTION_WORDS or is_past_verb(following)
    return has_determiner and ends_there and following != "-"


def _of_length(phrase: Phrase) -> Certainty:
    words, length = phrase.words, phrase.form
    assert isinstance(length, Length)
    following = phrase.after(2) if phrase.after() == "-" else phrase.after()
    if following in ("old", "olds") or (following == "of" and phrase.after(2) == "age"):
        return Certainty.NO
    if phrase.before() in ("aged", "age") or (words[-1] == "second" and not words[0].isdigit() and "-" not in words):
        return Certainty.NO
    if length.unit == "quarter" and (following == "of" or "-" in words or len(words) < 3):
        return Certainty.DOUBTFUL if words[0] not in ("a", "one", "three") else Certainty.NO
    if len(words) == 1 or words[:-1] in (["the", "first"], ["the", "last"], ["the", "final"]):
        if _is_capitalised(phrase, phrase.end - 1) and not _opens_sentence(phrase, phrase.start):
            return Certainty.NO
        is_led = length.amounts[0].count is None and phrase.before() in _LENGTH_LEADS
        return Certainty.SURE if is_led else Certainty.DOUBTFUL
    if words[0] in ("a", "an", "another") and len(words) == 2:
        return Certainty.SURE if phrase.before() in _LENGTH_LEADS else Certainty.LIKELY
    is_year = re.fullmatch(r"1[5-9]\d\d|20\d\d", words[0]) and not words[-1].endswith("s") and "-" not in words
    return Certainty.NO if is_year else Certainty.SURE


def _of_year(phrase: Phrase) -> Certainty:
    year, words = phrase.form, phrase.words
    assert isinstance(year, Year)
    if year.unit != "year":
        if year.short and phrase.before() in ("his", "her", "their", "my", "your", "our", "low", "high", "upper"):
            return Certainty.NO
        if year.short or (year.number < 1000 and year.unit == "decade" and not year.has_era):
            return Certainty.LIKELY if "the" in words else Certainty.DOUBTFUL
        return Certainty.NAME if words[-1] == "century" and _name_after(phrase) and _is_capitalised(phrase, phrase.end - 1) else Certainty.SURE
    if year.has_era or year.fiscal or "year" in words:
        return Certainty.SURE
    if year.mod == "APPROX" and not ends_phrase(phrase.tokens, phrase.end):
        return Certainty.DOUBTFUL
    is_led = phrase.before() in TIME_PREPOSITIONS - {"at", "on"} or bool(year.mod)
    is_led |= (phrase.before(2), phrase.before()) in (("as", "of"), ("prior", "to"), ("pre", "-"), ("post", "-"))
    if is_labelled(phrase) or phrase.before() in _CURRENCIES or _is_part_of_a_number(phrase):
        return Certainty.NO
    if year.short:
        return Certainty.SURE if is_led else Certainty.LIKELY if phrase.after() != "'" else Certainty.NO
    if not 1000 <= year.number <= LATEST_USUAL_YEAR:
        return _of_unusual_year(phrase)
    if not words[-1].isdigit() and not is_led:
        return Certainty.LIKELY if words[0] in ("nineteen", "eighteen") else Certainty.DOUBTFUL
    name = _name_after(phrase)
    if _NAME_ENDINGS.intersection(name) and (phrase.before() not in ("in", "the") or name[0] == "act"):
        return Certainty.NAME
    if _follows_a_name(phrase):
        return Certainty.NAME
    return _of_bare_year(phrase, year.number, is_led and not (year.mod == "APPROX" and words[0] in ("about", "around")))


def _of_bare_year(phrase: Phrase, number: int, is_led: bool) -> Certainty:
    is_round = number % 50 == 0
    counts = phrase.tokens.written(phrase.end).islower() and is_plural_noun(phrase.after())
    if counts and is_on_same_line(phrase.tokens, phrase.end):
        if phrase.before() in DETERMINERS or phrase.before() == "s":
            return Certainty.LIKELY
        opens = is_led and _opens_sentence(phrase, phrase.start - 1)
        return Certainty.SURE if opens else Certainty.LIKELY if is_led and not is_round else Certainty.DOUBTFUL
    if is_led:
        is_amount = is_round and number < _EARLIEST_USUAL_YEAR and phrase.before() != "in"
        return Certainty.DOUBTFUL if is_amount else Certainty.SURE
    if number < _EARLIEST_USUAL_YEAR or (is_round and number < 1950) or phrase.before() == "at":
        return Certainty.DOUBTFUL
    if _is_capitalised(phrase, phrase.start - 1) and is_on_same_line(phrase.tokens, phrase.start):
        return Certainty.LIKELY if is_past_verb(phrase.before()) or phrase.before() == "born" else Certainty.DOUBTFUL
    return Certainty.LIKELY


def _of_unusual_year(phrase: Phrase) -> Certainty:
    """ "In 476" is a year, but "one in 500" and "rose by 476" are not."""
    if not phrase.words[-1].isdigit() or phrase.words[0] in ("about", "around"):
        return Certainty.NO
    number = int(phrase.words[-1])
    is_led = phrase.before() in ("in", "since", "until", "till", "during", "circa") or phrase.form.mod
    opens = phrase.before() in ("by", "from", "after", "before") and _opens_sentence(phrase, phrase.start - 1)
    is_ratio = re.fullmatch(r"\d+|one|two|three|five|ten|result\w*|chance|bring\w*|brought|took|rake\w*", phrase.before(2))
    if not (is_led or opens) or is_ratio:
        return Certainty.NAME
    return Certainty.DOUBTFUL if number % 100 == 0 and number > 1000 else Certainty.SURE


def _is_part_of_a_number(phrase: Phrase) -> bool:
    """Whether a dash or a slash joins a year to something that is no year, as in "441-2016"."""
    tokens = phrase.tokens
    if {phrase.before(), phrase.after()} & {"x", "×", "+", "="}:
        return True
    if phrase.before() in ("-", "/") and is_joined(tokens, phrase.start) and is_joined(tokens, phrase.start - 1):
        other = phrase.before(2)
        if other[:1].isdigit() and len(other) != len(phrase.words[0]):
            return True
        if tokens.written(phrase.start - 2).isupper():
            return True
    if phrase.after() in ("-", "/") and is_joined(tokens, phrase.end) and is_joined(tokens, phrase.end + 1):
        other = phrase.after(2)
        if other[:1].isdigit():
            digits = phrase.words[-1]
            return len(other) > 4 or (len(other) == 3 and len(digits) == 4) or (len(other) == 4 and other.isdigit() and not 1000 <= int(other) <= LATEST_USUAL_YEAR)
        return tokens.written(phrase.end + 1).isupper()
    return False


def _of_digits(phrase: Phrase) -> Certainty:
    written = "".join(phrase.words)
    is_led = phrase.before() in TIME_PREPOSITIONS | _DAY_LEADS or phrase.before() == "of"
    if is_labelled(phrase) and not re.fullmatch(r"\d{4}-\d\d-\d\d", written):
        return Certainty.NO
    if not stated_year(phrase.form):
        if written in ("24/7", "1/2", "1/3", "2/3", "1/4", "3/4") and phrase.before() != "on":
            return Certainty.NO
        if phrase.before() in _DAY_LEADS:
            return Certainty.SURE
        is_fraction = phrase.before()[:1].isdigit() or re.fullmatch(r"\d/(\d|10|16|20)|9/11", written)
        return Certainty.NO if is_fraction or phrase.before() in PREPOSITIONS else Certainty.LIKELY
    if written.isdigit():
        return Certainty.SURE if is_led else Certainty.NO
    if re.fullmatch(r"\d\d?([-.])\d\d?\1\d\d", written):
        is_version = re.fullmatch(r"\d+\.\d\.\d+", written)
        return Certainty.SURE if is_led and not is_version else Certainty.DOUBTFUL
    if phrase.form.grain == "month" and not is_led:
        return Certainty.DOUBTFUL if "." in written else Certainty.LIKELY
    return Certainty.SURE


def _of_day_number(phrase: Phrase) -> Certainty:
    """ "On the 27th" is a date, but "finished 27th" and "on the 3rd and 4th floors" are not."""
    assert isinstance(phrase.form, Part)
    if phrase.form.weekday is not None or phrase.form.clock:
        return Certainty.SURE
    if phrase.words[0] != "the":
        return Certainty.NO
    ahead = " ".join(phrase.after(step) for step in range(1, 8))
    ranks_a_noun = re.match(r"(and|or|to|,|-) (the )?(\d+ (st|nd|rd|th)|\w+(st|nd|rd|th)) (?!of )([a-z]+)", ahead)
    if ranks_a_noun and ranks_a_noun[6] not in FUNCTION_WORDS:
        return Certainty.NO
    if phrase.words[-1] in ("first", "second", "third"):
        return Certainty.LIKELY if phrase.before() == "on" and phrase.after() in (".", "", "?") else Certainty.NO
    if phrase.before() in _DAY_LEADS:
        return Certainty.SURE
    return Certainty.LIKELY if phrase.words[1].isdigit() and phrase.before() not in PREPOSITIONS else Certainty.DOUBTFUL


def _of_named_time(phrase: Phrase) -> Certainty:
    """For a month, a weekday, a season or a holiday, with or without numbers."""
    form, words, tokens = phrase.form, phrase.words, phrase.tokens
    if stated_year(form):
        is_verb = "may" in words and is_labelled(phrase)
        return Certainty.NO if is_verb else Certainty.SURE
    if _continues_as_a_name(phrase):
        return Certainty.NAME
    if phrase.before() in _EPITHETS and _is_capitalised(phrase, phrase.start - 1) and _is_capitalised(phrase, phrase.start):
        if len(words) == 1 and (phrase.before() != "india" and phrase.before() != "russia" or words == ["today"]):
            return Certainty.NAME
    if words == ["sunday"] and phrase.before() == "on" and phrase.before(2) in _NEWSPAPERS:
        if _is_capitalised(phrase, phrase.start - 2) and phrase.before(2) not in ("scotland", "wales", "times"):
            return Certainty.NAME
    is_led = phrase.before() in TIME_PREPOSITIONS or bool(form.mod)
    if isinstance(form, Season):
        if form.base or form.mod:
            return Certainty.SURE
        is_verb_or_drop = words[-1] in ("fall", "spring") and (not is_led or phrase.after() in ("of", "in"))
        if is_verb_or_drop or _follows_a_name(phrase):
            return Certainty.DOUBTFUL
        return Certainty.LIKELY if is_led or words[0] == "the" else Certainty.DOUBTFUL
    if isinstance(form, Holiday):
        is_bare = form.cycle and not (is_led or ends_phrase(tokens, phrase.end))
        return Certainty.DOUBTFUL if is_bare else Certainty.SURE if is_led else Certainty.LIKELY
    if isinstance(form, Weekday) and len(words[0]) <= 4 and len(words) <= 2 and not form.base:
        is_a_word = words[0] in ("sun", "sat", "wed", "mon")
        if is_a_word:
            return Certainty.SURE if phrase.before() in ("on", "until", "till") else Certainty.NAME
        return Certainty.SURE if phrase.before() in _DAY_LEADS else Certainty.LIKELY
    if isinstance(form, Part) and form.cycle:
        return _of_month_name(phrase, is_led)
    return Certainty.SURE


def _of_month_name(phrase: Phrase, is_led: bool) -> Certainty:
    """For a month with no year. Some are also verbs, and some are first names."""
    words, tokens = phrase.words, phrase.tokens
    written = [tokens.written(position) for position in range(phrase.start, phrase.end)]
    may_be_verb = any(word.lower() in _ALSO_VERBS and not word.istitle() for word in written)
    if phrase.form.grain == "day":
        if words[0].isdigit() and is_labelled(phrase) and "may" in words:
            return Certainty.NO
        if not may_be_verb or "of" in words or phrase.before() in _DAY_LEADS:
            return Certainty.SURE
        ends = ends_phrase(tokens, phrase.end) and phrase.after() not in ("not", "also", ",", "only")
        if words[-1] == "may":
            ends = phrase.after() in ("", ".", "?", "!")
        is_adverb = words[-1] in ("first", "second") and phrase.after().isalpha()
        return Certainty.LIKELY if ends and not is_adverb else Certainty.NO
    if may_be_verb:
        is_month = is_led and ends_phrase(tokens, phrase.end) and phrase.before() not in ("on", "at")
        return Certainty.SURE if is_month else Certainty.NO
    if len(words) > 2 or phrase.form.mod:
        return Certainty.SURE
    if _follows_a_name(phrase) or phrase.before(2) in ("mr", "mrs", "ms", "dr") and phrase.before() == ".":
        return Certainty.NAME
    is_first_name = words[0] in _ALSO_FIRST_NAMES
    if _name_after(phrase) and phrase.before() not in ("in", "since", "until", "during"):
        return Certainty.NAME if is_first_name or not is_led else Certainty.LIKELY
    if is_led:
        return Certainty.SURE
    if len(words[0]) == 3 and words[0] != "may" or words[0] == "august" and written[0].islower():
        return Certainty.DOUBTFUL
    is_thing = phrase.before() in ("of", "for", "the", "to", "its", "a") and not (words[0] == "may" and phrase.before() == "to")
    if words[0] == "march" and phrase.after() in ("on", "for", "of", "to") and phrase.before() in ("the", "a", "", "."):
        return Certainty.NAME
    return Certainty.DOUBTFUL if is_first_name and not is_thing else Certainty.LIKELY


def _of_part_of_year(phrase: Phrase) -> Certainty:
    """ "The first half" is more often of a match, and "week 3" of a course."""
    if phrase.form.grain != "quarter" or (phrase.after() == "of" and phrase.after(2) in DETERMINERS):
        return Certainty.DOUBTFUL if phrase.form.grain != "week" or phrase.before() not in TIME_PREPOSITIONS else Certainty.LIKELY
    return Certainty.LIKELY


def _of_relative_time(phrase: Phrase) -> Certainty:
    form, words = phrase.form, phrase.words
    if words[-1] in _ALSO_VERBS and phrase.tokens.written(phrase.end - 1).islower():
        return Certainty.SURE if phrase.after() in ("", ".", "?", "!") else Certainty.NO
    if words[0] in ("that", "the") and words[-1] == "fall" and phrase.after() in PREPOSITIONS:
        return Certainty.DOUBTFUL
    if len(words) == 1 and _continues_as_a_name(phrase):
        return Certainty.NAME
    is_in_view = isinstance(form.base, Then) and form.base.or_today
    if is_in_view and isinstance(form, Shift) and not form.length.amounts[0].count and not form.mod:
        is_led = phrase.before() in ("in", "during", "for", "throughout", "over", "at")
        if form.unit == "day" or not (is_led or form.unit in ("weekend", "quarter")):
            return Certainty.DOUBTFUL
        return Certainty.LIKELY
    return Certainty.SURE


def _of_clock(phrase: Phrase) -> Certainty:
    is_led = phrase.before() in TIME_PREPOSITIONS or phrase.before() in ("around", "to")
    if ":" not in phrase.form.clock:
        return Certainty.DOUBTFUL
    if len(phrase.words) > 1 or phrase.words[0].isalpha():
        return Certainty.SURE
    return Certainty.SURE if is_led and phrase.before() != "in" else Certainty.DOUBTFUL
