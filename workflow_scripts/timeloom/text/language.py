"""Detecting text that isn't English, in which the models would find nonsense."""

import functools
import re
from typing import Any

_SAMPLE_CHARACTERS = 20_000
_FEWEST_WORDS = 6
_SHORTEST_PARAGRAPH = 100
# A text is foreign only if English is at most this likely, compared with the likeliest language.
_HIGHEST_ENGLISH_ODDS = 0.01
# No other language that is written in Latin letters uses these much.
_ENGLISH_WORDS = {"the", "and", "with", "that", "from", "this", "which", "they", "were", "have"}
_ENGLISH_SHARE = 0.04
_WORD = re.compile(r"[^\W\d_]+")
# Chinese, Japanese and Thai have no spaces, and about two letters make a word.
_UNSPACED = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]{1,2}")


def foreign_language(text: str) -> str | None:
    """Returns a foreign text's ISO 639 code, or None if it is partly English or too short."""
    sample = " ".join(word for word in text[:_SAMPLE_CHARACTERS].split() if not _is_address(word))
    # Names and letters s p a c e d out say nothing of the language around them.
    words = _WORD.findall(sample.lower() if sample.isupper() else sample)
    words = [word for word in words if len(word) > 1 and not word[0].isupper()]
    # Nor does the "de la" or "van den" within a name.
    long_words = sum(len(word) > 3 or not word.isascii() for word in words)
    unspaced = len(_UNSPACED.findall(sample))
    if min(len(words), 2 * long_words) + unspaced < _FEWEST_WORDS:
        return None
    if sum(word in _ENGLISH_WORDS for word in words) >= _ENGLISH_SHARE * len(words):
        return None
    by_words = dict(_identifier().rank(" ".join(words)))
    by_sample = dict(_identifier().rank(sample.lower()))
    # Spanish may be taken for Galician, so what counts is how unlikely English is.
    for probabilities in (by_words, by_sample):
        if probabilities["en"] > _HIGHEST_ENGLISH_ODDS * max(probabilities.values()):
            return None
    language = str(max(by_sample, key=lambda code: by_sample[code]))
    # The identifier's name for code, numbers and other text in no language.
    return None if language == "zxx" else language


def foreign_paragraphs(text: str) -> list[tuple[int, int]]:
    """Returns the spans of the foreign paragraphs in a text, such as a bilingual contract."""
    paragraphs = re.finditer(r"\S.*(?:\n[^\S\n]*\S.*)*", text)
    long_ones = (paragraph for paragraph in paragraphs if len(paragraph[0]) >= _SHORTEST_PARAGRAPH)
    return [paragraph.span() for paragraph in long_ones if foreign_language(paragraph[0])]


def _is_address(word: str) -> bool:
    return "@" in word or "://" in word


@functools.cache
def _identifier() -> Any:
    """Loaded on first use, since that takes most of a second and plain English never needs it."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
