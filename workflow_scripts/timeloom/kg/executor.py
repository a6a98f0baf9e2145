"""`Graph`, which runs queries over a list of facts."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from timeloom.kg.evaluating import Evaluation
from timeloom.kg.facts import Fact, distinct_facts_with_object, fact_table
from timeloom.kg.index import FactIndex, Matches
from timeloom.kg.tree import Dates, Names, Tree, question_of
from timeloom.time.period import period_around


class Result(NamedTuple):
    """A query's certain answers, and the facts that support them.

    `undecided` facts could change the answers, but their dates are too coarse or unknown.
    """

    answers: list[str]
    evidence: list[Fact]
    undecided: list[Fact]


class Graph:
    """A temporal graph, indexed so that it can execute queries."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        distinct = distinct_facts_with_object(facts)
        self._facts = np.fromiter(distinct, object, len(distinct))
        self._index = FactIndex(fact_table(distinct, [""] * len(distinct)))

    def execute(self, query: Tree, enough: int | None = None) -> Result:
        """Return the answers in the order of date, subject and object, or in reverse for "last".

        `query` is a `Query` or any other tree. Once there are `enough` names, further ones and
        their evidence are left out.
        """
        question = question_of(query)
        answers, _, matches, _ = Evaluation(self._index).answer(question)
        evidence = matches.compress(matches["sure"])
        undecided = self._facts_of(matches.compress(~matches["sure"]))
        if isinstance(question, Names) and enough is not None and len(answers) > enough:
            answers = answers[:enough]
            last = self._index.number_of(question.column, answers[-1])
            evidence = evidence[: (evidence[question.column] == last).argmax() + 1]
        facts = self._facts_of(evidence)
        if isinstance(question, Dates):
            # Such a fact does match, but it can't give the date as finely as was asked.
            undecided += [
                fact
                for fact in facts
                if fact.start.last > period_around(fact.start.first, question.granularity).last
            ]
        return Result(answers, facts, undecided)

    def _facts_of(self, matches: Matches) -> list[Fact]:
        facts: list[Fact] = self._facts[matches["row"]].tolist()
        return facts
