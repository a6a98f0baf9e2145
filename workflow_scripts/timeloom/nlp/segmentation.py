"""From running text to words, sentences and paragraphs, and back."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import spacy
from spacy.language import Language
from spacy.pipeline import Sentencizer

from timeloom.nlp.documents import Document
from timeloom.storage.decoding import lines_of

Span = tuple[int, int]


@dataclass(frozen=True)
class Page:
    """A document's running text, and each word's [start, end) in its characters."""

    text: str
    words: list[Span]


def segment(name: str, split: str, text: str, marked: Sequence[Span]) -> tuple[Document, Page]:
    """A blank line ends a paragraph. No word crosses the edge of a `marked` span, and no
    sentence ends inside one.
    """
    edges = {edge for span in marked for edge in span}
    inside = {place for start, end in marked for place in range(start + 1, end)}
    sentences: list[list[str]] = []
    words: list[Span] = []
    breaks, opening = [], True
    for token in Sentencizer()(english().tokenizer(text)):
        opening |= bool(token.is_sent_start)
        if token.is_space:
            continue
        start, end = token.idx, token.idx + len(token)
        after_blank = bool(words) and len(lines_of(text[words[-1][1] : start])) > 2
        if (opening or after_blank) and start not in inside:
            breaks += [len(sentences)] * after_blank
            sentences.append([])
        opening = False
        for span in pairwise([start, *(p for p in range(start + 1, end) if p in edges), end]):
            words.append(span)
            sentences[-1].append(text[slice(*span)])
    return Document(name, split, sentences, breaks), Page(text, words)


def lay_out(document: Document) -> Page:
    """Text for a document that has only words: a sentence a line, and blank lines for breaks."""
    gaps = [" "] * len(document.words)
    for index, (_, end) in enumerate(document.sentence_spans):
        gaps[end - 1] = "\n\n" if index + 1 in document.paragraph_breaks else "\n"
    pieces = [word + gap for word, gap in zip(document.words, gaps, strict=True)]
    starts = accumulate(map(len, pieces[:-1]), initial=0)
    spans = [(start, start + len(word)) for start, word in zip(starts, document.words, strict=True)]
    return Page("".join(pieces), spans)


@functools.cache
def english() -> Language:
    return spacy.blank("en")
