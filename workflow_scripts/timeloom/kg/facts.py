"""Dated facts, in memory and as a table."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import pyarrow as pa

from timeloom.storage.tables import TableFormat
from timeloom.time.period import Period, period_around

Kind = Literal["event", "state"]

# The start of an event that is known only to have happened by its end, or not even that.
UNKNOWN_START = Period.of(-1_000_000)

FACTS = TableFormat(
    "facts",
    {
        "subject": pa.string(),
        "relation": pa.string(),
        "object": pa.string(),
        "start": pa.date32(),
        "end": pa.date32(),
        "start_granularity": pa.string(),
        "end_granularity": pa.string(),
        "kind": pa.string(),
        "ongoing": pa.bool_(),
        "source": pa.string(),
    },
)


class Fact(NamedTuple):
    """An event happened some time from `start` to `end`; a state held throughout.

    A state without an end is either `ongoing`, or ended at an unknown time.
    """

    subject: str
    relation: str
    object: str | None
    start: Period
    end: Period | None
    kind: Kind = "event"
    ongoing: bool = False

    def as_row(self) -> dict[str, Any]:
        start = None if self.start == UNKNOWN_START else self.start.iso()
        return {**self._asdict(), "start": start, "end": self.end and self.end.iso()}

    @property
    def only_bounded(self) -> bool:
        """An event from a document, with no earliest or no latest day."""
        return self.kind == "event" and (self.start == UNKNOWN_START or self.end is None)


def fact_table(facts: Iterable[Fact], sources: Iterable[str]) -> pa.Table:
    return FACTS.build(
        (
            *(fact.subject, fact.relation, fact.object),
            *(fact.start.first, fact.end and fact.end.last),
            *(fact.start.granularity, fact.end and fact.end.granularity),
            *(fact.kind, fact.ongoing, source),
        )
        for fact, source in zip(facts, sources, strict=True)
    )


def facts_of(table: pa.Table) -> list[Fact]:
    def periods(bound: str) -> list[Period | None]:
        days = table[bound].cast(pa.int32()).to_pylist()
        pairs = zip(days, _shared_strings(table[f"{bound}_granularity"]), strict=True)
        return [None if day is None else period_around(day, unit) for day, unit in pairs]

    names = [_shared_strings(table[name]) for name in ("subject", "relation", "object")]
    rest = _shared_strings(table["kind"]), table["ongoing"].to_pylist()
    starts = [period or UNKNOWN_START for period in periods("start")]
    return list(map(Fact._make, zip(*names, starts, periods("end"), *rest, strict=True)))


def read_facts(path: Path) -> list[Fact]:
    return facts_of(FACTS.read(path))


def write_fact_table(path: Path, facts: Sequence[Fact]) -> None:
    """Tab-separated, as a user would bring it: of intervals if any fact is one, else of dates."""
    intervals = any(fact.kind == "state" for fact in facts)
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t")
        table.writerow([*Fact._fields[:3], *(("start", "end") if intervals else ("date",))])
        for *link, start, end, _, ongoing in facts:
            ending = ["present" if ongoing else end and end.iso()] if intervals else []
            table.writerow([*link, start.iso(), *ending])


def distinct_links(facts: Iterable[Fact]) -> list[Fact]:
    """The graph proper: each fact once, and only those that join two named entities."""
    return [fact for fact in dict.fromkeys(facts) if fact.object is not None]


def _shared_strings(column: pa.ChunkedArray) -> list[str | None]:
    """One Python object for each distinct value, which is faster and several times smaller."""
    encoded = column.combine_chunks().dictionary_encode(null_encoding="encode")
    values = encoded.dictionary.to_pylist()
    return [values[index] for index in encoded.indices.to_numpy().tolist()]
