"""How contracts word dates: "the Effective Date", "the date hereof", "the second anniversary"."""

from timeloom.time.grammar.forms import Length, Named
from timeloom.time.grammar.parser import lexicon, rule

AGREEMENT_DATE = "agreement date"

lexicon(
    None,
    {
        "the date {hereof|of this {agreement|contract|lease|amendment}"
        "|first [above] {written|set forth|stated|set out} [above|herein]"
        "|{noted|set forth|written} below|{specified|set forth} in the preamble}": Named(
            AGREEMENT_DATE
        )
    },
)


@rule(
    "the * <capitalised> [* <capitalised> [* <capitalised>]] date <capitalised>",
    "the {effective|commencement} date",
)
def defined_date(words: list[str]) -> Named:
    return Named(" ".join(words[1:]))


@rule("the {ORDINAL:years|COUNT:years} [[-] year] anniversary")
def anniversary(years: float) -> Length:
    return Length.of(years, "year")


@rule("the ORDINAL MEASURE <before_direction>")
def nth_day_from(ordinal: int, measure: Length) -> Length | None:
    """As in "the 30th day after", which is 30 days after."""
    return measure.times(ordinal) if measure.unit == "day" else None
