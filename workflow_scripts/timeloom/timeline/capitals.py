"""Giving a text in capitals its ordinary case, which is what the models learnt from."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import groupby
from typing import Any

from timeloom.time.spelling import MONTHS

# Five words or more. Fewer are more often a name, a dateline or an abbreviation.
_SHOUTED = re.compile(r"(?<![^\W\d_])(?:[^\W\da-z_]++(?![^\W\d_])[\W\d_]{0,40}+){5,}")
_WORD = re.compile(r"[^\W\d_]+")
_MONTHS = {month.lower() for month in MONTHS} | {month[:3].lower() for month in MONTHS}
_BEFORE_A_MONTH = re.compile(r"(?i)(?:\d|\b(?:in|of|last|next|since|until|on|early|late))\W*$")
_OF_TIME = re.compile(r"(?i)\w*day|tomorrow|tonight|" + "|".join(_MONTHS))
_IN_A_NAME = ("NN", "NNS", "NNP", "NNPS")


def in_ordinary_case(text: str, ranks: Mapping[str, int], tag: Callable[[str], Any]) -> str:
    """Every offset stays. `ranks` is the encoder's vocabulary, in which commoner pieces come first.

    `tag` gives spaCy's tokens.
    """
    passages = [match for match in _SHOUTED.finditer(text) if match[0].isupper()]
    if not passages:
        return text
    # Only a word within a sentence shows its own case.
    usual = Counter(re.findall(r"(?<=[a-z,] )[^\W\d_]+", _SHOUTED.sub(".", text)))
    pieces, position = [], 0
    for passage in passages:
        cased = _WORD.sub(lambda word: _usual_case(word, usual, ranks), passage[0])
        pieces.append(text[position : passage.start()])
        # spaCy holds much memory for each word, so it gets a long text in parts.
        parts = re.findall(r"(?s).{1,5000}(?:\.\s|\Z)|.{1,5000}", cased)
        pieces += [_with_whole_names(part, tag(part)) for part in parts]
        position = passage.end()
    return "".join([*pieces, text[position:]])


def _usual_case(word: re.Match[str], usual: Counter[str], ranks: Mapping[str, int]) -> str:
    before, after = (
        word.string[max(0, word.start() - 12) : word.start()],
        word.string[word.end() : word.end() + 3],
    )
    forms = [word[0].lower(), word[0].capitalize(), word[0]]
    if len(forms[0]) != len(word[0]) or len(forms[1]) != len(word[0]):
        return word[0]
    if re.search(r"(?:\d|\w['’])$", before):
        return forms[0]
    if forms[0] in _MONTHS and (_BEFORE_A_MONTH.search(before) or re.match(r"\W+\d", after)):
        return forms[1]
    if len(word[0]) == 1 and (word[0] != "A" or after.startswith(".")):
        return word[0]
    if known := [form for form in forms if usual[form]]:
        return max(known, key=usual.__getitem__)
    # A word that the vocabulary lacks is rare, and so most often a name.
    listed = [form for form in forms if f"Ġ{form}" in ranks]
    return min(listed, key=lambda form: ranks[f"Ġ{form}"], default=forms[1])


def _with_whole_names(text: str, tokens: Any) -> str:
    """A sentence opens with a capital. So does each noun of "Borealis labs" or "quill partners"."""
    opening = {token.idx for token in tokens if token.is_sent_start}
    opening |= {match.end() for match in re.finditer(r"\n\s*\n\W*", text)}
    for is_noun, same in groupby(tokens, lambda token: token.tag_ in _IN_A_NAME):
        nouns = [token for token in same if not _OF_TIME.fullmatch(token.text)] if is_noun else []
        if len(nouns) < 2:
            continue
        before = tokens[nouns[0].i - 1].tag_ if nouns[0].i else ""
        is_bare = before not in ("DT", "PRP$", "POS", "JJ", "CD")
        if is_bare or any(token.text[0].isupper() for token in nouns):
            opening |= {token.idx for token in nouns}
    return "".join(
        letter.upper() if place in opening and len(letter.upper()) == 1 else letter
        for place, letter in enumerate(text)
    )
