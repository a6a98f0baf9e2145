"""What a query found, as an answer: with how it was read, its evidence and its caveats."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from timeloom.ask.lookup import Found, Lookup, Pattern, Row
from timeloom.ask.names import NameIndex
from timeloom.ask.reading import Reading
from timeloom.ask.refusal import Cause, Refusal, listed
from timeloom.kg.facts import UNKNOWN_START, Fact
from timeloom.time.period import Granularity, is_finer, period_around

_COUNTRY_WORDS = ("country", "countries", "nation", "nations")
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
    """docs/ask.md describes each field."""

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


class Answering:
    def __init__(self, lookup: Lookup, names: NameIndex, extracted: bool = False) -> None:
        """Facts that were `extracted` from documents are never all that the documents say."""
        self._extracted = extracted
        self._lookup, self._entities = lookup, names.entities
        self._countries = {names.entities[entity] for entity in names.countries}

    def answer(self, question: str, reading: Reading) -> Answer:
        frame, pattern, anchor, inexact, spare = reading
        found = self._lookup.run(pattern, frame, anchor)
        answer = Answer(question, query=self._query(reading))
        answer.notes += [f"“{text}” is read as {self._entities[e]}." for text, e in inexact]
        if spare:
            answer.notes.append(f"These words didn't narrow the answer: {', '.join(spare)}.")
        facts, undecided = found.facts, found.undecided
        if frame.asks == "name_count" and frame.kind in _COUNTRY_WORDS and self._countries:
            facts, undecided = (
                [fact for fact in own if self._party(fact, pattern) in self._countries]
                for own in (facts, undecided)
            )
        if frame.order and len({*facts, *undecided}) > 1:
            # Two events that are only bounded are not tied for first.
            undecided = [*undecided, *(fact for fact in facts if fact.only_bounded)]
            facts = [fact for fact in facts if not fact.only_bounded]
        if frame.asks in ("start", "end"):
            facts, undecided = _dated_and_not(facts, undecided)
        if frame.order and undecided:
            # Any of them may be the first, so none certainly is.
            facts, undecided = [], [*facts, *undecided]
        answer.evidence, answer.possible_evidence, answer.anchor_evidence = (
            [row for fact in dict.fromkeys(own) for row in found.rows[fact]]
            for own in (facts, undecided, found.anchors)
        )
        self._conclude(answer, reading, found, facts, undecided)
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
        answer.notes += self._about_actors(reading)
        return answer

    def _conclude(
        self,
        answer: Answer,
        reading: Reading,
        found: Found,
        facts: list[Fact],
        undecided: list[Fact],
    ) -> None:
        frame, pattern = reading[:2]
        if frame.asks == "yes_no":
            answer.answers = ["yes"] if facts else [] if undecided else ["no"]
            answer.possible = [] if answer.answers else ["yes"]
            if answer.answers == ["no"] and not self._extracted:
                answer.notes.append(f"“No” speaks of this graph alone. {self._why_none(reading)}")
        elif frame.asks == "fact_count":
            count, rows = len(set(facts)), len(answer.evidence)
            answer.answers = [str(count)]
            answer.possible = [str(len({*facts, *undecided}))] if undecided else []
            answer.notes.append(
                "This counts distinct facts: rows with the same subject, relation, object and dates"
                f" count once. Matching rows: {rows}."
            )
        elif frame.asks in ("start", "end"):
            answer.answers = found.answers if facts else []
            if any(fact.kind == "event" and fact.start != fact.end for fact in found.facts):
                answer.answers = _without((_when(fact, frame.unit) for fact in facts), [])
            exact = [fact for fact in undecided if fact.kind == "state" or fact.start == fact.end]
            dated = [fact.end if pattern.moment == "end" else fact.start for fact in exact]
            dates = (
                d if is_finer(frame.unit, d.granularity) else period_around(d.first, frame.unit)
                for d in dated
                if d
            )
            ranges = (_when(fact, frame.unit) for fact in undecided if fact not in exact)
            known = [*answer.answers, "../.."]
            answer.possible = _without((*(date.iso() for date in dates), *ranges), known)
            if pattern.moment is None and any(fact.kind == "state" for fact in facts):
                answer.notes.append("For an interval, this is its start. The evidence has its end.")
        else:
            names = _without((self._party(fact, pattern) for fact in facts), [])
            others = _without((self._party(fact, pattern) for fact in undecided), names)
            if frame.asks == "name_count":
                answer.answers = [str(len(names))]
                answer.possible = [str(len(names) + len(others))] if others else []
                countries = frame.kind in _COUNTRY_WORDS and self._countries
                answer.notes.append(
                    f"This counts distinct {'countries' if countries else 'names, of any kind'}."
                )
            else:
                answer.answers, answer.possible = self._by_kind(names, reading, answer), others

    def _by_kind(self, names: list[str], reading: Reading, answer: Answer) -> list[str]:
        """A graph doesn't say what kind of thing a name is, so no name is left out for its kind."""
        kind = reading.frame.kind
        if kind in _COUNTRY_WORDS and self._countries:
            if others := [name for name in names if name not in self._countries]:
                answer.notes.append(
                    f"Every actor counts. These are not countries: {listed(others)}."
                )
            return (
                names
                if reading.frame.order
                else sorted(names, key=lambda n: n not in self._countries)
            )
        if names and kind and kind not in _ANYONE_WORDS:
            answer.notes.append(f"The graph has no kinds, so “{kind}” didn't narrow the answers.")
        return names

    def _party(self, fact: Fact, pattern: Pattern) -> str:
        """The party that was asked for."""
        named = pattern.object if pattern.subject is None else pattern.subject
        assert named is not None and fact.object is not None
        return fact.object if fact.subject == self._entities[named] else fact.subject

    def _query(self, reading: Reading) -> dict[str, Any]:
        frame, pattern, anchor = reading[:3]
        subject, target, other = (
            None if entity is None else self._entities[entity]
            for entity in (pattern.subject, pattern.object, anchor)
        )
        unnamed = "?" if pattern.asked else "anyone"
        when = " and ".join(frame.time_words)
        if other:
            when = (
                f"in the same {frame.unit} as {other}"
                if frame.side == "in"
                else f"{frame.side} {other}"
            )
        dated = frame.asks in ("start", "end")
        wanted = (
            f"the {frame.unit}" if dated and frame.unit != "day" else _ASKED_FOR.get(frame.asks)
        )
        parts = [
            f"{subject or unnamed} | {pattern.relation} | {target or unnamed}",
            "in either direction" * pattern.either_way,
            f"by its {pattern.moment}" if pattern.moment else "",
            when or "at any time",
            f"the {frame.order}" if frame.order else "",
            wanted and f"asking for {wanted}",
        ]
        first, last = (
            None if day is None else period_around(day, "day").iso()
            for day in (frame.first_day, frame.last_day)
        )
        return {
            "reading": ", ".join(filter(None, parts)),
            "subject": subject,
            "relation": pattern.relation,
            "object": target,
            "asks": "dates" if dated else frame.asks,
            "earliest": first,
            "latest": last,
            "anchor": other,
            "side": frame.side,
            "order": frame.order,
            "granularity": frame.unit,
            "moment": pattern.moment,
            "either_way": pattern.either_way,
        }

    def _why_none(self, reading: Reading) -> str:
        frame, pattern, anchor = reading[:3]
        if not self._lookup.exists(pattern):
            turned = pattern._replace(subject=pattern.object, object=pattern.subject)
            hint = " It has some in the other direction." * self._lookup.exists(turned)
            # Documents word one deed in many ways, and each wording is a relation of its own.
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

    def _about_actors(self, reading: Reading) -> list[str]:
        frame, pattern, anchor = reading[:3]
        if not self._lookup.has_actors(pattern):
            return []
        facts = self._lookup.run(pattern, frame, anchor, with_actors=True).facts
        notes = []
        for role in ("subject", "object"):
            if (entity := getattr(pattern, role)) is not None:
                ending = f" ({self._entities[entity]})"
                parties = (
                    n
                    for f in facts
                    for n in ((f.subject, f.object) if pattern.either_way else [getattr(f, role)])
                )
                if actors := Counter(name for name in parties if name and name.endswith(ending)):
                    counts = [f"{name}: {count}" for name, count in actors.most_common()]
                    notes.append(
                        f"Actors of {self._entities[entity]} have matching facts too, which are"
                        f" not in the answer. {listed(counts, 5)}."
                    )
        return notes


def _without(items: Iterable[str], others: Sequence[str]) -> list[str]:
    left_out = set(others)
    return [item for item in dict.fromkeys(items) if item not in left_out]


def _dated_and_not(facts: list[Fact], undecided: list[Fact]) -> tuple[list[Fact], list[Fact]]:
    """A bound is no answer to "when"."""
    bounded = [fact for fact in facts if fact.only_bounded]
    return [fact for fact in facts if not fact.only_bounded], list(
        dict.fromkeys(undecided + bounded)
    )


def _when(fact: Fact, unit: Granularity) -> str:
    """An event some time in a range is written as ISO 8601 does, with .. for an open end."""
    ends = [fact.start, fact.end if fact.kind == "event" else fact.start]
    first, last = (
        ".."
        if end is None or end == UNKNOWN_START
        else (end if is_finer(unit, end.granularity) else period_around(end.first, unit)).iso()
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
