"""Dated facts, in memory and as a table."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Final, Literal, NamedTuple

import pyarrow as pa

from timeloom.storage.tables import TableFormat
from timeloom.time.period import Period, period_around

Kind = Literal["event", "state"]
TRIPLE: Final = ("subject", "relation", "object")

# This stands for the start of an event with no earliest date, or of a term whose start is blank.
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


# Facts that were extracted from documents have these columns, under whatever name they come.
EXTRACTION_COLUMNS = frozenset({"sentence", "basis", "node"})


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
        """Tell whether this is an event from a document that lacks an earliest or a latest day."""
        return self.kind == "event" and (self.start == UNKNOWN_START or self.end is None)


def fact_table(facts: Iterable[Fact], sources: Iterable[str]) -> pa.Table:
    """Return a FACTS table, in which each fact has its source, such as "facts.csv:12"."""
    return FACTS.build(
        (
            *(fact.subject, fact.relation, fact.object),
            *(start and start.first, fact.end and fact.end.last),
            *(start and start.granularity, fact.end and fact.end.granularity),
            *(fact.kind, fact.ongoing, source),
        )
        for fact, source in zip(facts, sources, strict=True)
        for start in [None if fact.start == UNKNOWN_START else fact.start]
    )


def other_columns(table: pa.Table) -> dict[str, Literal["text", "number"]]:
    """Return the user's own columns of a FACTS table, with their types."""
    return {
        field.name: "number" if field.type in (pa.int64(), pa.float64()) else "text"
        for field in table.schema
        if field.name not in FACTS.columns
    }


def joined_tables(tables: Sequence[pa.Table]) -> pa.Table:
    """Concatenate FACTS tables. A column that is text in any of them becomes text in all."""
    texts = {field.name for table in tables for field in table.schema if field.type == pa.string()}
    schemas = (
        pa.schema(
            field.with_type(pa.string()) if field.name in texts else field for field in table.schema
        )
        for table in tables
    )
    return pa.concat_tables(map(pa.Table.cast, tables, schemas), promote_options="permissive")


def facts_of(table: pa.Table) -> list[Fact]:
    """Return the rows of a FACTS table as facts."""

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
    """Write a TSV file such as users bring, with intervals if any fact is a state."""
    intervals = any(fact.kind == "state" for fact in facts)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter="\t")
        writer.writerow([*Fact._fields[:3], *(("start", "end") if intervals else ("date",))])
        for *triple, start, end, _, ongoing in facts:
            row: list[str | None] = [*triple, start.iso()]
            if intervals and ongoing:
                row.append("present")
            elif intervals:
                row.append(end.iso() if end else None)
            writer.writerow(row)


def distinct_facts_with_object(facts: Iterable[Fact]) -> list[Fact]:
    """Return each fact once, leaving out those that have no object."""
    return [fact for fact in dict.fromkeys(facts) if fact.object is not None]


def _shared_strings(column: pa.ChunkedArray) -> list[str | None]:
    """Return a column with one object for each distinct value, which saves time and memory."""
    # A dictionary that the column already has may be far longer than the column.
    encoded = column.cast(pa.string()).combine_chunks().dictionary_encode(null_encoding="encode")
    values = encoded.dictionary.to_pylist()
    return [values[index] for index in encoded.indices.to_numpy().tolist()]
