"""A table's other columns, which stay with each fact as text or as numbers."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import Literal, NamedTuple

import pyarrow as pa

from timeloom.kg.headings import spaced_words

DecimalMark = Literal[".", ","]

_MISSING = re.compile(
    r"[?–—-]*|#?n/?a|<na>|nan|null|none|\\N|unknown|undisclosed|not disclosed|tbc|tbd",
    re.IGNORECASE,
)
# Under these headings, digits are a label, and a sum of them would mean nothing.
_LABEL_HEADING = re.compile(
    r"(?i:\b(?:id|code|zip|postcode|phone|iso|isbn|ref|date|timestamp)\b)|(?:ID|Code|^DATE\w+)$"
)
_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₹]|USD|EUR|GBP|CHF|JPY|CAD|AUD|NOK|SEK|DKK|INR|CNY)"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+−]?)(?P<before>{_CURRENCY})? ?(?P<inner_sign>[-−]?)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?)(?P<exponent>[eE][-+]?\d{1,2})?"
    r" ?(?P<scale>(?i:thousand|million|billion|trillion|bn|mn|[kmb]))?"
    rf" ?(?P<after>{_CURRENCY}|%)?"
)
_POWERS = {"k": 3, "thousand": 3, "trillion": 12}
_POWERS |= dict.fromkeys(("m", "mn", "million"), 6) | dict.fromkeys(("b", "bn", "billion"), 9)
_WHOLE_PART = r"0|[1-9]\d*|[1-9]\d{0,2}(?P<gap>[%s' ])(?:\d{2,3}(?P=gap))*\d{3}"
_DIGITS = {
    ".": re.compile(rf"(?P<whole>{_WHOLE_PART % ','})?(?:\.(?P<fraction>\d+))?"),
    ",": re.compile(rf"(?P<whole>{_WHOLE_PART % '.'})?(?:,(?P<fraction>\d+))?"),
}
# Above this, a float loses digits, and a whole number is an identifier.
_LARGEST = 10**15


class _Amount(NamedTuple):
    """`values` has the number under each decimal mark with which it can be read."""

    unit: str
    values: dict[str, Decimal]


class TypedColumn(NamedTuple):
    """`note` says which unit the numbers have, or why what looks like numbers stays text."""

    values: pa.Array
    note: str | None = None


def typed_column(heading: str, cells: Sequence[str], usual_mark: DecimalMark | None) -> TypedColumn:
    """Return the cells as numbers if each is a number or is missing, and otherwise as text.

    `usual_mark` decides what 1.200 means if no other cell does. Without it, the column stays text.
    """

    def as_text(reason: str | None = None) -> TypedColumn:
        note = reason and f"The column {heading!r} is text, since {reason}."
        # Values that look the same must be the same to a filter or a grouping.
        texts = {cell: unicodedata.normalize("NFC", cell).strip() for cell in set(cells)}
        return TypedColumn(pa.array(map(texts.get, cells), pa.string()), note)

    if _LABEL_HEADING.search(spaced_words(heading)):
        return as_text()
    amounts: dict[str, _Amount] = {}
    words = []
    for cell in dict.fromkeys(cells):
        if amount := _amount(cell):
            amounts[cell] = amount
        elif not _MISSING.fullmatch(cell.strip()):
            words.append(cell)
        if len(words) > len(amounts) + 10:
            break
    if words or not amounts:
        return as_text(f"{words[0]!r} is not a number" if len(amounts) > len(words) else None)
    units = sorted({amount.unit for amount in amounts.values()} - {""})
    if len(units) > 1:
        return as_text(f"it mixes {' and '.join(units)}")
    mark = _decimal_mark(amounts.values(), usual_mark)
    if mark is None:
        example = next(cell for cell in amounts if "," in cell or "." in cell)
        return as_text(f"the decimal mark of numbers such as {example!r} is unclear")
    numbers = _number_array(cells, {cell: amount.values[mark] for cell, amount in amounts.items()})
    return TypedColumn(numbers, f"The column {heading!r} is in {units[0]}." if units else None)


def _amount(cell: str) -> _Amount | None:
    text = " ".join(unicodedata.normalize("NFKC", cell).replace("’", "'").split())
    # Accountants put a negative amount in brackets.
    if text.startswith("(") and text.endswith(")") and re.search(rf"{_CURRENCY}|\d[.,]\d", text):
        text = f"-{text[1:-1]}"
    match = _AMOUNT.fullmatch(text)
    if not match:
        return None
    unit, scale = match["before"] or match["after"] or "", (match["scale"] or "").lower()
    # Without a currency, 400m may be metres.
    if len(scale) == 1 and not unit:
        return None
    sign = "-" if match["inner_sign"] or match["sign"] in ("-", "−") else ""
    values = {}
    for mark, pattern in _DIGITS.items():
        if digits := pattern.fullmatch(match["digits"]):
            whole = re.sub(r"\D", "", digits["whole"] or "0")
            number = Decimal(f"{sign}{whole}.{digits['fraction'] or 0}{match['exponent'] or ''}")
            if abs(value := number.scaleb(_POWERS.get(scale, 0))) < _LARGEST:
                values[mark] = value
    return _Amount(unit, values) if values else None


def _decimal_mark(amounts: Collection[_Amount], usual_mark: DecimalMark | None) -> str | None:
    marks = [mark for mark in _DIGITS if all(mark in amount.values for amount in amounts)]
    if len(marks) > 1 and any(amount.values["."] != amount.values[","] for amount in amounts):
        return usual_mark
    return next(iter(marks), None)


def _number_array(cells: Sequence[str], values: Mapping[str, Decimal]) -> pa.Array:
    are_whole = all(value == value.to_integral_value() for value in values.values())
    numbers = {cell: int(value) if are_whole else float(value) for cell, value in values.items()}
    return pa.array(map(numbers.get, cells), pa.int64() if are_whole else pa.float64())
