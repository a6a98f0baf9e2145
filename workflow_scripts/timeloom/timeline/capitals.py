"""Restoring the ordinary case of a text in capitals, since the models were trained on such case."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from timeloom.time.spelling import MONTHS

# Five words or more in capitals. Fewer are more often a name, a dateline or an abbreviation.
_ALL_CAPITALS = re.compile(r"(?<![^\W\d_])(?:[^\W\da-z_]++(?![^\W\d_])[\W\d_]{0,40}+){5,}")
_WORD = re.compile(r"[^\W\d_]+")
_MONTHS = {month.lower() for month in MONTHS} | {month[:3].lower() for month in MONTHS}
_BEFORE_A_MONTH = re.compile(r"(?i)(?:\d|\b(?:in|of|last|next|since|until|on|early|late))\W*$")
_TIME_WORD = re.compile(r"(?i)\w*day|tomorrow|tonight|" + "|".join(_MONTHS))
_NOUN_TAGS = ("NN", "NNS", "NNP", "NNPS")


def in_ordinary_case(text: str, cases: Mapping[str, str], tag: Callable[[str], Any]) -> str:
    """Recases each long run of capitals, and keeps every offset.

    `cases` has the commonest form of words in lower case. `tag` returns spaCy's tokens for a text.
    """
    passages = [match for match in _ALL_CAPITALS.finditer(text) if match[0].isupper()]
    if not passages:
        return text
    # Only a word within a sentence shows its own case.
    counts = Counter(re.findall(r"(?<=[a-z,] )[^\W\d_]+", _ALL_CAPITALS.sub(".", text)))
    pieces, position = [], 0
    for passage in passages:
        cased = _WORD.sub(lambda word: _usual_case(word, counts, cases), passage[0])
        pieces.append(text[position : passage.start()])
        # spaCy holds much memory for each word, so it gets a long text in parts.
        parts = re.findall(r"(?s).{1,5000}(?:\.\s|\Z)|.{1,5000}", cased)
        pieces += [_with_whole_names(part, tag(part)) for part in parts]
        position = passage.end()
    return "".join([*pieces, text[position:]])


def _usual_case(match: re.Match[str], counts: Counter[str], cases: Mapping[str, str]) -> str:
    """Returns a word in the case that the rest of the text uses, or else in its commonest case."""
    word = match[0]
    before = match.string[max(0, match.start() - 12) : match.start()]
    after = match.string[match.end() : match.end() + 3]
    lower, capitalised = word.lower(), word.capitalize()
    if len(lower) != len(word) or len(capitalised) != len(word):
        return word
    # An ending, as in "4TH" or "HELIX'S".
    if re.search(r"(?:\d|\w['’])$", before):
        return lower
    if lower in _MONTHS and (_BEFORE_A_MONTH.search(before) or re.match(r"\W+\d", after)):
        return capitalised
    is_initial = len(word) == 1 and (word != "A" or after.startswith("."))
    if is_initial:
        return word
    forms = [lower, capitalised, word]
    if in_text := [form for form in forms if counts[form]]:
        return max(in_text, key=lambda form: counts[form])
    # A word that isn't listed is a name, or is rare and so most often a name.
    return cases.get(lower, capitalised)


def commonest_cases(ranks: Mapping[str, int]) -> list[str]:
    """Returns each word of a vocabulary in its commonest case, unless that is capitalised.

    In roberta's vocabulary commoner pieces come first, and "Ġ" marks the start of a word.
    """
    commonest: dict[str, str] = {}
    for piece in sorted(ranks, key=ranks.__getitem__):
        form = piece.removeprefix("Ġ")
        is_word = form != piece and form.isascii() and form.isalpha()
        if is_word and form in (form.lower(), form.capitalize(), form.upper()):
            commonest.setdefault(form.lower(), form)
    return sorted(form for form in commonest.values() if not form.istitle())


def _with_whole_names(text: str, tokens: Any) -> str:
    """Capitalises each sentence's first word, and each noun of a name such as "Borealis labs"."""
    capitals = {token.idx for token in tokens if token.is_sent_start}
    capitals |= {match.end() for match in re.finditer(r"\n\s*\n\W*", text)}
    for is_noun, neighbours in groupby(tokens, lambda token: token.tag_ in _NOUN_TAGS):
        nouns = (
            [token for token in neighbours if not _TIME_WORD.fullmatch(token.text)]
            if is_noun
            else []
        )
        if len(nouns) < 2:
            continue
        tag_before = tokens[nouns[0].i - 1].tag_ if nouns[0].i else ""
        lacks_determiner = tag_before not in ("DT", "PRP$", "POS", "JJ", "CD")
        if lacks_determiner or any(token.text[0].isupper() for token in nouns):
            capitals |= {token.idx for token in nouns}
    return "".join(
        letter.upper() if offset in capitals and len(letter.upper()) == 1 else letter
        for offset, letter in enumerate(text)
    )
