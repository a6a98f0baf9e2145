"""Telling a text that isn't English, in which our models would find nonsense."""

import functools
import re
from typing import Any

_SAMPLE_CHARACTERS = 20_000
_FEWEST_WORDS = 6
_SHORTEST_PARAGRAPH = 100
_MOST_ENGLISH = 0.01
# No other language that is written in Latin letters uses these much.
_ENGLISH_WORDS = {"the", "and", "with", "that", "from", "this", "which", "they", "were", "have"}
_ENGLISH_SHARE = 0.04
_WORD = re.compile(r"[^\W\d_]+")
# Chinese, Japanese and Thai have no spaces, and about two letters make a word.
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,2}")


def foreign_language(text: str) -> str | None:
    """Its ISO 639 code. A text that is too short to judge, or partly English, is English."""
    sample = " ".join(word for word in text[:_SAMPLE_CHARACTERS].split() if not _is_address(word))
    # Names and letters s p a c e d out say nothing of the language around them.
    words = _WORD.findall(sample.lower() if sample.isupper() else sample)
    words = [word for word in words if len(word) > 1 and not word[0].isupper()]
    # Nor does the "de la" or "van den" within a name.
    telling = sum(len(word) > 3 or not word.isascii() for word in words)
    unspaced = len(_UNSPACED.findall(sample))
    if min(len(words), 2 * telling) + unspaced < _FEWEST_WORDS:
        return None
    if sum(word in _ENGLISH_WORDS for word in words) >= _ENGLISH_SHARE * len(words):
        return None
    rankings = [dict(_identifier().rank(own)) for own in (" ".join(words), sample.lower())]
    # Spanish may be taken for Galician, so what counts is how unlikely English is.
    if any(ranking["en"] > _MOST_ENGLISH * max(ranking.values()) for ranking in rankings):
        return None
    language = str(max(rankings[1], key=rankings[1].__getitem__))
    # The identifier's name for code, numbers and other text in no language.
    return None if language == "zxx" else language


def foreign_paragraphs(text: str) -> list[tuple[int, int]]:
    """Those of a text that is otherwise English, such as a contract in two languages."""
    paragraphs = re.finditer(r"\S.*(?:\n[^\S\n]*\S.*)*", text)
    long_ones = (own for own in paragraphs if len(own[0]) >= _SHORTEST_PARAGRAPH)
    return [paragraph.span() for paragraph in long_ones if foreign_language(paragraph[0])]


def _is_address(word: str) -> bool:
    return "@" in word or "://" in word


@functools.cache
def _identifier() -> Any:
    """It takes most of a second to load, and plain English never gets this far."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
