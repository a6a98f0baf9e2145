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
_WIDEST_WRAP = 130
# Underlining, dot leaders and encoded data are no words, and would swamp the encoder.
_NOT_WORDS = re.compile(r"[-_=]{3,}|\.{5,}|\S{200,}|[\x00-\x08\x0e-\x1f\u200b\ufeff]")
_QUOTES = {"``": '"', "''": '"', "“": '"', "”": '"', "‘": "'", "’": "'"}
_QUOTE = re.compile("|".join(_QUOTES))
_STOP = re.compile(r"[.!?][\"'”’)\]]*$")
_ABBREVIATION = re.compile(
    r"\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|nos?|sec|art|vol|fig|approx|mon|tues?|wed"
    r"|thu(?:rs)?|fri|sat|sun|[a-z]|inc|corp|co|ltd|bros|mrs?|ms|dr|prof|st|mt|gen|gov|sen|rep|lt"
    r"|col|sgt|capt|rev|jr|sr|vs|calif|conn|fla|mass|mich)\.$",
    re.IGNORECASE,
)
_OPENER = re.compile(
    r"(?:The|This|That|These|It|Its|He|She|They|We|In|On|But|An?|If|Two|Three|After|Last)\s"
)
_LIST_ITEM = re.compile(r"[-*•·]\s|[^\n:]{0,20}\d{4}\s*(?::|[–—-]\s)|\d{4}-\d\d-\d\d\s")
_BLANK_LINE = re.compile(r"\n\s*\n")
GOES_ON = re.compile(r"(?:[,-]|(?<!;\s)\b(?:the|an?|of|and|or|to|in|on|at|by|for|from|with))$")


class _Gap(IntEnum):
    WORD = 0
    SENTENCE = 1
    PARAGRAPH = 2


def segment_prose(
    name: str, split: str, text: str, cuts: Sequence[int] = ()
) -> tuple[Document, Page]:
    """No sentence runs across one of the `cuts`."""
    plain = _NOT_WORDS.sub(lambda run: " " * len(run[0]), text)
    tokens = english().tokenizer(plain.replace("``", "''"))
    spans = [(token.idx, token.idx + len(token)) for token in tokens if not token.is_space]
    words = [_QUOTE.sub(lambda mark: _QUOTES[mark[0]], plain[start:end]) for start, end in spans]
    lengths = sorted(len(line.strip()) for line in plain.split("\n") if line.strip())
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    gaps = {word: _gap(plain, *pair, width) for word, pair in enumerate(pairwise(spans), 1)}
    for cut in cuts:
        if (word := bisect_left(spans, (cut, 0))) in gaps:
            gaps[word] = max(gaps[word], _Gap.SENTENCE)
    openings = [0, *(word for word, gap in gaps.items() if gap), len(words)]
    sentences: list[list[str]] = []
    breaks = []
    for start, end in pairwise(openings if words else ()):
        breaks += [len(sentences)] * (gaps.get(start) == _Gap.PARAGRAPH)
        sentences += _short_sentences(words[start:end])
    return Document(name, split, sentences, breaks), Page(text, spans)


def _gap(text: str, left: Span, right: Span, width: int) -> _Gap:
    """`width` is that of the text's full lines."""
    space, before = text[left[1] : right[0]], text[max(0, left[1] - 12) : left[1]]
    if not space or (text[right[0]].islower() and not text[right[0] : right[0] + 2][1:].isupper()):
        return _Gap.WORD
    abbreviated = _ABBREVIATION.search(before) and not _OPENER.match(text, right[0])
    stops = bool(_STOP.search(before)) and not abbreviated
    if "\n" in space and not GOES_ON.search(before):
        line = text[text.rfind("\n", 0, left[0]) + 1 : left[1]].strip()
        listed = _LIST_ITEM.match(line) and _LIST_ITEM.match(text, right[0])
        if "\f" in space and not stops and re.search(r"\b[a-z]{2}", line):
            return _Gap.WORD
        width = _column_width(text, left[0]) or width
        if listed or space.count("\n") > 1 or width > _WIDEST_WRAP or len(line) < 0.7 * width:
            return _Gap.PARAGRAPH
    return _Gap.SENTENCE if stops else _Gap.WORD


def _column_width(text: str, position: int) -> int | None:
    """That of the paragraph, if it shows that it is wrapped. A page may have several widths."""
    before = _BLANK_LINE.split(text[max(0, position - 500) : position])[-1]
    lines = (before + _BLANK_LINE.split(text[position : position + 500])[0]).split("\n")
    is_wrapped = any(line.lstrip()[:1].islower() for line in lines[1:])
    lengths = sorted(len(line.strip()) for line in lines)
    return lengths[len(lengths) * 2 // 3] if is_wrapped else None


def _short_sentences(words: list[str]) -> Iterator[list[str]]:
    """A long one is cut at its last semicolon that fits, or else at a colon or a comma."""
    start = 0
    while len(words) - start > LONGEST_SENTENCE:
        places = range(start + LONGEST_SENTENCE, start + LONGEST_SENTENCE // 6, -1)
        marks = (
            place
            for mark in ";:,"
            for place in places
            if words[place - 1] == mark and not words[place].isdigit()
        )
        end = next(marks, places[0])
        yield words[start:end]
        start = end
    yield words[start:]
