"""Footnote marks, which stand against a date or a name and are no part of it."""

import re

_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", ",–-()[] ")
_NUMBERS = re.compile(r"[(\[]?\d{1,3}(?:[,–-] ?\d{1,3})*[)\]]?")
_LETTER_OR_NOTE = re.compile(r"[a-z]|[ivx]{2,4}|[*†‡§]+|\[[^\]]{1,30}\]|TM|SM")
FOOTNOTE_MARK = re.compile(r"[⁰¹²³⁴-⁹†‡]+|(?<=\S)\[\d{1,3}\]|\[\^\w{1,20}\]:?|(?<=\d{4})\*+")


def superscript_text(text: str) -> str:
    """Returns plain text for a superscript.

    A note's number becomes raised digits, so that "2011¹" is still a year. Other marks are
    dropped, and an ending such as that of "4th" is kept.
    """
    mark, trailing_space = text.strip(), text[len(text.rstrip()) :]
    if _NUMBERS.fullmatch(mark):
        return mark.translate(_RAISED_DIGITS) + trailing_space
    return trailing_space if _LETTER_OR_NOTE.fullmatch(mark) else text
