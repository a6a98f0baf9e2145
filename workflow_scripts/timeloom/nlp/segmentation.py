"""From running text to words, sentences and paragraphs, and back."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from timeloom.nlp.documents import Document
from timeloom.storage.decoding import lines_of

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

Span = tuple[int, int]


@dataclass(frozen=True)
class Page:
    """A document's running text, and each word's [start, end) in its characters."""

    text: str
    words: list[Span]


def segment(name: str, split: str, text: str, marked: Sequence[Span]) -> tuple[Document, Page]:
    """Split an annotated text into words, sentences and paragraphs.

    A blank line ends a paragraph. No word crosses the boundary of a `marked` span, and no sentence
    ends inside one.
    """
    boundaries = {boundary for span in marked for boundary in span}
    inside_marked = {offset for start, end in marked for offset in range(start + 1, end)}
    sentences: list[list[str]] = []
    words: list[Span] = []
    paragraph_breaks, opens_sentence = [], True
    for token in _sentencizer()(english().tokenizer(text)):
        opens_sentence |= bool(token.is_sent_start)
        if token.is_space:
            continue
        start, end = token.idx, token.idx + len(token)
        after_blank_line = bool(words) and len(lines_of(text[words[-1][1] : start])) > 2
        if (opens_sentence or after_blank_line) and start not in inside_marked:
            if after_blank_line:
                paragraph_breaks.append(len(sentences))
            sentences.append([])
        opens_sentence = False
        cuts = [offset for offset in range(start + 1, end) if offset in boundaries]
        for span in pairwise([start, *cuts, end]):
            words.append(span)
            sentences[-1].append(text[slice(*span)])
    return Document(name, split, sentences, paragraph_breaks), Page(text, words)


def lay_out(document: Document) -> Page:
    """Make a text from a document's words: a sentence a line, a blank line after a paragraph."""
    gaps = [" "] * len(document.words)
    for index, (_, end) in enumerate(document.sentence_spans):
        gaps[end - 1] = "\n\n" if index + 1 in document.paragraph_breaks else "\n"
    pieces = [word + gap for word, gap in zip(document.words, gaps, strict=True)]
    starts = accumulate(map(len, pieces[:-1]), initial=0)
    spans = [(start, start + len(word)) for start, word in zip(starts, document.words, strict=True)]
    return Page("".join(pieces), spans)


@functools.cache
def english() -> "Language":
    """Return spaCy's blank English pipeline, which has a tokenizer and needs no download."""
    # spaCy takes seconds to import, and many users of this module need only `Page` or `lay_out`.
    import spacy

    return spacy.blank("en")


@functools.cache
def _sentencizer() -> Callable[["Doc"], "Doc"]:
    return english().create_pipe("sentencizer")
