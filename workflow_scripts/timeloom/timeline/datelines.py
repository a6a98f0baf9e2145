"""The date on which an article or a letter says that it was written."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from timeloom.time.timex.timexes import Timex
from timeloom.time.timex.values import exact_day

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


class Stated(NamedTuple):
    """A date, with the words that give it."""

    day: date
    start: int
    end: int


def full_dates(timexes: Sequence[Timex]) -> list[Stated]:
    days = ((exact_day(timex.value), timex) for timex in timexes)
    return [Stated(day, timex.start, timex.end) for day, timex in days if day]


def find_dateline(text: str, dates: Sequence[Stated]) -> Stated | None:
    """A date near the top that is no part of a sentence. A diary has none: each entry has one."""
    found: dict[str, list[Stated]] = {"labelled": [], "bare": [], "updated": []}
    for own in dates:
        before = text[max(text.rfind("\n", 0, own.start) + 1, own.start - 200) : own.start]
        if not before.strip() and (
            field := _FIELD_ABOVE.search(text[max(0, own.start - 50) : own.start])
        ):
            before = field[1]
        if not _AFTER_DATELINE.match(text, own.end) or _OTHER_LABEL.search(before):
            continue
        if (label := _LABEL.search(before)) and not _in_a_sentence(label):
            found["updated" if label["updated"] else "labelled"].append(own)
        elif _PLACE_OR_BYLINE.fullmatch(before) and not _goes_on(
            text, own.start - len(before), own
        ):
            found["bare"].append(own)
    if len({own.day for own in found["bare"]}) > 1 and _are_entries(text, found["bare"]):
        found["bare"] = []
    top = len(text) - len(text.lstrip()) + DATELINE_REACH
    near_the_top = (own for kind in found.values() for own in kind if own.start < top)
    # An archive may list an article's fields under its text.
    fields = [
        own for own in found["labelled"] if _FIELD.search(text[max(0, own.start - 30) : own.start])
    ]
    return next(near_the_top, fields[0] if len(fields) == 1 else None)


def is_dateline(text: str, timex: Timex, dateline: Stated | None) -> bool:
    """A wire service's, as in "LONDON, March 3 (Wire) -", counts even without a year."""
    return bool(_WIRE.match(text, timex.end)) or (
        dateline is not None and timex.start == dateline.start
    )


def _in_a_sentence(label: re.Match[str]) -> bool:
    """As in "a report published on 3 March 2020"."""
    return label[0][0].islower() and bool(re.search(r"\w $", label.string[: label.start()]))


def _goes_on(text: str, line_start: int, stated: Stated) -> bool:
    """Whether the line before is a sentence that was wrapped just before the date."""
    above = text[max(0, line_start - 60) : line_start]
    if re.search(r"\b(?:on|of|by|until|from|since|to|before|after|and)[ \r]*\n$", above):
        return True
    is_unfinished = re.search(r"\b[a-z]{2}[^\n.!?]*\n$", above)
    return text[stated.start].islower() or bool(is_unfinished and text.startswith(".", stated.end))


def _are_entries(text: str, dates: Sequence[Stated]) -> bool:
    """Whether the first two are laid out alike, as headings are."""
    openings = {text[text.rfind("\n", 0, own.start) + 1 : own.start].strip() for own in dates[:2]}
    return len(openings) == 1
