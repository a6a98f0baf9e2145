"""The date on which an article or a letter says that it was written."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from timeloom.time.grammar.timexes import Timex
from timeloom.time.grammar.values import exact_day

# How many characters into a text its dateline may stand.
DATELINE_REACH = 700
_LABEL = re.compile(
    r"(?i)\b(?:(?:first|last|originally|publication) )?"
    r"(?:(?P<updated>updated|modified)|(?-i:^PD)|published|posted|filed|released|issued|sent|written"
    r"|date of (?:letter|issue|publication|report)|dated?)"
    r"(?: on| at| as of)?\W*(?:\d\d?:\d\d\W*(?:[ap]\.?m\W*)?(?:[a-z]{2,4}\W+)?)?$"
)
_FIELD = re.compile(r"(?i)\npublication date:\s*$")
# A label may stand on the line above its date.
_FIELD_ABOVE = re.compile(
    r"(?i)(?:\A|\n) *((?:last )?updated:?|published:?|date of \w+:?)\s*\n\s*$"
)
_OTHER_LABEL = re.compile(r"(?i)\b(?!publi|release|issue|post|article)[a-z]+[ -]date\W*$")
_PLACE_OR_BYLINE = re.compile(
    r"\W*|[Bb]y (?:[A-Z][\w.'’-]*,? ){1,4}(?:on )?|[^\n]{1,80}[|·•]\s*"
    r"|(?:[Bb]y .{3,60}|[A-Z][\w.'’ -]{1,30}(?:, [A-Z][\w. ]{1,20})?(?: \([\w ]+\))?)"
    r"\s*[,|·•(–—-]+\s*"
)
_WIRE = re.compile(r"\s*(?:\([A-Z][\w ]+\)|/\w+/)\s*[-–—_]")
# The end of its line or of its field, after any weekday or time zone; or an author or an edition.
_AFTER_DATELINE = re.compile(
    r"(?:[\s,]+(?:[A-Z][a-z]{2,5}day|[A-Z]{1,3}T|UTC|[+-]\d{4})\b)*"
    r"(?:[ \t)\]]*\.?[ \t\r]*(?:\n|$)|\s*(?:[|·•/(–—_]|-+\s)|,?\s+(?:at\s+)?\d\d?[:.]\d\d"
    r"|,? +[Bb]y [A-Z]|,? +(?:\w+ ){0,3}(?:Edition|EDITION)\b|\t| {3})"
)


class StatedDate(NamedTuple):
    """A day that a text states, with the offsets of the words that state it."""

    day: date
    start: int
    end: int


def full_dates(timexes: Sequence[Timex]) -> list[StatedDate]:
    """Returns the timexes whose value is one exact day."""
    dates = []
    for timex in timexes:
        if day := exact_day(timex.value):
            dates.append(StatedDate(day, timex.start, timex.end))
    return dates


def find_dateline(text: str, dates: Sequence[StatedDate]) -> StatedDate | None:
    """Returns a date near the top that is not part of a sentence.

    One with a label such as "Published" is preferred, and one with "Updated" comes last. A diary
    has no dateline, since its dates belong to its entries.
    """
    labelled: list[StatedDate] = []
    bare: list[StatedDate] = []
    updated: list[StatedDate] = []
    for stated in dates:
        before = _words_before(text, stated)
        if not _AFTER_DATELINE.match(text, stated.end) or _OTHER_LABEL.search(before):
            continue
        label = _LABEL.search(before)
        if label and not _in_a_sentence(label):
            if label["updated"]:
                updated.append(stated)
            else:
                labelled.append(stated)
        elif _PLACE_OR_BYLINE.fullmatch(before):
            line_start = stated.start - len(before)
            if not _ends_a_wrapped_sentence(text, line_start, stated):
                bare.append(stated)
    if len({stated.day for stated in bare}) > 1 and _are_entries(text, bare):
        bare = []
    top = len(text) - len(text.lstrip()) + DATELINE_REACH
    for stated in (*labelled, *bare, *updated):
        if stated.start < top:
            return stated
    # An archive may list an article's fields under its text.
    fields = [
        stated
        for stated in labelled
        if _FIELD.search(text[max(0, stated.start - 30) : stated.start])
    ]
    return fields[0] if len(fields) == 1 else None


def _words_before(text: str, stated: StatedDate) -> str:
    """Returns what precedes a date on its line, or else a label on the line above."""
    line_start = text.rfind("\n", 0, stated.start) + 1
    before = text[max(line_start, stated.start - 200) : stated.start]
    if before.strip():
        return before
    field = _FIELD_ABOVE.search(text[max(0, stated.start - 50) : stated.start])
    return field[1] if field else before


def is_dateline(text: str, timex: Timex, dateline: StatedDate | None) -> bool:
    """Whether a timex is the `dateline`, or a wire service's: "LONDON, March 3 (Wire) -"."""
    if _WIRE.match(text, timex.end):
        return True
    return dateline is not None and timex.start == dateline.start


def _in_a_sentence(label: re.Match[str]) -> bool:
    """Whether the label is part of a sentence, as in "a report published on 3 March 2020"."""
    return label[0][0].islower() and bool(re.search(r"\w $", label.string[: label.start()]))


def _ends_a_wrapped_sentence(text: str, line_start: int, stated: StatedDate) -> bool:
    """Whether the line before is a sentence that was wrapped just before the date."""
    above = text[max(0, line_start - 60) : line_start]
    if re.search(r"\b(?:on|of|by|until|from|since|to|before|after|and)[ \r]*\n$", above):
        return True
    is_unfinished = re.search(r"\b[a-z]{2}[^\n.!?]*\n$", above)
    return text[stated.start].islower() or bool(is_unfinished and text.startswith(".", stated.end))


def _are_entries(text: str, dates: Sequence[StatedDate]) -> bool:
    """Whether the first two are laid out alike, as headings are."""
    openings = {
        text[text.rfind("\n", 0, stated.start) + 1 : stated.start].strip() for stated in dates[:2]
    }
    return len(openings) == 1
