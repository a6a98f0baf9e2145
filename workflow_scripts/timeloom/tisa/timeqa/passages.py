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
_BM25_K1 = 1.2
_YEAR_WEIGHT = 10.0
_LEAD_WEIGHT = 1.0
_YEARS_TO_FADE = 3.0
# A passage gets this if its years enclose the last year that the question names.
_ENCLOSING_BONUS = 0.5


def passages_of(paragraphs: Iterable[str]) -> list[str]:
    """Cut a document into passages of whole sentences, of about 60 words each.

    A short paragraph, such as a heading or a list item, joins what follows it.
    """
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
    """Keep the best passages that fit in `words`, and at least one, in the document's order."""
    if words is None:
        return example
    scores = _scores(example.query, example.passages)
    selected: list[int] = []
    for index in sorted(range(len(scores)), key=lambda index: -scores[index]):
        words -= len(example.passages[index].split())
        if words < 0 and selected:
            break
        selected.append(index)
    return example._replace(passages=[example.passages[index] for index in sorted(selected)])


def holds_answer(example: Example) -> bool:
    """Say whether the passages contain an answer. This is true of an unanswerable question too."""
    text = " ".join(example.passages)
    return any(answer in text for answer in example.answers)


def _scores(question: str, passages: Sequence[str]) -> list[float]:
    """Score each passage by BM25 within the document, by its years and by how early it stands."""
    counts = [Counter(_terms(passage)) for passage in passages]
    idf = {
        term: math.log(
            (len(passages) + 1) / (sum(term in term_counts for term_counts in counts) + 0.5)
        )
        for term in _terms(question)
    }
    asked_years = _years(question)
    return [
        sum(
            weight * term_counts[term] / (term_counts[term] + _BM25_K1)
            for term, weight in idf.items()
        )
        + _YEAR_WEIGHT * _year_closeness(asked_years, _years(passage))
        + _LEAD_WEIGHT / (1 + index)
        for index, (term_counts, passage) in enumerate(zip(counts, passages, strict=True))
    ]


def _year_closeness(asked: Sequence[int], stated: Sequence[int]) -> float:
    """Score from 0 to 1 how well a passage's `stated` years fit the `asked` ones.

    A text usually gives the year in which a state began, so a later year counts as twice as far.
    """
    if not asked or not stated:
        return 0.0
    gap = min(asked[0] - year if year <= asked[0] else 2 * (year - asked[0]) for year in stated)
    closeness = 1 / (1 + gap / _YEARS_TO_FADE)
    if min(stated) <= asked[-1] <= max(stated):
        closeness += _ENCLOSING_BONUS
    return closeness / (1 + _ENCLOSING_BONUS)


def _terms(text: str) -> list[str]:
    return [word[:_STEM_LETTERS] for word in _TERM.findall(text.lower())]


def _years(text: str) -> list[int]:
    return [int(year) for year in _YEAR.findall(text)]
