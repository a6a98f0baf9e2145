"""A timeline's tables. docs/timelines.md describes their columns."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pyarrow as pa

from timeloom.kg.facts import FACTS
from timeloom.storage.tables import TableFormat
from timeloom.time.grammar.values import Bounds
from timeloom.time.period import Period

if TYPE_CHECKING:
    from timeloom.timeline.document import Analysis

Rows = dict[str, list[tuple[Any, ...]]]
Tables = dict[str, pa.Table]

_FIRST_DAY, _LAST_DAY = Period.of(1).first, Period.of(9999).last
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
    | {"pos": _TEXT, "tense": _TEXT, "aspect": _TEXT, "date": _TEXT, "confidence": pa.float64()},
    "edges": {"document": _TEXT, "child": _NUMBER, "parent": _NUMBER}
    | {"label": _TEXT, "score": pa.float32()},
    "key_dates": {"document": _TEXT, "name": _TEXT, "date": _DATE, **_SPAN, "basis": _TEXT},
    "entities": {"entity": _TEXT, "document": _TEXT, **_SPAN, "text": _TEXT}
    | {"kind": _TEXT, "is_name": pa.bool_()},
    "facts": FACTS.columns | {"sentence": _TEXT, "basis": _TEXT, "node": _NUMBER},
    "problems": {"document": _TEXT, "cause": _TEXT, "failed": pa.bool_()},
}
_COLUMNS_ADDED_LATER = {
    "documents": ("title",),
    "events": ("pos", "tense", "aspect", "date", "confidence"),
}
TABLES = {
    name: TableFormat(f"timeline {name}", columns, _COLUMNS_ADDED_LATER.get(name, ()))
    for name, columns in _COLUMNS.items()
}


def _days(bounds: Bounds) -> list[int | None]:
    """Clamps both days to the years 1 to 9999, outside which Python can't read the table."""
    return [None if day is None else min(max(day, _FIRST_DAY), _LAST_DAY) for day in bounds.days]


def add_rows(rows: Rows, analysis: "Analysis") -> None:
    """Appends one document to every table.

    Text is quoted from the source, which still has the headers and footers that the analysis
    blanked out.
    """
    source = analysis.source
    name, text = source.name, source.text
    contract = analysis.policy.is_contract
    rows["documents"].append((name, text, *analysis.document_date, contract, source.title))
    rows["edges"] += [(name, *edge, score) for edge, score in analysis.links]
    rows["key_dates"] += [(name, key.name, *key.stated, key.basis) for key in analysis.key_dates]
    for node, timex in analysis.timexes.items():
        value = timex.type, timex.value, timex.ambiguous, timex.mod, timex.offset, timex.trigger
        mention = name, node, timex.start, timex.end, text[timex.start : timex.end]
        rows["timexes"].append((*mention, *value, *_days(timex.bounds)))
    for node, event in analysis.events.items():
        start, end = analysis.span(event)
        sentence_span = analysis.sentence_span(event)
        sentence = _as_written(
            text[slice(*sentence_span)], analysis.page.text[slice(*sentence_span)]
        )
        basis = "; ".join(event.basis) or "undated"
        stance = event.modality, "negative" if event.negated else "positive"
        days = _days(event.bounds)
        mention = name, node, start, end, text[start:end]
        grammar = event.kind, *sentence_span, *event.form
        likeliest = event.date.iso(), event.confidence
        rows["events"].append((*mention, sentence, *stance, *days, basis, *grammar, *likeliest))
        kind = "state" if event.lasts else "event"
        granularities = [period and period.granularity for period in event.bounds]
        rows["facts"] += [
            (*triple, *days, *granularities, kind, False, name, sentence, basis, node)
            for triple in analysis.facts.get(node, ())
        ]
    _add_entities(rows, analysis)
    _add_standing_facts(rows, analysis)
    _add_tenures(rows, analysis)


def _add_entities(rows: Rows, analysis: "Analysis") -> None:
    source, words = analysis.source, analysis.page.words
    for mention in analysis.mentions:
        start, end = words[mention.start][0], words[mention.end - 1][1]
        place = source.name, start, end, source.text[start:end]
        rows["entities"].append((mention.entity.name, *place, mention.entity.kind, mention.is_name))


def _add_standing_facts(rows: Rows, analysis: "Analysis") -> None:
    """A fact that no event states held at some time up to the document's date."""
    day, words = analysis.document_date.day, analysis.page.words
    when = None, day, None, day and "day", "event", False
    basis = "the document's date" if day else "undated"
    for word, triples in analysis.standing_facts.items():
        in_sentence = analysis.tree.sentence(word)
        span = slice(words[in_sentence[0]][0], words[in_sentence[-1]][1])
        sentence = _as_written(analysis.source.text[span], analysis.page.text[span])
        rows["facts"] += [
            (*triple, *when, analysis.source.name, sentence, basis, None) for triple in triples
        ]


def _add_tenures(rows: Rows, analysis: "Analysis") -> None:
    source, page = analysis.source, analysis.page
    for triple, period, opening, closing in analysis.tenures:
        first, last = analysis.events[opening], analysis.events[closing]
        spans = dict.fromkeys(map(analysis.sentence_span, (first, last)))
        sentences = (_as_written(source.text[a:b], page.text[a:b]) for a, b in spans)
        when = *_days(period), *(end and end.granularity for end in period), "state", False
        basis = f"text: from “{first.text}” to “{last.text}”"
        rows["facts"].append((*triple, *when, source.name, " … ".join(sentences), basis, opening))


def _as_written(original: str, analysed: str) -> str:
    """Returns a sentence in its original case, but without what the analysis blanked out."""
    pairs = zip(original, analysed, strict=True)
    unblanked = "".join(" " if read.isspace() else character for character, read in pairs)
    return " ".join(unblanked.split())


def write_tables(folder: Path, tables: Mapping[str, pa.Table | Sequence[Sequence[Any]]]) -> None:
    for name, layout in TABLES.items():
        layout.write(folder / f"{name}.parquet", tables[name])


def read_table(folder: Path, name: str) -> pa.Table:
    path = folder / f"{name}.parquet"
    # Timelines of the first release have no entities.
    if name == "entities" and not path.exists():
        return TABLES[name].build([])
    return TABLES[name].read(path)


def document_column(table: str) -> str:
    return "source" if table == "facts" else "document"


def by_document(table: pa.Table, key: str = "document") -> dict[str, list[dict[str, Any]]]:
    grouped = defaultdict(list)
    for row in table.to_pylist():
        grouped[row[key]].append(row)
    return grouped
