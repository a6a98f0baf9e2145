"""Cutting documents into windows of word pieces, and those into batches."""

import functools
import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from timeloom.doctime.inference.arrays import Array, integers
from timeloom.nlp.documents import Document

# An uncased encoder is told each word's case, and whether the word opens a sentence.
_LOWER, _CAPITALISED, _CAPITALS, _OPENS_SENTENCE = range(4)
SHAPES = 2 * _OPENS_SENTENCE
# The columns of a window: each piece's id, its word's shape, and its word's place in the window.
PIECE, SHAPE, WORD = range(3)
SPECIAL, PADDING = -1, -2
# More pieces come only from an address or a code, whose middle says nothing.
_MOST_PIECES_OF_A_WORD = 5
_REMEMBERED_WORDS = 2**16


class Window(NamedTuple):
    """Consecutive words of a document. `pieces` is [pieces, 3]."""

    document: int
    words: int
    pieces: Array


class Splitter:
    """Splits documents into windows of about `size` pieces, and never more than twice that."""

    def __init__(self, tokenizer: Tokenizer, size: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self.tokenizer, self._size = tokenizer, size
        self._opening, self._closing = tokenizer.encode("").ids
        self._pieces_of = functools.lru_cache(_REMEMBERED_WORDS)(self._encode_word)

    def windows(self, documents: Sequence[Document]) -> list[Window]:
        return [
            self._window(index, document, words)
            for index, document in enumerate(documents)
            for words in self._cuts(document)
        ]

    def _encode_word(self, word: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(f" {word}", add_special_tokens=False).ids
        # A tokenizer drops some characters altogether, and every word needs a vector.
        return ids[:-1][: _MOST_PIECES_OF_A_WORD - 1] + ids[-1:] or [self._closing]

    def _cuts(self, document: Document) -> Iterator[range]:
        """Yields windows of about equal size, which cut a sentence only if it is longer."""
        offsets = [0, *accumulate(len(self._pieces_of(word)) for word in document.words)]
        units = []
        for start, end in document.sentence_spans:
            for word in range(start + 1, end):
                if offsets[word + 1] - offsets[start] > self._size:
                    units.append((start, word))
                    start = word
            units.append((start, end))
        count = math.ceil(offsets[-1] / self._size)

        def window_of(unit: tuple[int, int]) -> int:
            return (offsets[unit[0]] + offsets[unit[1]]) * count // (2 * offsets[-1])

        for _, group in groupby(units, window_of):
            members = list(group)
            yield range(members[0][0], members[-1][1])

    def _window(self, index: int, document: Document, words: range) -> Window:
        rows = [(self._opening, _LOWER, SPECIAL)]
        for place, position in enumerate(words):
            word = document.words[position]
            shape = _LOWER if not word[:1].isupper() else _CAPITALISED + word[1:].isupper()
            sentence_start, _ = document.sentence_spans[document.sentence_of[position]]
            if position == sentence_start:
                shape += _OPENS_SENTENCE
            rows += [(piece, shape, place) for piece in self._pieces_of(word)]
        return Window(index, len(words), integers([*rows, (self._closing, _LOWER, SPECIAL)]))


def batches_of(windows: Sequence[Window], most_pieces: int) -> Iterator[tuple[list[int], Array]]:
    """Yields the indices of windows of like length, and their padded pieces: [windows, length, 3].

    A batch holds at most `most_pieces` with its padding, or else one window.
    """
    waiting = sorted(range(len(windows)), key=lambda index: -len(windows[index].pieces))
    while waiting:
        length = len(windows[waiting[0]].pieces)
        count = max(1, most_pieces // length)
        members, waiting = waiting[:count], waiting[count:]
        batch = np.tile(integers([0, _LOWER, PADDING]), (len(members), length, 1))
        for row, index in enumerate(members):
            batch[row, : len(windows[index].pieces)] = windows[index].pieces
        yield members, batch
