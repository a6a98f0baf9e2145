"""Footnote marks, which stand against a date or a name and are no part of it."""

import re

_RAISED_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", ",–-()[] ")
_NUMBERS = re.compile(r"[(\[]?\d{1,3}(?:[,–-] ?\d{1,3})*[)\]]?")
_LETTER_OR_NOTE = re.compile(r"[a-z]|[ivx]{2,4}|[*†‡§]+|\[[^\]]{1,30}\]|TM|SM")
MARK = re.compile(r"[⁰¹²³⁴-⁹†‡]+|(?<=\S)\[\d{1,3}\]|\[\^\w{1,20}\]:?|(?<=\d{4})\*+")


def raised(text: str) -> str:
    """Plain text for a superscript: 2011¹ keeps its mark apart, and 4th its ending."""
    if _NUMBERS.fullmatch(text.strip()):
        return text.strip().translate(_RAISED_DIGITS) + text[len(text.rstrip()) :]
    return text[len(text.rstrip()) :] if _LETTER_OR_NOTE.fullmatch(text.strip()) else text
