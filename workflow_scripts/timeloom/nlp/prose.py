"""Words, sentences and paragraphs of text as people lay it out: wrapped, paged, under headings."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import pairwise

from timeloom.nlp.documents import Document
from timeloom.nlp.segmentation import Page, Span, english

# The cost of role labelling grows with the square of a sentence's length.
LONGEST_SENTENCE = 120
# Text with longer lines than this is not wrapped, so each of its lines is a paragraph.
_WIDEST_WRAP = 130
# A line that is shorter than this share of the column's width ends its paragraph.
_FULL_LINE_SHARE = 0.7
# How many characters are read to judge the end of a word, and the width of a column.
_WORD_CONTEXT, _COLUMN_CONTEXT = 12, 500
# Underlining, dot leaders and encoded data are not words, and would swamp the encoder.
_NOT_WORDS = re.compile(r"[-_=]{3,}|\.{5,}|\S{200,}|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_QUOTES = {"``": '"', "''": '"', "“": '"', "”": '"', "‘": "'", "’": "'"}
_QUOTE = re.compile("|".join(_QUOTES))
_SENTENCE_END = re.compile(r"[.!?][\"'”’)\]]*$")
_ABBREVIATION = re.compile(
    r"\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|nos?|sec|art|vol|fig|approx|mon|tues?|wed"
    r"|thu(?:rs)?|fri|sat|sun|[a-z]|inc|corp|co|ltd|bros|mrs?|ms|dr|prof|st|mt|gen|gov|sen|rep|lt"
    r"|col|sgt|capt|rev|jr|sr|vs|calif|conn|fla|mass|mich)\.$",
    re.IGNORECASE,
)
_SENTENCE_OPENER = re.compile(
    r"(?:The|This|That|These|It|Its|He|She|They|We|In|On|But|An?|If|Two|Three|After|Last)\s"
)
_LIST_ITEM = re.compile(r"[-*•·]\s|[^\n:]{0,20}\d{4}\s*(?::|[–—-]\s)|\d{4}-\d\d-\d\d\s")
_BLANK_LINE = re.compile(r"\n\s*\n")
# A line that ends like this continues on the next one.
GOES_ON = re.compile(r"(?:[,-]|(?<!;\s)\b(?:the|an?|of|and|or|to|in|on|at|by|for|from|with))$")


class _Gap(IntEnum):
    """The strongest boundary between two neighbouring words."""

    WORD = 0
    SENTENCE = 1
    PARAGRAPH = 2


def segment_prose(
    name: str, split: str, text: str, cuts: Sequence[int] = ()
) -> tuple[Document, Page]:
    """Split a text into words, sentences and paragraphs.

    `cuts` are character offsets that no sentence may run across.
    """
    cleaned = _NOT_WORDS.sub(lambda match: " " * len(match[0]), text)
    tokens = english().tokenizer(cleaned.replace("``", "''"))
    spans = [(token.idx, token.idx + len(token)) for token in tokens if not token.is_space]
    words = [
        _QUOTE.sub(lambda quote: _QUOTES[quote[0]], cleaned[start:end]) for start, end in spans
    ]
    line_lengths = sorted(len(line.strip()) for line in cleaned.split("\n") if line.strip())
    # The 90th percentile is the width of a full line, whatever a few long lines do.
    width = line_lengths[len(line_lengths) * 9 // 10] if line_lengths else 0
    gaps = {
        word: _classify_gap(cleaned, *pair, width) for word, pair in enumerate(pairwise(spans), 1)
    }
    for cut in cuts:
        if (word := bisect_left(spans, (cut, 0))) in gaps:
            gaps[word] = max(gaps[word], _Gap.SENTENCE)
    sentence_starts = [0, *(word for word, gap in gaps.items() if gap != _Gap.WORD), len(words)]
    sentences: list[list[str]] = []
    paragraph_breaks = []
    for start, end in pairwise(sentence_starts if words else ()):
        if gaps.get(start) == _Gap.PARAGRAPH:
            paragraph_breaks.append(len(sentences))
        sentences += _split_long_sentence(words[start:end])
    return Document(name, split, sentences, paragraph_breaks), Page(text, spans)


def _classify_gap(text: str, left: Span, right: Span, width: int) -> _Gap:
    """Return the boundary between two words. `width` is the length of the text's full lines."""
    (left_start, left_end), (right_start, _) = left, right
    space = text[left_end:right_start]
    if not space or _starts_in_lower_case(text[right_start : right_start + 2]):
        return _Gap.WORD
    before = text[max(0, left_end - _WORD_CONTEXT) : left_end]
    abbreviated = _ABBREVIATION.search(before) and not _SENTENCE_OPENER.match(text, right_start)
    ends_sentence = bool(_SENTENCE_END.search(before)) and not abbreviated
    if "\n" in space and not GOES_ON.search(before):
        line = text[text.rfind("\n", 0, left_start) + 1 : left_end].strip()
        # A sentence of running text continues over a page break.
        if "\f" in space and not ends_sentence and re.search(r"\b[a-z]{2}", line):
            return _Gap.WORD
        in_list = _LIST_ITEM.match(line) and _LIST_ITEM.match(text, right_start)
        width = _column_width(text, left_start) or width
        is_short = len(line) < _FULL_LINE_SHARE * width
        if in_list or space.count("\n") > 1 or width > _WIDEST_WRAP or is_short:
            return _Gap.PARAGRAPH
    return _Gap.SENTENCE if ends_sentence else _Gap.WORD


def _starts_in_lower_case(word: str) -> bool:
    """A name such as "iPhone" doesn't count, since it may open a sentence."""
    return word[0].islower() and not word[1:2].isupper()


def _column_width(text: str, position: int) -> int | None:
    """Return the line width of the paragraph at `position`, or None if it isn't clearly wrapped.

    One page may have columns of several widths.
    """
    before = _BLANK_LINE.split(text[max(0, position - _COLUMN_CONTEXT) : position])[-1]
    after = _BLANK_LINE.split(text[position : position + _COLUMN_CONTEXT])[0]
    lines = (before + after).split("\n")
    is_wrapped = any(line.lstrip()[:1].islower() for line in lines[1:])
    lengths = sorted(len(line.strip()) for line in lines)
    return lengths[len(lengths) * 2 // 3] if is_wrapped else None


def _split_long_sentence(words: list[str]) -> Iterator[list[str]]:
    """Yield the sentence in parts of at most LONGEST_SENTENCE words."""
    start = 0
    while len(words) - start > LONGEST_SENTENCE:
        end = _best_cut(words, start)
        yield words[start:end]
        start = end
    yield words[start:]


def _best_cut(words: list[str], start: int) -> int:
    """Return the position after the last semicolon that fits, or else after a colon or a comma."""
    latest, earliest = start + LONGEST_SENTENCE, start + LONGEST_SENTENCE // 6
    for punctuation in (";", ":", ","):
        for end in range(latest, earliest, -1):
            if words[end - 1] == punctuation and not words[end].isdigit():
                return end
    return latest
