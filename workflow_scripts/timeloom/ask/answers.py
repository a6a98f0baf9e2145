"""Turning a query's outcome into an answer, with its reading, evidence and caveats."""

import dataclasses
import functools
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from timeloom.ask.names import NameIndex
from timeloom.ask.query_fields import main_selection, query_fields
from timeloom.ask.reading import Reading
from timeloom.ask.refusal import Cause, Refusal, listed
from timeloom.ask.words import KIND_NOUNS, is_among
from timeloom.kg import tree
from timeloom.kg.evaluating import Evaluation, Outcome
from timeloom.kg.facts import Fact
from timeloom.kg.index import FactIndex, Matches
from timeloom.kg.tree_words import anchor_name, chain, in_words, names_in

Row = dict[str, Any]

_NOT_EXTRACTED = (
    "Nothing was found in the documents. That doesn't show that it didn't happen: extraction may"
    " have missed it."
)


@dataclass
class Answer:
    """The answer to one question. docs/ask.md describes each field."""

    question: str
    answers: list[str] = field(default_factory=list)
    possible: list[str] = field(default_factory=list)
    query: dict[str, Any] | None = None
    evidence: list[Row] = field(default_factory=list)
    possible_evidence: list[Row] = field(default_factory=list)
    anchor_evidence: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    reason: str | None = None
    cause: Cause | None = None
    suggestions: list[str] = field(default_factory=list)

    @classmethod
    def refused(cls, question: str, refusal: Refusal) -> "Answer":
        return cls(
            question, reason=str(refusal), cause=refusal.cause, suggestions=refusal.suggestions
        )


class AnswerBuilder:
    """Evaluates the tree of a question that has been read, and words the outcome."""

    def __init__(self, facts: FactIndex, names: NameIndex, extracted: bool = False) -> None:
        """Set `extracted` for facts from documents, of which some may have been missed."""
        self._facts, self._names, self._extracted = facts, names, extracted
        self._details = {name: facts.table[name] for name in ("source", *facts.other_columns)}
        self._matches_of_members = functools.lru_cache(4096)(self._find_matches_of_members)
        self._names_by_kind = {kind: set(group) for kind, group in facts.kinds.items()}

    def answer(self, question: str, reading: Reading) -> Answer:
        node, evaluation = reading.tree, Evaluation(self._facts)
        outcome = evaluation.answer(node)
        sure = outcome.matches["sure"]
        answer = Answer(question, outcome.answers, outcome.possible, query_fields(node))
        answer.notes += reading.notes
        answer.evidence = self._rows(outcome.matches["row"][sure].tolist())
        undecided: list[Fact] = []
        if not sure.all():
            rows = np.setdiff1d(outcome.matches["row"], outcome.matches["row"][sure])
            rows = outcome.matches["row"][np.isin(outcome.matches["row"], rows)]
            answer.possible_evidence, undecided = self._rows(rows.tolist()), self._facts.facts(rows)
        anchors = [row for matches in evaluation.anchors for row in matches["row"].tolist()]
        answer.anchor_evidence = self._rows(anchors)
        if reading.kind and isinstance(node, tree.Names):
            self._sort_by_kind(answer, reading.kind, node)
        answer.notes += self._caveats(node, outcome, answer)
        if undecided:
            answer.notes.append(_why_undecided(undecided))
        if self._extracted and not answer.evidence:
            answer.answers = []
        if not answer.answers:
            answer.cause = "uncertain" if undecided or answer.possible else "no_facts"
            is_undated = isinstance(node, tree.Dates) and all(f.only_bounded for f in undecided)
            if answer.cause == "no_facts":
                answer.reason = self._why_none(node, evaluation.anchors)
            elif is_undated:
                answer.reason = "The documents say that it happened, but not when."
            else:
                answer.reason = "No fact certainly matches, though some may."
        answer.notes += self._member_notes(node)
        return answer

    def given(self, node: tree.Question) -> Answer:
        """Answer a tree that a program has built. Its names must be the table's own."""
        question = in_words(node)
        for part, name in names_in(node):
            if self._facts.number_of(part, name) < 0:
                cause: Cause = "unknown_relation" if part == "relation" else "unknown_name"
                return Answer.refused(question, Refusal(f"The graph has no “{name}”.", cause))
        return self.answer(question, Reading(node, []))

    def _rows(self, numbers: list[int]) -> list[Row]:
        if not numbers:
            return []
        rows = np.array(list(dict.fromkeys(numbers)))
        evidence = [fact.as_row() for fact in self._facts.facts(rows)]
        for name, column in self._details.items():
            # Arrow takes longer to start on a few rows than to fetch them one by one.
            is_short = len(rows) < 16
            cells = (
                [column[at].as_py() for at in rows.tolist()]
                if is_short
                else column.take(rows).to_pylist()
            )
            for row, cell in zip(evidence, cells, strict=True):
                row[name] = cell
        return evidence

    def _caveats(self, node: tree.Question, outcome: Outcome, answer: Answer) -> list[str]:
        notes = []
        if isinstance(node, tree.Count):
            if isinstance(node.of, tree.Selection):
                notes.append(
                    "This counts distinct facts: rows that differ only in their source count once."
                    f" Matching rows: {len(answer.evidence)}."
                )
            if self._extracted and answer.evidence:
                notes.append("This counts what was extracted. The documents may tell of more.")
        elif isinstance(node, tree.Exists) and outcome.answers == ["no"] and not self._extracted:
            notes.append(f"“No” speaks of this graph alone. {self._why_none(node, [])}")
        elif isinstance(node, tree.Length) and any(row["ongoing"] for row in answer.evidence):
            notes.append("An ongoing term counts up to today.")
        elif isinstance(node, tree.Top) and node.groups.measure == "length" and outcome.possible:
            notes.append(
                "This ranks the known lengths. A term without an end may change the order."
            )
        return notes

    def _sort_by_kind(self, answer: Answer, noun: str, node: tree.Names) -> None:
        """Put the names of the kind that was asked for first.

        A graph doesn't state the kinds of its entities, so no name is left out for its kind.
        """
        if kind := self._names.kind_nouns.get(noun):
            of_kind = self._names_by_kind[kind]
            if others := [name for name in answer.answers if name not in of_kind]:
                answer.notes.append(f"Every actor counts. These are not {kind}: {listed(others)}.")
                answer.answers = [name for name in answer.answers if name in of_kind] + others
        elif answer.answers and not is_among(noun, KIND_NOUNS):
            answer.notes.append(f"The graph has no kinds, so “{noun}” didn't narrow the answers.")

    def _why_none(self, node: tree.Question, anchors: Sequence[Matches]) -> str:
        selection = main_selection(node)
        *operators, leaf = chain(selection) if selection else [None]
        if isinstance(leaf, tree.Facts) and not len(self._facts.matches(leaf)):
            reverse = dataclasses.replace(leaf, subject=leaf.object, object=leaf.subject)
            hint = (
                " It has some in the other direction." if len(self._facts.matches(reverse)) else ""
            )
            # Documents word one act in many ways, and each wording becomes a separate relation.
            if leaf.subject and leaf.object:
                joining = self._facts.matches(tree.Facts(leaf.subject, None, leaf.object))
                counts = Counter(joining["relation"].tolist()).most_common()
                others = [self._facts.relations[number] for number, _ in counts]
                hint += f" It joins the two by: {listed(others, 5)}." if others else ""
            if self._extracted:
                return f"{_NOT_EXTRACTED}{hint}"
            return f"The graph has no such fact at any time.{hint}"
        if anchors and not len(anchors[0]):
            linked = (op for op in operators if isinstance(op, tree.Relative | tree.Succession))
            name = next(map(anchor_name, linked), None) or "The graph"
            return f"{name} has no such fact to set the time by."
        if self._extracted:
            return f"{_NOT_EXTRACTED} Such facts were found for other times."
        if len(operators) == 1 and isinstance(operators[0], tree.Moment):
            return "It has not ended."
        if operators and all(isinstance(op, tree.When | tree.Now) for op in operators):
            return "The graph has such facts, but none at that time."
        return "The graph has no fact that meets every condition."

    def _find_matches_of_members(self, leaf: tree.Facts, part: str) -> Matches:
        members = [entity for entity, *_ in self._names.members[getattr(leaf, part)]]
        matches = self._facts.matches(leaf.with_part(part, None))
        return matches.compress(np.isin(matches[part], members, kind="table"))

    def _member_notes(self, node: tree.Question) -> list[str]:
        """Point out the matching facts of a named entity's members, which the answer omits."""
        selection = main_selection(node)
        if selection is None or not self._names.members:
            return []
        *operators, leaf = chain(selection)
        assert isinstance(leaf, tree.Facts)
        notes = []
        for part in ("subject", "object"):
            parent = getattr(leaf, part)
            if isinstance(parent, str) and parent in self._names.members:
                matches = self._matches_of_members(leaf, part)
                if len(matches):
                    given = {leaf: matches}
                    timed = next((op for op in operators if not isinstance(op, tree.Nth)), leaf)
                    matches = Evaluation(self._facts, given=given).select(timed)
                if len(matches):
                    counts = Counter(matches[part].tolist()).most_common()
                    members = [f"{self._facts.entities[at]}: {count}" for at, count in counts]
                    notes.append(
                        f"Actors of {parent} have matching facts too, which are not in the answer."
                        f" {listed(members, 5)}."
                    )
        return notes


def _why_undecided(facts: Sequence[Fact]) -> str:
    if any(fact.only_bounded for fact in facts):
        return "Some facts have no date in the documents, or only a bound."
    if any(fact.end is None and not fact.ongoing for fact in facts):
        return "Some facts match only possibly: the graph doesn't say when they ended."
    return "Some facts match only possibly: their dates are too coarse, or a value is blank."
