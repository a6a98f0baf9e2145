"""Which way the words of a sentence point, to the past or to the future, without a parser."""

import re
from enum import IntEnum

from timeloom.time.grammar.vocabulary import DETERMINERS, FUNCTION_WORDS, is_past_verb, word_set


class Leaning(IntEnum):
    """Which way the grammar around an expression points."""

    PAST = -2
    RATHER_PAST = -1
    NEITHER = 0
    RATHER_FUTURE = 1
    FUTURE = 2

    @property
    def is_firm(self) -> bool:
        return self in (Leaning.PAST, Leaning.FUTURE)

    def weakened(self) -> "Leaning":
        return Leaning(self // 2) if self.is_firm else self


_REACH = 240
_WORD = re.compile(r"[^\W\d_]+")
_SENTENCE_END = re.compile(r"(?:(?<![A-Z]\w)(?<![A-Z]\w\w)(?<!\b\w)[.!?][\"”']*\s|\n\s*\n|;)")
_FUTURE = word_set("will shall ll gonna expires matures lapses")
_PLANS = word_set(
    "scheduled expected planned slated set due postponed rescheduled adjourned delayed extended"
    " booked going plan plans expects expect hopes hope intends intend aims agreed promised vowed"
    " moved pushed deferred supposed"
)
_TOWARDS = word_set("to for until till by")
_LOOKS_AHEAD = word_set(
    "would can could should must might let please need needs want wants is are am re m begins"
    " starts opens ends closes runs takes resumes meets leaves arrives returns goes comes remind"
    " book schedule see deadline"
)
# After these, the 's of "dinner's at eight" is "is".
_OF_APPOINTMENTS = word_set("at on")
_MAY_BE_PAST = word_set("hit quit shut hurt")
_HABITS = word_set(
    "usually generally typically normally regularly often sometimes always annually tend tends"
    " occur occurs varies vary climate temperature temperatures rainfall rainy monsoon humid"
)
_LEADS_AHEAD = word_set("effective through set")
_SPEAKERS = word_set("i me we you my our your")
_PERFECT = word_set("has have ve")
_PASSIVE = word_set("be being is are get gets")
_ADVERBS = word_set("not also then now still only already just")


def _words_around(text: str, start: int, end: int) -> tuple[list[str], list[str]]:
    before = _SENTENCE_END.split(text[max(0, start - _REACH) : start])[-1]
    after = _SENTENCE_END.split(text[end : end + _REACH], maxsplit=1)[0]
    return _WORD.findall(before.lower()), _WORD.findall(after.lower())


def leads_ahead(text: str, start: int) -> bool:
    """Whether the word before a date lets a past verb point to the future: "has set 10 May"."""
    return not _LEADS_AHEAD.isdisjoint(_words_around(text, start, start)[0][-1:])


def tells_of_a_habit(text: str, start: int, end: int) -> bool:
    """Whether a sentence says what every year brings, as in "it usually rains in March"."""
    earlier, later = _words_around(text, start, end)
    words = earlier + later
    if _HABITS.isdisjoint(words):
        return False
    return not any(_leaning_of_word(words, position).is_firm for position in range(len(words)))


def leaning_of_sentence(text: str, start: int, end: int) -> Leaning:
    """By the nearest verb before the expression at `start` to `end`, or else the first after it."""
    earlier, later = _words_around(text, start, end)
    if earlier[-1:] in (["since"], ["ended"]):
        return Leaning.PAST
    if earlier[-1:] in (["effective"], ["due"]):
        return Leaning.RATHER_FUTURE
    words = earlier + later
    is_towards = bool(_TOWARDS.intersection(earlier[-2:]))
    for position in (*reversed(range(len(earlier))), *range(len(earlier), len(words))):
        if leaning := _leaning_of_word(words, position):
            is_for_later = leaning == Leaning.PAST and is_towards
            is_to_do = leaning == Leaning.PAST and "to" in earlier[position + 1 : position + 2]
            return Leaning.RATHER_PAST if is_for_later or is_to_do else leaning
    # With no other sign, "call me on Friday" is an arrangement, and "storm hits Friday" a report.
    return Leaning.NEITHER if _SPEAKERS.isdisjoint(words) else Leaning.RATHER_FUTURE


def _leaning_of_word(words: list[str], position: int) -> Leaning:
    word, following = words[position], words[position + 1 : position + 6]
    preceding = [other for other in words[max(0, position - 2) : position] if other not in _ADVERBS]
    previous = preceding[-1] if preceding else ""
    if word in _FUTURE or (word == "won" and following[:1] == ["t"]):
        return Leaning.FUTURE
    is_cause = following[:1] == ["to"] and following[1:2] != ["be"] and previous not in _PASSIVE
    if word == "due" and is_cause:
        return Leaning.NEITHER
    if word == "due":
        return Leaning.RATHER_PAST if previous in ("was", "were") else Leaning.FUTURE
    if word in _PLANS and _TOWARDS.intersection(following):
        return Leaning.RATHER_FUTURE
    if word in _LOOKS_AHEAD or (word == "s" and _OF_APPOINTMENTS.intersection(following[:1])):
        return Leaning.RATHER_FUTURE
    if word in _MAY_BE_PAST and preceding and previous not in FUNCTION_WORDS:
        return Leaning.RATHER_PAST
    if word in ("wasn", "weren", "didn", "hadn"):
        return Leaning.PAST
    if not is_past_verb(word) or previous in _PASSIVE or previous in DETERMINERS - {"that", "this"}:
        return Leaning.NEITHER
    return Leaning.RATHER_PAST if previous in _PERFECT else Leaning.PAST
