"""Which of the user's other columns a question's words mean."""

import re
from collections.abc import Iterable

from timeloom.ask.words import content_roots, tokens_of
from timeloom.kg.facts import other_columns
from timeloom.kg.index import FactIndex

SCALES = {
    "k": 1e3, "thousand": 1e3, "m": 1e6, "mn": 1e6, "million": 1e6, "b": 1e9, "bn": 1e9,
    "billion": 1e9,
}  # fmt: skip

# The words that questions use for a column, and the headings that it may have, likeliest first.
_MONEY = "amount price value cost fee sum usd eur gbp dollars"
_PLACES = "location place venue city town village site"
_REGIONS = "region province admin1 state district area"
_SYNONYMS = [
    (re.compile(rf"\b(?:{words})\b"), headings.split())
    for words, headings in [
        (
            "(?:death toll|deaths?|fatalities|died?|kill(?:ed)?|dead(?:liest|ly)?|bloodiest"
            "|lethal)",
            "fatalities deaths killed dead",
        ),
        (
            "(?:pa(?:y|id)|spen[dt]|spending|cost(?:liest|ly)?|price|priciest|worth|value|amount"
            "|money"
            "|expensive|valuable|cheapest|dollars|euros|pounds)",
            _MONEY,
        ),
        ("(?:where|locations?|places?|cit(?:y|ies)|towns?|villages?)", _PLACES),
        ("(?:where|regions?|provinces?|states?|districts?|areas?)", _REGIONS),
        ("(?:where|countr(?:y|ies)|nationalit(?:y|ies))", "country nationality citizenship"),
        (
            "(?:people|employees|workers|staff|jobs)",
            "people employees workers staff jobs headcount",
        ),
    ]
]


class Columns:
    def __init__(self, facts: FactIndex, extracted: bool) -> None:
        self.types = {} if extracted else other_columns(facts.table)
        self._words = {
            heading: [token.word for token in tokens_of(_spaced(heading)) if token.word != ","]
            for heading in self.types
        }
        self.roots = content_roots(" ".join(" ".join(words) for words in self._words.values()))
        for rule, likely in _SYNONYMS[:2]:
            if self._first_of(likely, list(self.types)):
                self.roots |= content_roots(" ".join(re.findall("[a-z]{4,}", rule.pattern)))

    def find(self, text: str, kind: str | None = None) -> tuple[str, str] | None:
        """Return a column that the text names, and the text without the words that name it."""
        headings = [name for name, own in self.types.items() if kind in (None, own)]
        if not headings:
            return None
        words = text.split()
        for heading in sorted(headings, key=lambda heading: -len(self._words[heading])):
            roots = content_roots(" ".join(self._words[heading]))
            if roots and roots <= content_roots(text):
                return heading, " ".join(word for word in words if not content_roots(word) & roots)
        for rule, likely in _SYNONYMS:
            if rule.search(text) and (likeliest := self._first_of(likely, headings)):
                return likeliest, " ".join(rule.sub("", text).split())
        return None

    def amounts(self) -> str | None:
        """Return the column that "how much" asks for: one of money, or the only one of numbers."""
        numbers = [name for name, kind in self.types.items() if kind == "number"]
        priced = (name for name in numbers if re.search("[$€£]", name))
        only = numbers[0] if len(numbers) == 1 else None
        return self._first_of(_MONEY.split(), numbers) or next(priced, only)

    def _first_of(self, words: Iterable[str], headings: list[str]) -> str | None:
        found = (
            heading
            for word in words
            for heading in sorted(headings, key=len)
            if word in self._words[heading]
        )
        return next(found, None)


def scale_of(heading: str) -> float:
    """Return 1e6 for a column such as "Amount ($m)"."""
    units = (word.removesuffix("s") for word in re.findall("[a-z]+", heading.lower())[1:])
    return next((SCALES[unit] for unit in units if unit in SCALES), 1)


def _spaced(heading: str) -> str:
    return re.sub(r"\(.*\)|_|(?<=[a-z])(?=[A-Z])", " ", heading)
