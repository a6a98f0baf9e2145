"""`timeloom check`: what a fact table is read as."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from timeloom.cli.options import AsJson, BadRows, BlankEnd, Columns, DateOrder, Encoding, Sheet
from timeloom.cli.output import fact_line, plain_errors, printable

_SHOWN_FACTS = 5


def check(
    file: Annotated[
        Path, typer.Argument(help="A CSV, TSV, JSON Lines, xlsx or Parquet table of facts.")
    ],
    as_json: AsJson = False,
    columns: Columns = "",
    date_order: DateOrder = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    bad_rows: BadRows = "stop",
    blank_end: BlankEnd = "unknown",
) -> None:
    """Say what a table of facts is read as, or what is wrong with it."""
    options = {"columns": columns, "date_order": date_order, "sheet": sheet, "bad_rows": bad_rows}
    options |= {"encoding": encoding, "blank_end": blank_end}
    with plain_errors():
        summary = _summary(file, options)
    typer.echo(json.dumps(summary, ensure_ascii=False, indent=1) if as_json else _as_text(summary))


def _summary(file: Path, options: dict[str, Any]) -> dict[str, Any]:
    # Imported here, so that --help need not wait for them.
    from timeloom.config.loading import validate
    from timeloom.config.settings import FactReading
    from timeloom.kg.facts import facts_of, other_columns
    from timeloom.kg.reading import read_fact_file
    from timeloom.kg.statistics import graph_statistics

    fact_file = read_fact_file(file, validate(FactReading, options))
    facts = facts_of(fact_file.table)
    rows = [fact.as_row() for fact in facts[:_SHOWN_FACTS]]
    skipped = [str(row) for row in fact_file.skipped]
    summary = {
        **graph_statistics(facts),
        "layout": fact_file.layout,
        "columns": fact_file.columns,
        "other_columns": other_columns(fact_file.table),
        "notes": list(fact_file.notes),
        "skipped": skipped,
        "rows": rows,
    }
    return summary | {"encoding": fact_file.encoding} if fact_file.encoding else summary


def _as_text(summary: dict[str, Any]) -> str:
    values = {
        **{key: value for key, value in summary.items() if isinstance(value, int | float | str)},
        "semantic_complexity": f"{summary['semantic_complexity']:.2f}",
        "columns": ", ".join(f"{role}={name}" for role, name in summary["columns"].items()),
    }
    for kind in ("text", "number"):
        if names := [name for name, of in summary["other_columns"].items() if of == kind]:
            values[f"{kind}_columns"] = ", ".join(names)
    lines = [f"{key.replace('_', ' '):<21}{value}" for key, value in values.items()]
    lines += [f"{'note':<21}{note}" for note in summary["notes"]]
    lines.append("rows")
    lines += [f"  {fact_line(row)}" for row in summary["rows"]]
    lines += [f"skipped {row}" for row in summary["skipped"]]
    return "\n".join(map(printable, lines))
