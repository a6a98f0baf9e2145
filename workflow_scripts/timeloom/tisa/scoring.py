"""Scores of both tasks, with intervals and paired tests over premises or articles."""

import string
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean

import numpy as np

from timeloom.metrics.paired import grouped_mean, grouped_test
from timeloom.metrics.table import Estimate, Evaluation, Metric
from timeloom.tisa.examples import ENTAILED, Example

Answers = Mapping[str, str]
Measure = Callable[[str, str], float]

# The slices of documents by length, as [start, end) in words. The paper's Figure 4 counts pieces.
LENGTHS = {
    "<1000": (0, 1000),
    "1000-1999": (1000, 2000),
    "2000-3999": (2000, 4000),
    ">=4000": (4000, 2**31),
}
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
# A system's control lacks what the system is meant to use: the premise, or the true graph.
_CONTROLS = {"base": "hypothesis_only", "hyperbolic": "shuffled"}


def _words(answer: str) -> list[str]:
    words = answer.lower().translate(_NO_PUNCTUATION).split()
    return [word for word in words if word not in ("a", "an", "the")]


def exact_match(answer: str, gold: str) -> float:
    return float(_words(answer) == _words(gold))


def word_f1(answer: str, gold: str) -> float:
    answer_words, gold_words = Counter(_words(answer)), Counter(_words(gold))
    if not answer_words and not gold_words:
        return 1.0
    return 2 * (answer_words & gold_words).total() / (answer_words + gold_words).total()


_MEASURES: dict[str, dict[str, Measure]] = {
    "nli": {"accuracy": exact_match},
    "timeqa": {"em": exact_match, "f1": word_f1},
}


def outcomes(examples: Sequence[Example], answers: Answers, measure: Measure) -> list[float]:
    """Score each example against its best gold answer.

    A missing answer scores 0, even for a question that has no answer.
    """
    return [
        max(measure(answers[example.id], gold) for gold in example.answers)
        if example.id in answers
        else 0.0
        for example in examples
    ]


def mean_f1(examples: Sequence[Example], answers: Answers) -> float:
    """Return the mean word F1. A label is one word, so for entailment this is accuracy."""
    return fmean(outcomes(examples, answers, word_f1))


def score(
    examples: Sequence[Example], answers: Answers, evaluation: Evaluation
) -> Iterator[Metric]:
    """Yield one system's metrics on each slice of the examples."""
    for slice_name, in_slice in _slices(examples, evaluation.task):
        for metric, measure in _MEASURES[evaluation.task].items():
            estimate = grouped_mean(outcomes(in_slice, answers, measure), _groups(in_slice))
            yield evaluation.row(metric, estimate, slice_name)
    if evaluation.task == "nli":
        share = fmean(answers.get(example.id) == ENTAILED for example in examples)
        yield evaluation.row("entailed_share", Estimate(share, None, None, len(examples)))


def compare(
    examples: Sequence[Example], systems: Mapping[str, Answers], evaluation: Evaluation
) -> Iterator[Metric]:
    """Yield the gain of `evaluation.system` over the base model and over its control.

    A base model that gives every pair the same label has failed, so nothing is compared with it.
    """
    base_failed = False
    if evaluation.task == "nli":
        base_failed = len({systems["base"].get(example.id) for example in examples}) < 2
    references = {}
    if evaluation.system != "base" and not base_failed:
        references["all"] = "base"
    if (control := _CONTROLS.get(evaluation.system, "")) in systems:
        references[f"against={control}"] = control
    for slice_name, reference in references.items():
        for metric, measure in _MEASURES[evaluation.task].items():
            differences = np.subtract(
                outcomes(examples, systems[evaluation.system], measure),
                outcomes(examples, systems[reference], measure),
            )
            gain, p_value = grouped_test(differences, _groups(examples))
            yield evaluation.row(f"{metric}_difference", gain, slice_name)
            yield evaluation.row(f"{metric}_p", Estimate(p_value, None, None, gain.n), slice_name)


def _groups(examples: Sequence[Example]) -> list[str]:
    return [example.group for example in examples]


def _slices(examples: Sequence[Example], task: str) -> list[tuple[str, Sequence[Example]]]:
    slices = {"all": examples}
    if task == "timeqa":
        for name, (start, end) in LENGTHS.items():
            slices[f"words={name}"] = [
                example for example in examples if start <= example.words < end
            ]
        slices["answerable"] = [example for example in examples if any(example.answers)]
        slices["unanswerable"] = [example for example in examples if not any(example.answers)]
    return [(name, in_slice) for name, in_slice in slices.items() if in_slice]
