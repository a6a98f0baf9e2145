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

# Documents by their words. The paper's Figure 4 counts pieces.
LENGTHS = {"<1000": (0, 1000), "1000-1999": (1000, 2000), "2000-3999": (2000, 4000)}
LENGTHS[">=4000"] = (4000, 2**31)
_NO_PUNCTUATION = str.maketrans("", "", string.punctuation)
_RIVALS = {"base": "hypothesis_only", "hyperbolic": "shuffled"}


def _words(answer: str) -> list[str]:
    words = answer.lower().translate(_NO_PUNCTUATION).split()
    return [word for word in words if word not in ("a", "an", "the")]


def exact_match(answer: str, gold: str) -> float:
    return float(_words(answer) == _words(gold))


def word_f1(answer: str, gold: str) -> float:
    given, right = Counter(_words(answer)), Counter(_words(gold))
    return 2 * (given & right).total() / (given + right).total() if given or right else 1.0


_MEASURES: dict[str, dict[str, Measure]] = {
    "nli": {"accuracy": exact_match},
    "timeqa": {"em": exact_match, "f1": word_f1},
}


def outcomes(examples: Sequence[Example], answers: Answers, measure: Measure) -> list[float]:
    """Against the best gold answer. A missing answer is wrong, even where there is none."""
    return [
        max(measure(answers[own.id], gold) for gold in own.answers) if own.id in answers else 0.0
        for own in examples
    ]


def mean_f1(examples: Sequence[Example], answers: Answers) -> float:
    """A label is one word, so for entailment this is accuracy."""
    return fmean(outcomes(examples, answers, word_f1))


def score(examples: Sequence[Example], answers: Answers, scored: Evaluation) -> Iterator[Metric]:
    for name, own in _slices(examples, scored.task):
        for metric, measure in _MEASURES[scored.task].items():
            estimate = grouped_mean(outcomes(own, answers, measure), _groups(own))
            yield scored.row(metric, estimate, name)
    if scored.task == "nli":
        share = fmean(answers.get(own.id) == ENTAILED for own in examples)
        yield scored.row("entailed_share", Estimate(share, None, None, len(examples)))


def compare(
    examples: Sequence[Example], systems: Mapping[str, Answers], scored: Evaluation
) -> Iterator[Metric]:
    """`scored.system` less the base model, and less its own control.

    A base model that gives every pair one label has failed, and is nothing to compare with.
    """
    failed = scored.task == "nli" and len({systems["base"].get(own.id) for own in examples}) < 2
    rivals = {} if failed or scored.system == "base" else {"all": "base"}
    if (control := _RIVALS.get(scored.system, "")) in systems:
        rivals[f"against={control}"] = control
    for name, rival in rivals.items():
        for metric, measure in _MEASURES[scored.task].items():
            own, other = (outcomes(examples, systems[s], measure) for s in (scored.system, rival))
            gap, p = grouped_test(np.subtract(own, other), _groups(examples))
            yield scored.row(f"{metric}_difference", gap, name)
            yield scored.row(f"{metric}_p", Estimate(p, None, None, gap.n), name)


def _groups(examples: Sequence[Example]) -> list[str]:
    return [example.group for example in examples]


def _slices(examples: Sequence[Example], task: str) -> list[tuple[str, Sequence[Example]]]:
    slices = {"all": examples}
    if task == "timeqa":
        for name, (least, past) in LENGTHS.items():
            slices[f"words={name}"] = [own for own in examples if least <= own.words < past]
        slices["answerable"] = [own for own in examples if any(own.answers)]
        slices["unanswerable"] = [own for own in examples if not any(own.answers)]
    return [(name, own) for name, own in slices.items() if own]
