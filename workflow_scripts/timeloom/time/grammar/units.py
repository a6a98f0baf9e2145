"""The units of time, and how they convert into each other."""

from dataclasses import replace

from timeloom.time.grammar.forms import Amount, Form, Length, Shift, Unit

# About how many days each has, for comparing them.
USUAL_DAYS: dict[Unit, float] = {
    "second": 1 / 86_400, "minute": 1 / 1440, "hour": 1 / 24, "day": 1, "weekend": 2, "week": 7,
    "month": 31, "quarter": 92, "season": 92, "half": 184, "year": 366, "decade": 3653,
    "century": 36_525,
}  # fmt: skip
MONTHS_IN: dict[Unit, int] = {
    "month": 1, "quarter": 3, "half": 6, "year": 12, "decade": 120, "century": 1200,
}  # fmt: skip
_YEARS_IN: dict[Unit, int] = {"decade": 10, "century": 100}
# The unit in which a fraction of each is counted. Months have no exact number of days.
_FRACTIONS: dict[Unit, Amount] = {
    "year": Amount(12, "month"),
    "day": Amount(24, "hour"),
    "hour": Amount(60, "minute"),
    "minute": Amount(60, "second"),
}


def is_shorter(unit: Unit | None, other: Unit | None) -> bool:
    """False if either is no unit."""
    return bool(unit and other and USUAL_DAYS[unit] < USUAL_DAYS[other])


def plain_amounts(length: Length) -> list[Amount]:
    """The length with decades and centuries in years, and a last fraction in a smaller unit."""
    amounts = [
        Amount(count and count * _YEARS_IN[unit], "year")
        if unit in _YEARS_IN
        else Amount(count, unit)
        for count, unit in length.amounts
    ]
    count, unit = amounts[-1]
    if count and count % 1 and unit in _FRACTIONS:
        ratio, smaller = _FRACTIONS[unit]
        whole = [Amount(int(count), unit)] if count > 1 else []
        amounts[-1:] = [*whole, Amount(round(count % 1 * (ratio or 1), 2), smaller)]
    return amounts


def finest_unit(length: Length) -> Unit:
    """How exactly a length places a date: "a decade ago" to the year, "1.5 years ago" the month."""
    return plain_amounts(length)[-1].unit


def counted_from(base: Form, length: Length, sign: int) -> Shift:
    """The date that lies `length` after `base`, or before it. It is as exact as the length."""
    return Shift(replace(length, mod=None), sign, finest_unit(length), base=base, mod=length.mod)
