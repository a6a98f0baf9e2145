"""Numbers in digits and in words. Each pattern is for `grammar.compiled`."""

import re

_ONES = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"  # noqa: SIM905
    " fifteen sixteen seventeen eighteen nineteen".split()
)
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_IRREGULAR = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
    "nine": "ninth", "twelve": "twelfth",
}  # fmt: skip
_CARDINALS = {word: n for n, word in enumerate(_ONES)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_ORDINALS = {
    _IRREGULAR.get(word, re.sub("ty$", "tie", word) + "th"): n for word, n in _CARDINALS.items()
}
_DECADES = {f"{word[:-1]}ies": _CARDINALS[word] for word in _TENS}
_VALUES = _CARDINALS | _ORDINALS | _DECADES | {"couple": 2, "dozen": 12}
_SCALES = {"hundred": 100, "thousand": 1000}

_TEN = f"(?:{'|'.join(_TENS)})"
_BELOW_100 = rf"(?:{_TEN}(?:[-\s]+(?:{'|'.join(_ONES[1:10])}))?|{'|'.join(_ONES[:0:-1])})\b"
_BELOW_1000 = rf"(?:(?:an?|{_BELOW_100})[-\s]hundred(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
CARDINAL = rf"(?:(?:a|{_BELOW_100}) thousand(?: (?:and )?{_BELOW_1000})?|{_BELOW_1000})"
ORDINAL = rf"(?:(?:{_TEN}[-\s])?(?:{'|'.join(list(_ORDINALS)[1:])})\b|\d\d?~(?:s~t|n~d|r~d|t~h)\b)"
DECADE = f"(?:{'|'.join(_DECADES)})"
YEAR_IN_WORDS = (
    rf"(?:(?:one|two) thousand(?:,? (?:and )?{_BELOW_1000})?"
    rf"|(?:seventeen|eighteen|nineteen) hundred(?: (?:and )?{_BELOW_100})?"
    rf"|(?:seventeen|eighteen|nineteen|twenty)[-\s](?:oh[-\s]|(?={_TEN}|ten|eleven|twelve|\w+teen))"
    rf"{_BELOW_100})"
)


def number(text: str) -> float:
    """ "thirty (30)", "2 1/2", "twenty-first", "a couple of". "A" and "the" are one."""
    text = text.lower()
    half = 0.5 * bool(re.search(r"half|1/2|½", text))
    if digits := re.search(r"\d[\d,]*(?:\.\d+)?", text.replace("1/2", "")):
        return float(digits[0].replace(",", "")) + half
    total = current = 0
    for word in re.findall("[a-z]+", text.partition("half")[0].removesuffix("one-")):
        if word == "thousand":
            total, current = (current or 1) * _SCALES[word], 0
        elif word in _SCALES:
            current = (current or 1) * _SCALES[word]
        else:
            current += _VALUES.get(word, 0)
    return total + current + half or 1


def year_number(text: str) -> int:
    """ "nineteen ninety-six" is two numbers, and "two thousand and five" one."""
    if re.search(r"(?i)\d|hundred|thousand", text):
        return int(number(text))
    century, rest = re.split(r"[-\s]+", text, maxsplit=1)
    return int(100 * number(century) + number(rest))
