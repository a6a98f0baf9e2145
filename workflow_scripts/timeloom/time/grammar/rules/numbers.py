"""Numbers: "twenty-one", "1,500", "two and a half", "thirty (30)", "21st", "a few"."""

from timeloom.time.grammar.parser import lexicon, rule, shape

_ONES = {
    "one": "first", "two": "second", "three": "third", "four": "fourth", "five": "fifth",
    "six": "sixth", "seven": "seventh", "eight": "eighth", "nine": "ninth", "ten": "tenth",
    "eleven": "eleventh", "twelve": "twelfth", "thirteen": "thirteenth", "fourteen": "fourteenth",
    "fifteen": "fifteenth", "sixteen": "sixteenth", "seventeen": "seventeenth",
    "eighteen": "eighteenth", "nineteen": "nineteenth",
}  # fmt: skip
TENS = {
    "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
}  # fmt: skip

lexicon("TENS", TENS)
lexicon("BELOW_HUNDRED", {word: number for number, word in enumerate(_ONES, 1)} | TENS)
lexicon("ORDINAL", {word: number for number, word in enumerate(_ONES.values(), 1)})
lexicon("ORDINAL", {f"{word[:-1]}ieth": number for word, number in TENS.items()})
lexicon("ORDINAL", {"[one] hundredth": 100})
lexicon("SCALE", {"thousand": 10**3, "million": 10**6, "billion": 10**9})
lexicon(
    "FRACTION",
    {
        "[a|one] [-] half|1/2|½": 0.5,
        "{a|one} [-] quarter|1/4|¼": 0.25,
        "three [-] quarters|3/4|¾": 0.75,
    },
)
lexicon("COUNT", {"[a] couple [of]": 2, "a dozen": 12, "half a dozen": 6})
lexicon("COUNT", {"half {a|an}|[a|one] [-] half|1/2|½": 0.5})
lexicon(
    "SOME",
    {
        "[a] few|several|many|some|numerous|a number of": True,
        "{tens|dozens|hundreds|thousands|millions} of": True,
    },
)


@shape(r"(\d{1,9})", makes="DIGITS")
def digits(written: str) -> str:
    """The digits stay text, since their number and a leading zero tell a year from a day."""
    return written


@shape(r"(\d{1,3}(?:,\d\d\d){1,3}|\d{1,9}(?:\.\d{1,9})?)", makes="NUMBER")
def number_in_digits(written: str) -> float:
    return float(written.replace(",", ""))


@rule("TENS [-] BELOW_HUNDRED:ones", makes="BELOW_HUNDRED")
@rule("TENS [-] ORDINAL:ones", makes="ORDINAL")
def tens_and_ones(tens: int, ones: int) -> int | None:
    return tens + ones if ones < 10 else None


@rule("{a|BELOW_HUNDRED:count} [-] hundred [[and|-] BELOW_HUNDRED:rest]", makes="CARDINAL")
@rule("{a|BELOW_HUNDRED:count} [-] hundred [and|-] ORDINAL:rest", makes="ORDINAL")
def hundreds(count: int = 1, rest: int = 0) -> int:
    return 100 * count + rest


@rule("{a|BELOW_HUNDRED:count} thousand [[,] [and] CARDINAL:rest]", makes="CARDINAL")
def thousands(count: int = 1, rest: int = 0) -> int | None:
    return 1000 * count + rest if rest < 1000 else None


@rule("BELOW_HUNDRED:number", makes="CARDINAL")
@rule("CARDINAL:number", makes="NUMBER")
@rule("NUMBER", "( NUMBER )", makes="COUNT")
def same_number(number: float) -> float:
    return number


@rule("FRACTION of {a|an}", makes="COUNT")
def fraction_of_one(fraction: float) -> float:
    return fraction


@rule("NUMBER SCALE", makes="COUNT")
def scaled(number: float, scale: int) -> float | None:
    return number * scale if number < 1000 else None


@rule("NUMBER [-] [and] [-] FRACTION", makes="NUMBER")
def with_fraction(number: float, fraction: float) -> float | None:
    return None if number % 1 else number + fraction


@rule("NUMBER ( NUMBER:again )", makes="COUNT")
@rule("ORDINAL:number ( {ORDINAL:again|NUMBER:again} )", makes="ORDINAL")
def said_twice(number: float, again: float) -> float | None:
    return number if number == again else None


@rule("NUMBER ( NUMBER:again )", makes="SOME")
def contradicted(number: float, again: float) -> bool | None:
    """Nobody knows how many "thirty (60)" is."""
    return True if number != again else None


@rule("DIGITS {st|nd|rd|th}", "DIGITS {s t|n d|r d|t h}", makes="ORDINAL")
def ordinal_in_digits(digits: str) -> int | None:
    """Text from a PDF may have a space inside the raised ending, as in "18t h"."""
    return int(digits) or None


@shape(r"[\[{].*|\*+|_+", makes="REDACTED")
@rule("REDACTED:_blank [( REDACTED:_again )]", makes="SOME")
def redacted(_blank: bool = True, _again: bool = True) -> bool:
    return True
