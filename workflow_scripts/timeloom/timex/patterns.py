"""The wordings of time expressions, each with the form that it is read as."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from timeloom.time.spelling import MONTHS
from timeloom.timex.forms import Calendar, Clock, Fixed, Form, Length, Named, Numeric, Shift, Unit
from timeloom.timex.numbers import CARDINAL, DECADE, ORDINAL, YEAR_IN_WORDS, number, year_number
from timeloom.timex.values import duration

Parts = dict[str, str]

AGREEMENT_DATE = "agreement date"
_MONTHS = [name[:3].lower() for name in MONTHS]
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_SEASONS = {"spring": "SP", "summer": "SU", "fall": "FA", "autumn": "FA", "winter": "WI"}
_DAY_PARTS = {"morning": "TMO", "afternoon": "TAF", "evening": "TEV", "night": "TNI"}
_HOLIDAYS = {
    "christmas eve": (12, 24), "christmas day": (12, 25), "christmas": (12, 25),
    "new year's eve": (12, 31), "new year's day": (1, 1), "halloween": (10, 31),
    "valentine's day": (2, 14),
}  # fmt: skip
_STEPS = {
    **dict.fromkeys(("last", "past", "previous", "prior", "preceding", "before", "earlier"), -1),
    **dict.fromkeys(("ago", "yesterday"), -1),
    **dict.fromkeys(("next", "coming", "following", "after", "later", "tomorrow", "now"), 1),
    **dict.fromkeys(("hence", "afterwards", "afterward"), 1),
}
_REPEATS = {
    "hourly": "PT1H", "daily": "P1D", "nightly": "P1D", "weekly": "P1W", "monthly": "P1M",
    "quarterly": "P3M", "annually": "P1Y", "yearly": "P1Y", "annual": "P1Y",
}  # fmt: skip
_MULTIPLES = {"decade": ("year", 10), "centur": ("year", 100), "fortnight": ("week", 2)}

MONTH = rf"(?:{'|'.join(MONTHS)}|(?:sept|{'|'.join(_MONTHS)})\b\.?)(?![a-z])"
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
_DAY_PART = rf"(?P<day_part>{'|'.join(_DAY_PARTS)})"
_SEASON = rf"(?P<season>{'|'.join(_SEASONS)})"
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


def _step(words: str) -> int:
    return _STEPS.get(words.lower().split()[-1], 0)


def _unit(parts: Parts) -> tuple[Unit, int]:
    word = re.sub(r"(?:s|\(s\)|y|ies)$", "", parts["unit"].lower())
    return cast(
        tuple[Unit, int], _MULTIPLES.get(word, ({"da": "day", "night": "day"}.get(word, word), 1))
    )


def calendar(parts: Parts) -> Calendar:
    part = _SEASONS.get(parts.get("season", "").lower())
    if nth := parts.get("nth", "").lower():
        letter, most = ("H", 2) if "half" in parts else ("Q", 4)
        part = f"{letter}{most if nth in ('last', 'final') else int(number(nth))}"
    month = parts.get("month", "").lower()
    return Calendar(
        year_number(parts["year"]) if "year" in parts else None,
        (int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1) if month else None,
        int(number(parts["day"])) if "day" in parts else None,
        _WEEKDAYS.index(parts["weekday"][:3].lower()) if "weekday" in parts else None,
        part,
        *(_step(parts[key]) if key in parts else None for key in ("step", "year_step")),
        week="week" in parts,
    )


def _holiday(parts: Parts) -> Calendar:
    month, day = _HOLIDAYS[" ".join(parts["holiday"].lower().replace("’", "'").split())]
    return calendar(parts | {"month": str(month), "day": str(day)})


def _yearly(parts: Parts) -> Fixed:
    own = calendar(parts)
    if own.weekday is not None:
        return Fixed("SET", f"XXXX-WXX-{own.weekday + 1}")
    numbers = (f"{part:02}" for part in (own.month, own.day) if part)
    return Fixed("SET", "-".join(["XXXX", *numbers, *filter(None, [own.part])]))


def _numeric(parts: Parts) -> Numeric:
    return Numeric(int(parts["one"]), int(parts["two"]), int(parts["year"]), parts["mark"] == ".")


def _length(parts: Parts) -> Length:
    unit, multiple = _unit(parts)
    plural = "count" not in parts and parts["unit"].lower().endswith("s")
    count = number(parts.get("count", "")) + 0.5 * ("and_half" in parts)
    vague = plural or "vague" in parts or "redacted" in parts
    return Length(unit, None if vague else count * multiple, "business" not in parts)


def _shift(parts: Parts, from_text: bool = False) -> Form:
    length, step = _length(parts), _step(parts.get("step", "this"))
    if length.count is None or length.count % 1 or not length.on_calendar:
        unknown = "XXXX-XX-XX" if from_text else "PAST_REF" if step < 0 else "FUTURE_REF"
        return Fixed("DATE", unknown)
    return Shift(length.unit, step * int(length.count), from_text)


def _text_shift(parts: Parts) -> Form:
    return _shift({"unit": "day"} | parts, from_text=True)


def _near_day(parts: Parts) -> Shift:
    return Shift("day", _step(parts.get("step", "this")) * (1 + ("twice" in parts)))


def _decade(parts: Parts) -> Fixed:
    year = int(number(parts["decade"]))
    # "The 20s" is as often this century's as the last one's.
    known = year if year > 100 else 1900 + year if year > 20 else None
    return Fixed("DATE", str(known)[:3] if known else f"XX{year // 10}")


def _repeat(parts: Parts) -> Fixed:
    length = _length(parts)
    return Fixed("SET", duration(length.unit, 2 if "other" in parts else length.count))


def clock_of(parts: Parts) -> str:
    """Raises ValueError for a time that doesn't exist."""
    if "day_part" in parts:
        return _DAY_PARTS[parts["day_part"].lower()]
    if "twelve" in parts:
        return "T24:00" if "night" in parts["twelve"].lower() else "T12:00"
    if "hour" not in parts:
        return ""
    hour, meridiem = int(number(parts["hour"])), parts.get("meridiem", "").lower()
    if hour > 24:
        raise ValueError("there is no such hour")
    if meridiem and hour <= 12:
        hour = hour % 12 + 12 * (meridiem[0] == "p" or bool(re.search("noon|even|night", meridiem)))
    minutes = {"half past": 30, "quarter past": 15, "quarter to": -15}
    minute = minutes.get(
        " ".join(parts.get("past", "").lower().split()), int(parts.get("minute", 0))
    )
    hour, minute = divmod((60 * hour + minute) % (24 * 60 + 1), 60)
    return f"T{hour:02}:{minute:02}" + (f":{parts['second']}" if "second" in parts else "")


def _fixed(value: str) -> Callable[[Parts], Form]:
    return lambda _: Fixed("DATE", value)


_HOUR_MINUTE = r"(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?"
_EACH_YEAR = r" (?:of |in )?(?:each|every) (?:\w+ )?year\b"
_PAST = r"(?:(?:a )?(?P<past>half past|quarter past|quarter to) )?"
_SURE: list[tuple[str, Callable[[Parts], Form]]] = [
    (
        r"(?P<year>[12]\d\d\d)(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)"
        rf"(?:T{_HOUR_MINUTE}(?:\.\d+)?(?:Z|[-+]\d\d:?\d\d)?)?(?![-/.]?\d)",
        calendar,
    ),
    (
        r"(?P<one>\d\d?)~(?P<mark>[-/.])~(?P<two>\d\d?)~(?P=mark)~(?P<year>[12]\d\d\d)(?![-/.]?\d)",
        _numeric,
    ),
    (r"(?P<one>\d\d?)(?P<mark>/)(?P<two>\d\d?)/(?P<year>\d\d)(?![-/.]?\d)", _numeric),
    (rf"{_DAY}[-/]{_MONTH}[-/](?P<year>\d\d(?:\d\d)?)\b", calendar),
    (rf"{_MONTH}[-/](?:{_DAY}[-/])?(?P<year>\d\d\d\d)\b", calendar),
    (rf"(?P<day>\d\d){_MONTH}(?P<year>\d\d\d\d)\b", calendar),
    (rf"{_ON_WEEKDAY}{_MONTH}~(?:the )?{_DAY}{_OF_YEAR}?", calendar),
    (
        rf"{_ON_WEEKDAY}(?:(?:the|this) )?{_DAY}\.? (?:day )?(?:of )?{_MONTH}{_OF_YEAR}?",
        calendar,
    ),
    (rf"the (?P<week>week) (?:of|beginning|starting) {_MONTH} {_DAY}{_OF_YEAR}?", calendar),
    (rf"the (?P<week>week) (?:of|beginning|starting) {_DAY} {_MONTH}{_OF_YEAR}?", calendar),
    (
        rf"(?:{_STEP} )?thanksgiving(?: day)?\b{_OF_YEAR}?",
        lambda parts: calendar(parts | {"month": "nov"}),
    ),
    (rf"{_MONTH}{_OF_YEAR}", calendar),
    (rf"{_STEP} (?:{_MONTH}(?: {_DAY})?|{_SEASON}\b|{_WEEKDAY}(?: {_DAY_PART})?\b)", calendar),
    (rf"{_WEEKDAY}(?: {_DAY_PART})?\b", calendar),
    (rf"(?:the )?{_SEASON}{_OF_YEAR}", calendar),
    (rf"(?:the )?{_QUARTER}(?:quarter|(?P<half>half)){_OF_YEAR}", calendar),
    (rf"(?:the )?(?P<year>{_FOUR_DIGITS}) {_QUARTER}quarter\b", calendar),
    (rf"(?P<year_step>last|this|next) year['’]s {_QUARTER}quarter\b", calendar),
    (rf"(?:Q|(?P<half>H))(?P<nth>(?(half)[12]|[1-4]))(?:{_OF_YEAR})", calendar),
    (r"(?:Q|(?P<half>H))(?P<nth>[1-4])[-/\s]?(?:FY~)?(?P<year>(?:20)?\d\d)\b", calendar),
    (r"(?P<nth>[1-4])Q~(?P<year>(?:20|19)?\d\d)\b", calendar),
    (rf"(?P<year>{_FOUR_DIGITS})[-\s]Q(?P<nth>[1-4])\b", calendar),
    (rf"(?:(?:the )?(?:fiscal |calendar )?year |fiscal |FY~)(?P<year>{YEAR})", calendar),
    (r"(?:the )?(?P<decade>(?:1\d|20)\d0)['’]?s\b", _decade),
    (
        rf"(?:the )?(?P<nth>{ORDINAL})[-\s]century\b(?! B\.?C)",
        lambda parts: Fixed("DATE", f"{int(number(parts['nth'])) - 1:02}"),
    ),
    (
        r"(?:(?P<twice>the day (?:before|after) ))?(?P<step>yesterday|today|tomorrow)"
        rf"(?: {_DAY_PART})?\b",
        _near_day,
    ),
    (rf"(?:to|this |(?P<step>last) ){_DAY_PART}\b", _near_day),
    (rf"(?<!the\s){_STEP} {_PERIOD}", _shift),
    (rf"the current {_PERIOD}", _shift),
    (
        rf"(?:{_COUNT}|{_VAGUE}|an?) {_KIND}{_UNIT}(?P<and_half> and a half)?(?: or so)?"
        r" (?:(?P<step>ago|hence|from now))\b",
        _shift,
    ),
    (
        rf"(?:{_COUNT}|{_VAGUE}|an?) {_KIND}{_UNIT} (?P<step>later|earlier|afterwards?)\b(?! than)",
        _text_shift,
    ),
    (
        r"the (?P<step>next|following|previous|preceding|prior)"
        rf" (?:(?:fiscal )?(?P<unit>day|week|month|year)|{_DAY_PART})\b",
        _text_shift,
    ),
    (r"the (?P<unit>day|week|month|year) (?P<step>before|after)(?=~[.,;]| that\b)", _text_shift),
    (
        rf"(?:that(?: same)?|the same) (?:(?P<unit>day|week|month|year)|{_DAY_PART})\b",
        _text_shift,
    ),
    (
        rf"{_AROUND}?(?:{_COUNT}|{_VAGUE}|{_REDACTED})(?:-~| |(?<=\))){_KIND}{_UNIT}"
        r"(?P<and_half> and a half)?",
        _length,
    ),
    (
        rf"the (?P<count>{ORDINAL})(?:~\(\d+\w*\))? {_KIND}(?P<unit>day)(?= (?:after|following|before|prior))",
        _length,
    ),
    (
        rf"the (?P<count>{ORDINAL}|{CARDINAL})(?:~\(\d+\w*\))?(?:[-\s]+year)? anniversary\b",
        lambda parts: Length("year", number(parts["count"])),
    ),
    (rf"{_MONTH} {_DAY}{_EACH_YEAR}", _yearly),
    (rf"(?:the )?{_DAY} (?:day )?(?:of )?{_MONTH}{_EACH_YEAR}", _yearly),
    (rf"(?:each|every) (?:{_WEEKDAY}\b|{_MONTH}(?: {_DAY})?|{_SEASON}\b)", _yearly),
    (rf"(?:each|every) (?P<other>other )?(?:{_COUNT} )?{_KIND}{_UNIT}", _repeat),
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
        r"the (?P<term>(?-i:(?:[A-Z][A-Za-z]+ ){1,3}D(?:ate|ATE))|(?:effective|commencement) date)\b",
        lambda parts: Named(" ".join(parts["term"].lower().split())),
    ),
]
_UNSURE: list[tuple[str, Callable[[Parts], Form]]] = [
    (_MONTH, calendar),
    (rf"(?P<year>{YEAR})", calendar),
    (r"(?P<year>[12]\d\d\d)-(?P<month>0[1-9]|1[0-2])(?![-/.]?\d)", calendar),
    (r"(?P<month>0?[1-9]|1[0-2])/(?P<year>[12]\d\d\d)(?![-/.]?\d)", calendar),
    (r"(?P<one>\d\d?)(?P<mark>[-.])(?P<two>\d\d)(?P=mark)(?P<year>\d\d)(?![-/.]?\d)", _numeric),
    (rf"(?:the )?{_SEASON}\b", calendar),
    (rf"(?:the )?{_QUARTER}(?:quarter|(?P<half>half)(?= of the year))\b", calendar),
    (r"Q(?P<nth>[1-4])\b", calendar),
    (
        rf"(?:{_STEP} )?(?P<holiday>{'|'.join(_HOLIDAYS).replace(chr(39), '.')})\b{_OF_YEAR}?",
        _holiday,
    ),
    (rf"the ['’]?(?P<decade>{DECADE}|\d0(?=s))s?\b", _decade),
    (
        rf"the (?:full |whole )?{_PERIOD}",
        lambda parts: Shift(_unit(parts)[0], 0, parts["unit"] != "weekend"),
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
    (rf"{_AROUND}?(?:(?P<count>an?) {_KIND})?{_UNIT}(?P<and_half> and a half)?", _length),
    (rf"{_WEEKDAY}s\b", _yearly),
    (
        rf"(?P<repeat>{'|'.join(_REPEATS)})\b",
        lambda parts: Fixed("SET", _REPEATS[parts["repeat"].lower()]),
    ),
    (
        r"(?:(?:right )?now(?:adays)?|current(?:ly)?|these days|at present|the moment)\b",
        _fixed("PRESENT_REF"),
    ),
    (r"(?:recent(?:ly)?|the past|previously|lately)\b", _fixed("PAST_REF")),
    (r"(?:(?:the (?:near |foreseeable )?)?future|soon)\b", _fixed("FUTURE_REF")),
]
# Inside a number, an amount, a path or a reference, nothing begins.
_BEGINNING = r"(?<![\w$€£#§/])(?<!\d[.,:])"
PATTERNS = [
    Pattern(compiled(f"{_BEGINNING}(?:{wording})"), read, sure)
    for table, sure in ((_SURE, True), (_UNSURE, False))
    for wording, read in table
]
