"""The wordings of time expressions, each with the form that it is read as."""

import re
from collections.abc import Callable
from typing import NamedTuple

from timeloom.time.spelling import MONTHS
from timeloom.time.timex import readers as read
from timeloom.time.timex.forms import Clock, Fixed, Form, Length, Named, Shift
from timeloom.time.timex.numbers import CARDINAL, DECADE, ORDINAL, YEAR_IN_WORDS, number
from timeloom.time.timex.readers import Parts

AGREEMENT_DATE = "agreement date"

MONTH = rf"(?:{'|'.join(MONTHS)}|(?:sept|{'|'.join(read.SHORT_MONTHS)})\.?)(?![a-z])"
_DAY_NUMBER = r"(?:[12]\d|3[01]|0?[1-9])(?!\d|[.,:]\d\d?\d?(?!\d)|%)"
DAY = rf"(?:{ORDINAL}(?:~\(\d\d?\w\w\))?|{_DAY_NUMBER}(?!\w))"
_FOUR_DIGITS = r"(?:1\d|2[01])\d\d(?!\w|[.,]\d\d\d|\.\d|%)"
YEAR = rf"(?:{_FOUR_DIGITS}|{YEAR_IN_WORDS}|['’]\d\d\b)"
_MONTH, _DAY = rf"(?P<month>{MONTH})", rf"(?P<day>{DAY})"
_COMMA = r"(?:~,~| )"
_OF_YEAR = (
    rf"(?:(?:{_COMMA}(?:of |in (?=the))?(?:the year (?:of our lord,? |of )?)?|,? A\.?D\.?,? )"
    rf"(?:fiscal (?:year )?|FY~)?(?P<year>{YEAR})|,? (?:of )?(?P<year_step>last|this|next) year\b)"
)
_WEEKDAY = r"(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
_ON_WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day|\.)?,? )?"
_STEP = r"(?P<step>last|next|this(?: past| coming)?)"
_DAY_PART = rf"(?P<day_part>{'|'.join(read.DAY_PARTS)})"
_SEASON = rf"(?P<season>{'|'.join(read.SEASONS)})"
_UNIT = (
    r"(?P<unit>(?:second|minute|hour|day|night|weekend|week|fortnight|month|quarter|year|decade)"
    r"(?:s|\(s\))?|century|centuries)(?!\w)"
)
_PERIOD = r"(?:fiscal |financial |calendar |academic )?(?P<unit>weekend|week|month|quarter|year)\b"
_HALF = r"(?:[-\s]and[-\s](?:a|one)[-\s]half|~(?:1/2|½))"
_COUNT = (
    rf"(?P<count>(?:{CARDINAL}|\d[\d,]*(?:\.\d+)?){_HALF}?(?:~\((?:[\d.,]+|{CARDINAL})\))?"
    r"|\(\d+\)|(?:a )?couple(?: of)?|a dozen|half an?)"
)
_VAGUE = r"(?P<vague>(?:a )?few|several|many|some|recent|coming|(?:hundreds|thousands|millions) of)"
_REDACTED = (
    r"(?P<redacted>(?:[\[{][\s*•●·_.#]*[\]}]|\[redacted\]|\*{2,}|_{2,})(?:~\([\[\]*_\s]+\))?)"
)
_KIND = r"(?:(?:full|consecutive|straight|more|additional|calendar|successive|whole)[-\s]+)*"
_KIND += r"(?P<business>(?:business|working|trading|banking|work|contract|fiscal)[-\s]+)?"
_AROUND = r"(?:the )?(?:(?:past|last|next|first|previous|coming|final|latest|following) )"
_MERIDIEM = r"(?P<meridiem>[ap]\.m\b\.?|[ap]m\b|in the (?:morning|afternoon|evening)|at night)"
_ZONE = (
    r"(?:,? \(?(?:(?-i:[ECMP][SD]?T|UTC|GMT|BST|CES?T|IST|JST|AE[SD]T)\b"
    r"|(?:local|eastern|central|mountain|pacific)(?: standard| daylight)? time)(?:\)|\b))?"
)
_QUARTER = r"(?:fiscal[-\s])?(?P<nth>first|second|third|fourth|last|final|1st|2nd|3rd|4th)[-\s]"
_QUARTER += r"(?:fiscal |calendar )?"


class Pattern(NamedTuple):
    regex: re.Pattern[str]
    read: Callable[[Parts], Form]
    sure: bool


def compiled(pattern: str) -> re.Pattern[str]:
    """Without regard to case. A space stands for any white space, and ~ for any or none."""
    return re.compile(pattern.replace(" ", r"\s+").replace("~", r"\s*"), re.IGNORECASE)


_HOUR_MINUTE = r"(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?"
_EACH_YEAR = r" (?:of |in )?(?:each|every) (?:\w+ )?year\b"
_PAST = r"(?:(?:a )?(?P<past>half past|quarter past|quarter to) )?"
_SURE: list[tuple[str, Callable[[Parts], Form]]] = [
    (
        r"(?P<year>[12]\d\d\d)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)"
        rf"(?:T{_HOUR_MINUTE}(?:\.\d+)?(?:Z|[-+]\d\d:?\d\d)?)?(?![-/.]?\d)",
        read.calendar,
    ),
    (
        r"(?P<one>\d\d?)~(?P<mark>[-/.])~(?P<two>\d\d?)~(?P=mark)~(?P<year>[12]\d\d\d)(?![-/.]?\d)",
        read.numeric,
    ),
    (r"(?P<one>\d\d?)(?P<mark>/)(?P<two>\d\d?)/(?P<year>\d\d)(?![-/.]?\d)", read.numeric),
    (rf"{_DAY}[-/]{_MONTH}[-/](?P<year>\d\d(?:\d\d)?)\b", read.calendar),
    (rf"{_MONTH}[-/](?:{_DAY}[-/])?(?P<year>\d\d\d\d)\b", read.calendar),
    (rf"(?P<day>\d\d?){_MONTH}(?P<year>\d\d\d\d)\b", read.calendar),
    (rf"{_ON_WEEKDAY}{_MONTH}~(?:the )?{_DAY}{_OF_YEAR}?", read.calendar),
    (
        rf"{_ON_WEEKDAY}(?:(?:the|this) )?{_DAY}\.? (?:day )?(?:of )?{_MONTH}{_OF_YEAR}?",
        read.calendar,
    ),
    (rf"the (?P<week>week) (?:of|beginning|starting) {_MONTH} {_DAY}{_OF_YEAR}?", read.calendar),
    (rf"the (?P<week>week) (?:of|beginning|starting) {_DAY} {_MONTH}{_OF_YEAR}?", read.calendar),
    (
        rf"(?:{_STEP} )?thanksgiving(?: day)?\b{_OF_YEAR}?",
        lambda parts: read.calendar(parts | {"month": "nov"}),
    ),
    (rf"{_MONTH}{_OF_YEAR}", read.calendar),
    (rf"{_STEP} (?:{_MONTH}(?: {_DAY})?|{_SEASON}\b|{_WEEKDAY}(?: {_DAY_PART})?\b)", read.calendar),
    (rf"{_WEEKDAY}(?: {_DAY_PART})?\b", read.calendar),
    (rf"(?:the )?{_SEASON}{_OF_YEAR}", read.calendar),
    (rf"(?:the )?{_QUARTER}(?:quarter|(?P<half>half)){_OF_YEAR}", read.calendar),
    (rf"(?:the )?(?P<year>{_FOUR_DIGITS}) {_QUARTER}quarter\b", read.calendar),
    (rf"(?P<year_step>last|this|next) year['’]s {_QUARTER}quarter\b", read.calendar),
    (rf"(?:Q|(?P<half>H))(?P<nth>(?(half)[12]|[1-4]))(?:{_OF_YEAR})", read.calendar),
    (r"(?:Q|(?P<half>H))(?P<nth>[1-4])[-/\s]?(?:FY~)?(?P<year>(?:20)?\d\d)\b", read.calendar),
    (r"(?P<nth>[1-4])Q~(?P<year>(?:20|19)?\d\d)\b", read.calendar),
    (rf"(?P<year>{_FOUR_DIGITS})[-\s]Q(?P<nth>[1-4])\b", read.calendar),
    (rf"(?:(?:the )?(?:fiscal |calendar )?year |fiscal |FY~)(?P<year>{YEAR})", read.calendar),
    (r"(?:the )?(?P<decade>(?:1\d|20)\d0)['’]?s\b", read.decade),
    (
        rf"(?:the )?(?P<nth>{ORDINAL})[-\s]century\b(?! B\.?C)",
        lambda parts: Fixed("DATE", f"{int(number(parts['nth'])) - 1:02}"),
    ),
    (
        r"(?:(?P<twice>the day (?:before|after) ))?(?P<step>yesterday|today|tomorrow)"
        rf"(?: {_DAY_PART})?\b",
        read.near_day,
    ),
    (rf"(?:to|this |(?P<step>last) ){_DAY_PART}\b", read.near_day),
    (rf"(?<!the\s){_STEP} {_PERIOD}", read.shift),
    (rf"the current {_PERIOD}", read.shift),
    (
        rf"(?:{_COUNT}|{_VAGUE}|an?) {_KIND}{_UNIT}(?P<and_half> and a half)?(?: or so)?"
        r" (?:(?P<step>ago|hence|from now))\b",
        read.shift,
    ),
    (
        rf"(?:{_COUNT}|{_VAGUE}|an?) {_KIND}{_UNIT} (?P<step>later|earlier|afterwards?)\b(?! than)",
        read.text_shift,
    ),
    (
        r"the (?P<step>next|following|previous|preceding|prior)"
        rf" (?:(?:fiscal )?(?P<unit>day|week|month|year)|{_DAY_PART})\b",
        read.text_shift,
    ),
    (
        r"the (?P<unit>day|week|month|year) (?P<step>before|after)(?=~[.,;]| that\b)",
        read.text_shift,
    ),
    (
        rf"(?:that(?: same)?|the same) (?:(?P<unit>day|week|month|year)|{_DAY_PART})\b",
        read.text_shift,
    ),
    (
        rf"{_AROUND}?(?:{_COUNT}|{_VAGUE}|{_REDACTED})(?:-~| |(?<=\))){_KIND}{_UNIT}"
        r"(?P<and_half> and a half)?",
        read.length,
    ),
    (
        rf"the (?P<count>{ORDINAL})(?:~\(\d+\w*\))? {_KIND}(?P<unit>day)"
        r"(?= (?:after|following|before|prior))",
        read.length,
    ),
    (
        rf"the (?P<count>{ORDINAL}|{CARDINAL})(?:~\(\d+\w*\))?(?:[-\s]+year)? anniversary\b",
        lambda parts: Length("year", number(parts["count"])),
    ),
    (rf"{_MONTH} {_DAY}{_EACH_YEAR}", read.yearly),
    (rf"(?:the )?{_DAY} (?:day )?(?:of )?{_MONTH}{_EACH_YEAR}", read.yearly),
    (rf"(?:each|every) (?:{_WEEKDAY}\b|{_MONTH}(?: {_DAY})?|{_SEASON}\b)", read.yearly),
    (rf"(?:each|every) (?P<other>other )?(?:{_COUNT} )?{_KIND}{_UNIT}", read.repeat),
    (
        rf"{_PAST}(?P<hour>\d\d?|{CARDINAL})(?:[:.](?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?)?"
        rf"(?: o['’]clock)?~{_MERIDIEM}{_ZONE}",
        lambda _: Clock(),
    ),
    (rf"{_PAST}(?P<hour>\d\d?|{CARDINAL}) o['’]clock\b{_ZONE}", lambda _: Clock()),
    (rf"(?:12(?::00)? )?(?P<twelve>noon|midday|midnight)\b{_ZONE}", lambda _: Clock()),
    (
        r"the date (?:hereof|of this (?:agreement|contract|lease|amendment)"
        r"|first (?:above )?(?:written|set forth|stated|set out)(?: above| herein)?"
        r"|(?:noted|set forth|written) below|(?:specified|set forth) in the preamble)\b",
        lambda _: Named(AGREEMENT_DATE),
    ),
    (
        r"the (?P<term>(?-i:(?:[A-Z][A-Za-z]+ ){1,3}D(?:ate|ATE))"
        r"|(?:effective|commencement) date)\b",
        lambda parts: Named(" ".join(parts["term"].lower().split())),
    ),
]
_UNSURE: list[tuple[str, Callable[[Parts], Form]]] = [
    (_MONTH, read.calendar),
    (rf"(?P<year>{YEAR})", read.calendar),
    (r"(?P<year>[12]\d\d\d)-(?P<month>0[1-9]|1[0-2])(?![-/.]?\d)", read.calendar),
    (r"(?P<month>0?[1-9]|1[0-2])/(?P<year>[12]\d\d\d)(?![-/.]?\d)", read.calendar),
    (r"(?P<one>\d\d?)(?P<mark>[-.])(?P<two>\d\d)(?P=mark)(?P<year>\d\d)(?![-/.]?\d)", read.numeric),
    (rf"(?:the )?{_SEASON}\b", read.calendar),
    (rf"(?:the )?{_QUARTER}(?:quarter|(?P<half>half)(?= of the year))\b", read.calendar),
    (r"Q(?P<nth>[1-4])\b", read.calendar),
    (
        rf"(?:{_STEP} )?(?P<holiday>{'|'.join(read.HOLIDAYS).replace(chr(39), '.')})\b{_OF_YEAR}?",
        read.holiday,
    ),
    (rf"the ['’]?(?P<decade>{DECADE}|\d0(?=s))s?\b", read.decade),
    (
        rf"the (?:full |whole )?{_PERIOD}",
        read.own_period,
    ),
    (r"(?<=\bin\s)the day\b", lambda _: Shift("day", 0, True)),
    (r"the latest (?:quarter|period)\b", lambda _: Shift("quarter", 0, True)),
    (r"year(?:['’]s)?[-\s]end\b", lambda _: Shift("year", 0)),
    (
        r"(?:the )?year-(?:ago|earlier)(?: (?:\w+ )?(?:quarter|period))?\b",
        lambda _: Shift("year", -1, True),
    ),
    (rf"(?:the |over)?{_DAY_PART}\b", lambda _: Clock()),
    (rf"{_HOUR_MINUTE}(?!\d){_ZONE}", lambda _: Clock()),
    (rf"{_AROUND}?(?:(?P<count>an?) {_KIND})?{_UNIT}(?P<and_half> and a half)?", read.length),
    (rf"{_WEEKDAY}s\b", read.yearly),
    (
        rf"(?P<repeat>{'|'.join(read.REPEATS)})\b",
        lambda parts: Fixed("SET", read.REPEATS[parts["repeat"].lower()]),
    ),
    (
        r"(?:(?:right )?now(?:adays)?|current(?:ly)?|these days|at present|the moment)\b",
        read.fixed("PRESENT_REF"),
    ),
    (r"(?:recent(?:ly)?|the past|previously|lately)\b", read.fixed("PAST_REF")),
    (r"(?:(?:the (?:near |foreseeable )?)?future|soon)\b", read.fixed("FUTURE_REF")),
]
# Inside a number, an amount, a path or a reference, nothing begins.
_BEGINNING = r"(?<![\w$€£#§/])(?<!\d[.,:])"
PATTERNS = [
    Pattern(compiled(f"{_BEGINNING}(?:{wording})"), reader, sure)
    for table, sure in ((_SURE, True), (_UNSURE, False))
    for wording, reader in table
]
