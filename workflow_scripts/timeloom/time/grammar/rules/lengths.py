"""Lengths of time: "six years", "two (2) years and six (6) months", "the past few weeks"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Amount, Edge, Length, Unit
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.units import is_shorter

_SPELLINGS: dict[Unit, tuple[str, str]] = {
    "second": ("second|sec", "seconds|secs"),
    "minute": ("minute|min", "minutes|mins"),
    "hour": ("hour|hr", "hours|hrs"),
    "day": ("day", "days"),
    "weekend": ("weekend|wknd", "weekends"),
    "week": ("week|wk", "weeks|wks"),
    "month": ("month|mth", "months|mos|mths"),
    "quarter": ("quarter|qtr", "quarters|qtrs"),
    "year": ("year|yr", "years|yrs"),
    "decade": ("decade", "decades"),
    "century": ("century", "centuries"),
}
# A UNIT is singular and UNITS plural. A MEASURE is either, and means the length of one.
for _unit, (_singular, _plural) in _SPELLINGS.items():
    lexicon("UNIT", {_singular: _unit})
    lexicon("UNITS", {_plural: _unit})
    lexicon("MEASURE", {f"{{{_singular}}} [(s)]|{_plural}": Length.of(1, _unit)})
    if not is_shorter(_unit, "day"):
        lexicon("CALENDAR_UNIT", {_singular: _unit})
lexicon(
    "MEASURE",
    {
        "night|nights": Length.of(1, "day"),
        "fortnight|fortnights": Length.of(2, "week"),
        "millennium|millennia": Length.of(1000, "year"),
        "summers|winters": replace(Length.of(1, "year"), countable=False),
        "weekdays|workdays": replace(Length.of(1, "day"), countable=False),
    },
)
lexicon("WHICH", {"first|opening": "start", "last|final|closing": "end"})
lexicon("WHICH", {"past|next|previous|coming|latest|following|preceding": ""})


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
def counted(measure: Length, words: list[str], count: float = 1) -> Length | None:
    # In "the 1988 quarter", the number is a year.
    if count >= 1000 and words[0].isdigit() and "-" not in words and not words[-1].endswith("s"):
        return None
    return measure.times(count)


@rule("[the] WHICH COUNT [-] MEASURE")
def placed(which: Edge, count: float, measure: Length) -> Length:
    """TimeML takes "the past three years" for a length, wherever it lies."""
    return replace(measure.times(count), edge=which)


@rule(
    "SOME:_some [-] MEASURE",
    "[the] WHICH:_which {SOME:_some|COUNT:_least {to|or|-} COUNT:_most} MEASURE",
    "{a|an|one} MEASURE or {two|three}",
)
def loosely_counted(measure: Length, **_counts: object) -> Length:
    return Length.of(None, measure.unit)


@rule("[recent|[the] {coming|upcoming}|[the] WHICH:_which] UNITS")
def plural(units: Unit, _which: Edge = "") -> Length:
    return Length.of(None, units)


@rule(
    "the {past|last|first|final|latest} [full|calendar|fiscal] UNIT",
    "{past|all} UNIT",
    "UNIT [-] long",
)
@rule("UNIT", makes="EXPRESSION")
def one_unit(unit: Unit) -> Length:
    return Length.of(1, unit)


@rule("LENGTH [-] and [-] FRACTION")
def and_a_fraction(length: Length, fraction: float) -> Length | None:
    """As in "a year and a half"."""
    *larger, (count, unit) = length.amounts
    if count is None or count % 1:
        return None
    return replace(length, amounts=(*larger, Amount(count + fraction, unit)))


@rule("LENGTH [,] [and|plus|&] LENGTH:rest")
def added(length: Length, rest: Length) -> Length | None:
    amounts = length.amounts + rest.amounts
    if rest.mod or rest.edge or not is_shorter(rest.amounts[0].unit, length.unit):
        return None
    if any(count is None for count, _ in amounts) or (length.amounts[-1].number or 0) % 1:
        return None
    return replace(length, amounts=amounts, countable=length.countable and rest.countable)
