"""Turning a query's result into an answer, with its reading, evidence and caveats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from timeloom.ask.lookup import Found, Lookup, Pattern, Row
from timeloom.ask.names import NameIndex
from timeloom.ask.reading import Reading
from timeloom.ask.refusal import Cause, Refusal, listed
from timeloom.kg.facts import UNKNOWN_START, Fact
from timeloom.time.period import Granularity, Period, is_finer, period_around

_ANYONE_WORDS = ("actor", "actors", "entity", "entities", "name", "names")
_ASKED_FOR = {
    "start": "the date",
    "end": "the date",
    "fact_count": "the number of facts",
    "name_count": "the number of names",
    "yes_no": "yes or no",
}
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
    """Runs the query of a question that has been read, and words the result."""

    def __init__(self, lookup: Lookup, names: NameIndex, extracted: bool = False) -> None:
        """Set `extracted` for facts from documents, of which some may have been missed."""
        self._extracted = extracted
        self._lookup, self._entities = lookup, names.entities
        self._members, self._kind_nouns = names.members, names.kind_nouns
        self._names_by_kind = {
            kind: {names.entities[entity] for entity in entities}
            for kind, entities in names.kinds.items()
        }

    def answer(self, question: str, reading: Reading) -> Answer:
        frame, pattern, anchor, inexact, extra_words = reading
        result = self._lookup.run(pattern, frame, anchor)
        answer = Answer(question, query=self._query_fields(reading))
        answer.notes += [
            f"“{text}” is read as {self._entities[entity]}." for text, entity in inexact
        ]
        if extra_words:
            answer.notes.append(f"These words didn't narrow the answer: {', '.join(extra_words)}.")
        facts, undecided = result.facts, result.undecided
        if frame.asks == "name_count" and frame.kind in self._kind_nouns:
            of_kind = self._names_by_kind[self._kind_nouns[frame.kind]]
            facts = [fact for fact in facts if self._asked_party(fact, pattern) in of_kind]
            undecided = [fact for fact in undecided if self._asked_party(fact, pattern) in of_kind]
        if frame.order and len({*facts, *undecided}) > 1:
            # An event that has only a bound can't be ranked against another.
            undecided = [*undecided, *(fact for fact in facts if fact.only_bounded)]
            facts = [fact for fact in facts if not fact.only_bounded]
        if frame.asks in ("start", "end"):
            facts, undecided = _move_bounded_to_undecided(facts, undecided)
        if frame.order and undecided:
            # An undecided fact may be the first or the last, so no fact certainly is.
            facts, undecided = [], [*facts, *undecided]
        answer.evidence = _rows_of(facts, result)
        answer.possible_evidence = _rows_of(undecided, result)
        answer.anchor_evidence = _rows_of(result.anchors, result)
        self._fill_answers(answer, reading, result, facts, undecided)
        if undecided:
            answer.notes.append(_why_undecided(undecided))
        if self._extracted and not facts:
            answer.answers = []
        elif self._extracted and frame.asks in ("fact_count", "name_count"):
            answer.notes.append("This counts what was extracted. The documents may tell of more.")
        if not answer.answers:
            answer.cause = "uncertain" if undecided else "no_facts"
            answer.reason = (
                _why_uncertain(undecided, frame.asks) if undecided else self._why_none(reading)
            )
        answer.notes += self._member_notes(reading)
        return answer

    def _fill_answers(
        self,
        answer: Answer,
        reading: Reading,
        result: Found,
        facts: list[Fact],
        undecided: list[Fact],
    ) -> None:
        frame, pattern = reading[:2]
        if frame.asks == "yes_no":
            if facts:
                answer.answers = ["yes"]
            elif undecided:
                answer.possible = ["yes"]
            else:
                answer.answers = ["no"]
                if not self._extracted:
                    why = self._why_none(reading)
                    answer.notes.append(f"“No” speaks of this graph alone. {why}")
        elif frame.asks == "fact_count":
            count, rows = len(set(facts)), len(answer.evidence)
            answer.answers = [str(count)]
            answer.possible = [str(len({*facts, *undecided}))] if undecided else []
            answer.notes.append(
                "This counts distinct facts: rows with the same subject, relation, object and dates"
                f" count once. Matching rows: {rows}."
            )
        elif frame.asks in ("start", "end"):
            answer.answers = result.answers if facts else []
            if any(fact.kind == "event" and fact.start != fact.end for fact in result.facts):
                answer.answers = _distinct_except(
                    (_iso_time(fact, frame.unit) for fact in facts), []
                )
            exact = [fact for fact in undecided if fact.kind == "state" or fact.start == fact.end]
            dated = [fact.end if pattern.moment == "end" else fact.start for fact in exact]
            dates = (_no_finer_than(date, frame.unit) for date in dated if date)
            ranges = (_iso_time(fact, frame.unit) for fact in undecided if fact not in exact)
            known = [*answer.answers, "../.."]
            answer.possible = _distinct_except((*(date.iso() for date in dates), *ranges), known)
            if pattern.moment is None and any(fact.kind == "state" for fact in facts):
                answer.notes.append("For an interval, this is its start. The evidence has its end.")
        else:
            names = _distinct_except((self._asked_party(fact, pattern) for fact in facts), [])
            others = _distinct_except(
                (self._asked_party(fact, pattern) for fact in undecided), names
            )
            if frame.asks == "name_count":
                answer.answers = [str(len(names))]
                answer.possible = [str(len(names) + len(others))] if others else []
                counted = self._kind_nouns.get(frame.kind or "", "names, of any kind")
                answer.notes.append(f"This counts distinct {counted}.")
            else:
                answer.answers, answer.possible = (
                    self._sorted_by_kind(names, reading, answer),
                    others,
                )

    def _sorted_by_kind(self, names: list[str], reading: Reading, answer: Answer) -> list[str]:
        """Put the names of the kind that was asked for first.

        A graph doesn't state the kinds of its entities, so no name is left out for its kind.
        """
        noun = reading.frame.kind
        if noun in self._kind_nouns:
            kind = self._kind_nouns[noun]
            of_kind = self._names_by_kind[kind]
            if others := [name for name in names if name not in of_kind]:
                answer.notes.append(f"Every actor counts. These are not {kind}: {listed(others)}.")
            if reading.frame.order:
                return names
            return [name for name in names if name in of_kind] + others
        if names and noun and noun not in _ANYONE_WORDS:
            answer.notes.append(f"The graph has no kinds, so “{noun}” didn't narrow the answers.")
        return names

    def _asked_party(self, fact: Fact, pattern: Pattern) -> str:
        named = pattern.object if pattern.subject is None else pattern.subject
        assert named is not None and fact.object is not None
        return fact.object if fact.subject == self._entities[named] else fact.subject

    def _query_fields(self, reading: Reading) -> dict[str, Any]:
        """Return the answer's `query`, which tells the user how the question was read."""
        frame, pattern, anchor = reading[:3]
        subject, target, anchor_name = (
            None if entity is None else self._entities[entity]
            for entity in (pattern.subject, pattern.object, anchor)
        )
        unnamed = "?" if pattern.asked else "anyone"
        when = " and ".join(frame.time_words)
        if anchor_name:
            when = (
                f"in the same {frame.unit} as {anchor_name}"
                if frame.side == "in"
                else f"{frame.side} {anchor_name}"
            )
        asks_date = frame.asks in ("start", "end")
        wanted = (
            f"the {frame.unit}" if asks_date and frame.unit != "day" else _ASKED_FOR.get(frame.asks)
        )
        parts = [
            f"{subject or unnamed} | {pattern.relation} | {target or unnamed}",
            "in either direction" if pattern.either_way else "",
            f"by its {pattern.moment}" if pattern.moment else "",
            when or "at any time",
            f"the {frame.order}" if frame.order else "",
            f"asking for {wanted}" if wanted else "",
        ]
        first, last = (
            None if day is None else period_around(day, "day").iso()
            for day in (frame.first_day, frame.last_day)
        )
        return {
            "reading": ", ".join(part for part in parts if part),
            "subject": subject,
            "relation": pattern.relation,
            "object": target,
            "asks": "dates" if asks_date else frame.asks,
            "earliest": first,
            "latest": last,
            "anchor": anchor_name,
            "side": frame.side,
            "order": frame.order,
            "granularity": frame.unit,
            "moment": pattern.moment,
            "either_way": pattern.either_way,
        }

    def _why_none(self, reading: Reading) -> str:
        frame, pattern, anchor = reading[:3]
        if not self._lookup.exists(pattern):
            reverse = pattern._replace(subject=pattern.object, object=pattern.subject)
            hint = " It has some in the other direction." if self._lookup.exists(reverse) else ""
            # Documents word one act in many ways, and each wording becomes a separate relation.
            if pattern.subject is not None and pattern.object is not None:
                others = self._lookup.relations_between(pattern.subject, pattern.object)
                hint += f" It joins the two by: {listed(others, 5)}." if others else ""
            if self._extracted:
                return f"{_NOT_EXTRACTED}{hint}"
            return f"The graph has no such fact at any time.{hint}"
        if anchor is not None:
            role = "subject" if pattern.subject is None else "object"
            if not self._lookup.exists(pattern._replace(**{role: anchor})):  # type: ignore[arg-type]
                return f"{self._entities[anchor]} has no such fact to set the time by."
        elif not frame.time_words:
            return _NOT_EXTRACTED if self._extracted else "It has not ended."
        if self._extracted:
            return f"{_NOT_EXTRACTED} Such facts were found for other times."
        return "The graph has such facts, but none at that time."

    def _member_notes(self, reading: Reading) -> list[str]:
        """Point out the matching facts of a named entity's members, which the answer omits."""
        frame, pattern, anchor = reading[:3]
        if not self._lookup.has_members(pattern):
            return []
        facts = self._lookup.run(pattern, frame, anchor, with_members=True).facts
        notes = []
        for role in ("subject", "object"):
            entity = getattr(pattern, role)
            if entity is None:
                continue
            parent = self._entities[entity]
            members = {self._entities[member] for member, *_ in self._members.get(parent, ())}
            sides = ("subject", "object") if pattern.either_way else (role,)
            parties = (getattr(fact, side) for fact in facts for side in sides)
            if fact_counts := Counter(name for name in parties if name in members):
                counts = [f"{name}: {count}" for name, count in fact_counts.most_common()]
                notes.append(
                    f"Actors of {parent} have matching facts too, which are not in the answer."
                    f" {listed(counts, 5)}."
                )
        return notes


def _rows_of(facts: Iterable[Fact], result: Found) -> list[Row]:
    return [row for fact in dict.fromkeys(facts) for row in result.rows[fact]]


def _no_finer_than(period: Period, unit: Granularity) -> Period:
    return period if is_finer(unit, period.granularity) else period_around(period.first, unit)


def _distinct_except(items: Iterable[str], others: Sequence[str]) -> list[str]:
    left_out = set(others)
    return [item for item in dict.fromkeys(items) if item not in left_out]


def _move_bounded_to_undecided(
    facts: list[Fact], undecided: list[Fact]
) -> tuple[list[Fact], list[Fact]]:
    """An event that has only a bound, such as "before 2010", doesn't answer "when"."""
    dated = [fact for fact in facts if not fact.only_bounded]
    bounded = [fact for fact in facts if fact.only_bounded]
    return dated, list(dict.fromkeys(undecided + bounded))


def _iso_time(fact: Fact, unit: Granularity) -> str:
    """Return a fact's date, or an ISO 8601 range with ".." for an open end."""
    ends = [fact.start, fact.end if fact.kind == "event" else fact.start]
    first, last = (
        ".." if end is None or end == UNKNOWN_START else _no_finer_than(end, unit).iso()
        for end in ends
    )
    return first if first == last != ".." else f"{first}/{last}"


def _why_uncertain(facts: Sequence[Fact], asks: str) -> str:
    if asks in ("start", "end") and all(fact.only_bounded for fact in facts):
        return "The documents say that it happened, but not when."
    return "No fact certainly matches, though some may."


def _why_undecided(facts: Sequence[Fact]) -> str:
    if any(fact.only_bounded for fact in facts):
        return "Some facts have no date in the documents, or only a bound."
    if any(fact.end is None and not fact.ongoing for fact in facts):
        return "Some facts match only possibly: the graph doesn't say when they ended."
    return "Some facts match only possibly: their dates are too coarse to tell."
