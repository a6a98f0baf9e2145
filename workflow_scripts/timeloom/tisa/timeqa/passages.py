"""Cutting a document into passages, and choosing those to read. No graph is consulted."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from timeloom.tisa.examples import Example

_PASSAGE_WORDS = 60
_SENTENCE_END = re.compile(r"(?<=[^A-Z] \.) |(?<=[a-z0-9)]\.) (?=[A-Z])")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d(?!\d)")
_TERM = re.compile(r"[^\W\d]+")
_STEM_LETTERS = 5
_SATURATION = 1.2
_YEAR_WEIGHT = 10.0
_LEAD_WEIGHT = 1.0
_YEARS_TO_FADE = 3.0


def passages_of(paragraphs: Iterable[str]) -> list[str]:
    """Whole sentences, about 60 words at a time. Headings and list items join what follows."""
    passages: list[list[str]] = [[]]
    for paragraph in paragraphs:
        if len(passages[-1]) >= _PASSAGE_WORDS // 2:
            passages.append([])
        for sentence in _SENTENCE_END.split(paragraph):
            words = sentence.split()
            for start in range(0, len(words), 2 * _PASSAGE_WORDS):
                part = words[start : start + 2 * _PASSAGE_WORDS]
                if len(passages[-1]) + len(part) / 2 > _PASSAGE_WORDS:
                    passages.append([])
                passages[-1] += part
    return [" ".join(words) for words in passages if words]


def with_best_passages(example: Example, words: int | None) -> Example:
    """The best that fit in `words`, and at least one, in the document's order."""
    if words is None:
        return example
    scores = _scores(example.query, example.passages)
    chosen: list[int] = []
    for index in sorted(range(len(scores)), key=lambda index: -scores[index]):
        words -= len(example.passages[index].split())
        if words < 0 and chosen:
            break
        chosen.append(index)
    return example._replace(passages=[example.passages[index] for index in sorted(chosen)])


def holds_answer(example: Example) -> bool:
    """True too where there is none to hold."""
    text = " ".join(example.passages)
    return any(answer in text for answer in example.answers)


def _scores(question: str, passages: Sequence[str]) -> list[float]:
    """BM25 within the document, the nearness of a passage's years, and a bonus for the lead."""
    counts = [Counter(_terms(passage)) for passage in passages]
    rarity = {
        term: math.log((len(passages) + 1) / (sum(term in own for own in counts) + 0.5))
        for term in _terms(question)
    }
    asked = _years(question)
    return [
        sum(weight * own[term] / (own[term] + _SATURATION) for term, weight in rarity.items())
        + _YEAR_WEIGHT * _nearness(asked, _years(passage))
        + _LEAD_WEIGHT / (1 + index)
        for index, (own, passage) in enumerate(zip(counts, passages, strict=True))
    ]


def _nearness(asked: Sequence[int], stated: Sequence[int]) -> float:
    """From 0 to 1. A state is mostly told with the year in which it began."""
    if not asked or not stated:
        return 0.0
    gap = min(asked[0] - year if year <= asked[0] else 2 * (year - asked[0]) for year in stated)
    return (1 / (1 + gap / _YEARS_TO_FADE) + (min(stated) <= asked[-1] <= max(stated)) / 2) / 1.5


def _terms(text: str) -> list[str]:
    return [word[:_STEM_LETTERS] for word in _TERM.findall(text.lower())]


def _years(text: str) -> list[int]:
    return [int(year) for year in _YEAR.findall(text)]
