"""Lengths of time: "six years", "two (2) years and six (6) months", "the past few weeks"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Amount, Length, Unit
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.units import is_shorter

_UNITS: dict[Unit, tuple[str, str]] = {
    "second": ("second|sec", "seconds|secs"),
    "minute": ("minute|min", "minutes|mins"),
    "hour": ("hour|hr", "hours|hrs"),
    "day": ("day|night", "days|nights"),
    "weekend": ("weekend", "weekends"),
    "week": ("week|wk", "weeks|wks"),
    "month": ("month", "months|mos|mths"),
    "quarter": ("quarter", "quarters"),
    "year": ("year|yr", "years|yrs"),
    "decade": ("decade", "decades"),
    "century": ("century", "centuries"),
}
for _unit, (_singular, _plural) in _UNITS.items():
    lexicon("UNIT", {_singular: _unit})
    lexicon("UNITS", {_plural: _unit, f"{{{_singular}}} (s)": _unit})
    lexicon("MEASURE", {f"{{{_singular}}} [(s)]|{_plural}": Length.of(1, _unit)})
lexicon(
    "MEASURE",
    {
        "fortnight|fortnights": Length.of(2, "week"),
        "millennium|millennia": Length.of(1000, "year"),
        "summers|winters": replace(Length.of(1, "year"), countable=False),
        "weekdays|workdays": replace(Length.of(1, "day"), countable=False),
    },
)
lexicon("WHICH", {"past|last|next|first|previous|coming|final|latest|following|preceding": True})


@rule(
    "{full|whole|entire|consecutive|straight|successive|calendar|more|additional|further|extra"
    "|long|short} [-] MEASURE",
    makes="MEASURE",
)
def described(measure: Length) -> Length:
    return measure


@rule(
    "{business|working|work|trading|banking|school|court|contract|lease|fiscal} [-] MEASURE",
    makes="MEASURE",
)
def off_the_calendar(measure: Length) -> Length:
    return replace(measure, countable=False)


@rule("COUNT [-] MEASURE", "{a|an|another|a single} MEASURE")
def counted(measure: Length, count: float = 1) -> Length:
    [(size, unit)] = measure.amounts
    return replace(measure, amounts=(Amount(count * (size or 1), unit),))


@rule("SOME:_some [-] MEASURE")
def uncounted(_some: bool, measure: Length) -> Length:
    return Length.of(None, measure.unit)


@rule("[recent|coming|upcoming] UNITS", "the {coming|upcoming} UNITS", "[the] WHICH:_which UNITS")
def bare_plural(units: Unit, _which: bool = True) -> Length:
    return Length.of(None, units)


@rule("a quarter of an hour")
def quarter_hour() -> Length:
    return Length.of(15, "minute")


@rule("LENGTH [-] and [-] a [-] {half|quarter}")
def and_a_fraction(length: Length, words: list[str]) -> Length | None:
    *larger, (count, unit) = length.amounts
    if count is None or count % 1:
        return None
    fraction = 0.5 if words[-1] == "half" else 0.25
    return replace(length, amounts=(*larger, Amount(count + fraction, unit)))


@rule("LENGTH [,] [and|plus|&] LENGTH:rest")
def added(length: Length, rest: Length) -> Length | None:
    amounts = length.amounts + rest.amounts
    if rest.mod or not is_shorter(rest.amounts[0].unit, length.unit):
        return None
    if any(amount.count is None for amount in amounts):
        return None
    return replace(length, amounts=amounts, countable=length.countable and rest.countable)


@rule("[the] WHICH:_which COUNT [-] MEASURE")
def placed(_which: bool, count: float, measure: Length) -> Length:
    """TimeML takes "the past three years" for a length, wherever it lies."""
    return counted(measure, count)


@rule(
    "[the] WHICH:_which {SOME:_some|COUNT:_least {to|or|-} COUNT:_most} MEASURE",
    "{a|an|one} MEASURE or {two|three}",
)
def loosely_counted(measure: Length, **_counts: object) -> Length:
    return Length.of(None, measure.unit)


@rule("the {past|last|first|final|latest} [full|calendar|fiscal] UNIT", "past UNIT", "UNIT [-] long")
@rule("UNIT", makes="EXPRESSION")
def one_unit(unit: Unit) -> Length:
    return Length.of(1, unit)
