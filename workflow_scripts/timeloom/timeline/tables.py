"""A timeline's tables. docs/timelines.md describes their columns."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa
import pyarrow.compute as pc

from timeloom.kg.facts import FACTS
from timeloom.storage.tables import TableFormat
from timeloom.text.source import Source
from timeloom.time.period import Period
from timeloom.time.timex.values import Bounds

if TYPE_CHECKING:
    from timeloom.timeline.analysis import Analysis

Rows = dict[str, list[tuple[Any, ...]]]

_FIRST_DAY, _LAST_DAY = Period.of(1).first, Period.of(9999).last
_SORTED_ROWS = 50_000
_TEXT, _NUMBER, _DATE = pa.string(), pa.int32(), pa.date32()
_SPAN = {"start_char": _NUMBER, "end_char": _NUMBER}
_NODE = {"document": _TEXT, "node": _NUMBER, **_SPAN, "text": _TEXT}
_BOUNDS = {"earliest": _DATE, "latest": _DATE}
_COLUMNS = {
    "documents": {"document": _TEXT, "text": pa.large_string(), "date": _DATE}
    | {"date_basis": _TEXT, "contract": pa.bool_(), "title": _TEXT},
    "timexes": _NODE
    | {"type": _TEXT, "value": _TEXT, "ambiguous": pa.bool_(), "mod": _TEXT}
    | {"offset": _TEXT, "trigger": _TEXT, **_BOUNDS},
    "events": _NODE
    | {"sentence": _TEXT, "modality": _TEXT, "polarity": _TEXT, **_BOUNDS}
    | {"basis": _TEXT, "class": _TEXT, "sentence_start": _NUMBER, "sentence_end": _NUMBER}
    | {"pos": _TEXT, "tense": _TEXT, "aspect": _TEXT},
    "edges": {"document": _TEXT, "child": _NUMBER, "parent": _NUMBER}
    | {"label": _TEXT, "score": pa.float32()},
    "key_dates": {"document": _TEXT, "name": _TEXT, "date": _DATE, **_SPAN, "basis": _TEXT},
    "facts": FACTS.columns | {"sentence": _TEXT, "basis": _TEXT, "node": _NUMBER},
    "problems": {"document": _TEXT, "cause": _TEXT, "failed": pa.bool_()},
}
_ADDED = ("title", "pos", "tense", "aspect")
TABLES = {
    name: TableFormat(f"timeline {name}", columns, _ADDED) for name, columns in _COLUMNS.items()
}


def _days(bounds: Bounds) -> list[int | None]:
    """Within the years 1 to 9999, outside which Python can't read the table."""
    return [day and min(max(day, _FIRST_DAY), _LAST_DAY) for day in bounds.days]


def add_rows(rows: Rows, analysis: "Analysis", source: Source) -> None:
    """The source's text still has the headers and footers that the analysis left out."""
    name, text = source.name, source.text
    rows["documents"].append((name, text, *analysis.written, analysis.contract, source.title))
    rows["edges"] += [(name, *edge, score) for edge, score in analysis.links]
    rows["key_dates"] += [(name, key.name, *key.stated, key.basis) for key in analysis.key_dates]
    for node, own in analysis.timexes.items():
        value = own.type, own.value, own.ambiguous, own.mod, own.offset, own.trigger
        place = name, node, own.start, own.end, text[own.start : own.end]
        rows["timexes"].append((*place, *value, *_days(own.bounds)))
    for node, event in analysis.events.items():
        start, end = analysis.span(event)
        around = analysis.sentence_span(event)
        sentence = _as_written(text[slice(*around)], analysis.page.text[slice(*around)])
        basis = "; ".join(event.basis) or "undated"
        stance = event.modality, "negative" if event.negated else "positive"
        days = _days(event.bounds)
        place = name, node, start, end, text[start:end]
        rows["events"].append(
            (*place, sentence, *stance, *days, basis, event.kind, *around, *event.form)
        )
        units = [period and period.granularity for period in event.bounds]
        rows["facts"] += [
            (*triple, *days, *units, "event", False, name, sentence, basis, node)
            for triple in analysis.facts.get(node, ())
        ]


def _as_written(original: str, analysed: str) -> str:
    """In its own case, but without what the analysis blanked out."""
    pairs = zip(original, analysed, strict=True)
    return " ".join("".join(" " if read.isspace() else own for own, read in pairs).split())


def write_tables(folder: Path, tables: Mapping[str, pa.Table | Sequence[Sequence[Any]]]) -> None:
    for name, layout in TABLES.items():
        layout.write(folder / f"{name}.parquet", tables[name])


def read_table(folder: Path, name: str) -> pa.Table:
    return TABLES[name].read(folder / f"{name}.parquet")


def merged(shards: Sequence[Path]) -> dict[str, pa.Table]:
    """By document, whichever shard it was in."""
    tables = {}
    for name in TABLES:
        whole = pa.concat_tables(read_table(shard, name) for shard in shards)
        tables[name] = _sorted(whole, "source" if name == "facts" else "document")
    return tables | {"facts": _one_spelling(tables["facts"])}


def _sorted(table: pa.Table, key: str) -> pa.Table:
    """`sort_by` fails once a column holds 2 GB of text."""
    wide = [(f.name, pa.large_string() if f.type == _TEXT else f.type) for f in table.schema]
    joined = table.cast(pa.schema(wide)).combine_chunks()
    order = pc.sort_indices(joined[key])
    starts = range(0, max(1, len(order)), _SORTED_ROWS)
    return pa.concat_tables(
        joined.take(order[s : s + _SORTED_ROWS]).cast(table.schema) for s in starts
    )


def _one_spelling(facts: pa.Table) -> pa.Table:
    """ "HELIX CORP" in a contract is the "Helix Corp" of the news."""
    parties = {role: facts[role].to_pylist() for role in ("subject", "object")}
    counts = Counter(name for names in parties.values() for name in names if name)
    usual: dict[str, str] = {}
    for name in sorted(counts, key=lambda name: (name.isupper(), -counts[name], name)):
        usual.setdefault(_spelling_key(name), name)
    for role, names in parties.items():
        column = pa.array([name and usual[_spelling_key(name)] for name in names], pa.string())
        facts = facts.set_column(facts.column_names.index(role), role, column)
    return facts


def _spelling_key(name: str) -> str:
    """Apple is no apple, and two files' names may differ by a capital."""
    if name.islower() or name.endswith(")"):
        return name
    return name.upper().replace(",", "").replace(".", "")


def by_document(table: pa.Table, key: str = "document") -> dict[str, list[dict[str, Any]]]:
    grouped = defaultdict(list)
    for row in table.to_pylist():
        grouped[row[key]].append(row)
    return grouped
