"""From the named parts of a pattern's match to the form that they spell."""

import re
from collections.abc import Callable
from typing import cast

from timeloom.time.spelling import MONTHS
from timeloom.time.timex.forms import Calendar, Fixed, Form, Length, Numeric, Shift, Unit
from timeloom.time.timex.numbers import number, year_number
from timeloom.time.timex.values import duration

Parts = dict[str, str]

SHORT_MONTHS = [name[:3].lower() for name in MONTHS]
_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
SEASONS = {"spring": "SP", "summer": "SU", "fall": "FA", "autumn": "FA", "winter": "WI"}
DAY_PARTS = {"morning": "TMO", "afternoon": "TAF", "evening": "TEV", "night": "TNI"}
HOLIDAYS = {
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
REPEATS = {
    "hourly": "PT1H", "daily": "P1D", "nightly": "P1D", "weekly": "P1W", "monthly": "P1M",
    "quarterly": "P3M", "annually": "P1Y", "yearly": "P1Y", "annual": "P1Y",
}  # fmt: skip
_MULTIPLES = {"decade": ("year", 10), "centur": ("year", 100), "fortnight": ("week", 2)}


def _step(words: str) -> int:
    return _STEPS.get(words.lower().split()[-1], 0)


def _unit(parts: Parts) -> tuple[Unit, int]:
    word = re.sub(r"(?:s|\(s\)|y|ies)$", "", parts["unit"].lower())
    return cast(
        tuple[Unit, int], _MULTIPLES.get(word, ({"da": "day", "night": "day"}.get(word, word), 1))
    )


def calendar(parts: Parts) -> Calendar:
    part = SEASONS.get(parts.get("season", "").lower())
    if nth := parts.get("nth", "").lower():
        letter, most = ("H", 2) if "half" in parts else ("Q", 4)
        part = f"{letter}{most if nth in ('last', 'final') else int(number(nth))}"
    month = parts.get("month", "").lower()
    return Calendar(
        year_number(parts["year"]) if "year" in parts else None,
        (int(month) if month.isdigit() else SHORT_MONTHS.index(month[:3]) + 1) if month else None,
        int(number(parts["day"])) if "day" in parts else None,
        _WEEKDAYS.index(parts["weekday"][:3].lower()) if "weekday" in parts else None,
        part,
        _step(parts["step"]) if "step" in parts else None,
        _step(parts["year_step"]) if "year_step" in parts else None,
        week="week" in parts,
    )


def holiday(parts: Parts) -> Calendar:
    month, day = HOLIDAYS[" ".join(parts["holiday"].lower().replace("’", "'").split())]
    return calendar(parts | {"month": str(month), "day": str(day)})


def yearly(parts: Parts) -> Fixed:
    own = calendar(parts)
    if own.weekday is not None:
        return Fixed("SET", f"XXXX-WXX-{own.weekday + 1}")
    numbers = (f"{part:02}" for part in (own.month, own.day) if part)
    return Fixed("SET", "-".join(["XXXX", *numbers, *filter(None, [own.part])]))


def numeric(parts: Parts) -> Numeric:
    return Numeric(int(parts["one"]), int(parts["two"]), int(parts["year"]), parts["mark"] == ".")


def length(parts: Parts) -> Length:
    unit, multiple = _unit(parts)
    plural = "count" not in parts and parts["unit"].lower().endswith("s")
    count = number(parts.get("count", "")) + 0.5 * ("and_half" in parts)
    vague = plural or "vague" in parts or "redacted" in parts
    return Length(unit, None if vague else count * multiple, "business" not in parts)


def shift(parts: Parts, from_text: bool = False) -> Form:
    own, step = length(parts), _step(parts.get("step", "this"))
    if own.count is None or own.count % 1 or not own.on_calendar:
        unknown = "XXXX-XX-XX" if from_text else "PAST_REF" if step < 0 else "FUTURE_REF"
        return Fixed("DATE", unknown)
    return Shift(own.unit, step * int(own.count), from_text)


def text_shift(parts: Parts) -> Form:
    return shift({"unit": "day"} | parts, from_text=True)


def near_day(parts: Parts) -> Shift:
    return Shift("day", _step(parts.get("step", "this")) * (1 + ("twice" in parts)))


def decade(parts: Parts) -> Fixed:
    year = int(number(parts["decade"]))
    # "The 20s" is as often this century's as the last one's.
    known = year if year > 100 else 1900 + year if year > 20 else None
    return Fixed("DATE", str(known)[:3] if known else f"XX{year // 10}")


def repeat(parts: Parts) -> Fixed:
    own = length(parts)
    return Fixed("SET", duration(own.unit, 2 if "other" in parts else own.count))


def clock_of(parts: Parts) -> str:
    """Raises ValueError for a time that doesn't exist."""
    if "day_part" in parts:
        return DAY_PARTS[parts["day_part"].lower()]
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


def fixed(value: str) -> Callable[[Parts], Form]:
    return lambda _: Fixed("DATE", value)


def own_period(parts: Parts) -> Shift:
    """ "The year" is one that the text has in view, and "the weekend" the nearest."""
    unit = _unit(parts)[0]
    return Shift(unit, 0, from_text=unit != "weekend")
