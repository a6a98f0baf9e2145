"""Years, decades and centuries: "1998", "'98", "44 BC", "nineteen ninety-six", "the 1990s"."""

from dataclasses import replace

from timeloom.time.grammar.forms import Year
from timeloom.time.grammar.parser import lexicon, rule
from timeloom.time.grammar.rules.numbers import TENS

USUAL_YEARS = range(1000, 2200)

lexicon("BC", {"bc|bce|b.c [.]|b.c.e [.]": True})
lexicon("AD", {"{ad|ce} <capitalised>|a.d [.]|c.e [.]": True})
lexicon("DECADE_NAME", {f"{word[:-1]}ies": number for word, number in TENS.items()})


@rule("DIGITS <unmeasured>", makes="YEAR_NUMBER")
def four_digits(digits: str) -> Year | None:
    return Year(int(digits)) if len(digits) == 4 and int(digits) in USUAL_YEARS else None


@rule("DIGITS <ends>", makes="YEAR_NUMBER")
def unusual_year(digits: str) -> Year | None:
    """Such a number is more often an amount, so no noun may follow it."""
    return Year(int(digits)) if len(digits) in (3, 4) and not digits.startswith("0") else None


@rule("' <joined> DIGITS", makes="YEAR_NUMBER")
@rule("DIGITS", makes="SHORT_YEAR")
def two_digits(digits: str) -> Year | None:
    return Year(int(digits), short=True) if len(digits) == 2 else None


@rule("CARDINAL <unmeasured>", makes="YEAR_NUMBER")
def counted_out(cardinal: int) -> Year | None:
    """As in "two thousand and five" and "nineteen hundred and six"."""
    return Year(cardinal) if cardinal in USUAL_YEARS[1:] else None


@rule("BELOW_HUNDRED:century [-] [{oh|o} [-]] BELOW_HUNDRED:rest", makes="YEAR_NUMBER")
def in_two_halves(century: int, rest: int, words: list[str]) -> Year | None:
    """As in "nineteen ninety-six" and "twenty oh five"."""
    says_oh = "oh" in words or "o" in words
    return Year(100 * century + rest) if 13 <= century <= 20 and says_oh == (rest < 10) else None


@rule("NUMBER BC:_era", makes="YEAR_NUMBER")
def before_christ(number: float, _era: bool) -> Year | None:
    return Year(1 - int(number), has_era=True) if number >= 1 and not number % 1 else None


@rule("DIGITS AD:_era", "AD:_era [,] DIGITS", makes="YEAR_NUMBER")
def anno_domini(digits: str, _era: bool) -> Year | None:
    return Year(int(digits), has_era=True) if len(digits) <= 4 and int(digits) else None


@rule(
    "YEAR_NUMBER",
    "[the] [calendar] year [of] YEAR_NUMBER",
    "the year of our lord [,] YEAR_NUMBER",
    "the YEAR_NUMBER calendar year",
    "{calendar|cy} YEAR_NUMBER",
)
def year(year_number: Year) -> Year:
    return year_number


@rule("the year DIGITS")
def early_year(digits: str) -> Year | None:
    return Year(int(digits)) if len(digits) == 3 else None


@rule(
    "[the] {fiscal|financial|academic|tax|school} year YEAR_NUMBER",
    "[the] YEAR_NUMBER {fiscal|financial|academic|tax|school} year",
    "{fiscal|fy} [-] YEAR_NUMBER",
    "{fiscal|fy} [-] SHORT_YEAR:year_number",
)
def fiscal_year(year_number: Year) -> Year:
    return replace(year_number, fiscal=True)


@rule("[the] ['] DIGITS ['] <joined> s [BC:bc|AD:_era]")
def decade(digits: str, bc: bool = False, _era: bool = False) -> Year | None:
    if not digits.endswith("0") or not 2 <= len(digits) <= 4:
        return None
    if bc:
        return Year(1 - int(digits) - 5, "decade", has_era=True)
    # "The 1800s" is a century, but "the 2000s" has come to mean ten years.
    is_century = len(digits) > 2 and digits.endswith("00") and digits != "2000"
    return Year(int(digits), "century" if is_century else "decade", short=len(digits) == 2)


@rule("[the] [BELOW_HUNDRED:century [-]] DECADE_NAME")
def decade_in_words(decade_name: int, century: int = 0) -> Year | None:
    if 0 < century < 13:
        return None
    return Year(100 * century + decade_name, "decade", short=not century)


@rule("[the] ORDINAL [-] {century|centuries} [BC:bc|AD:_era]")
def century(ordinal: int, bc: bool = False, _era: bool = False) -> Year | None:
    return Year.century(ordinal, bc) if ordinal < 100 else None
