"""`timeloom ask`: exact answers with evidence."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from timeloom.cli.options import AsJson, BadRows, BlankEnd, Columns, DateOrder, Encoding, Sheet
from timeloom.cli.output import fact_line, plain_errors, printable, show_progress
from timeloom.errors import InputError

if TYPE_CHECKING:
    from timeloom.ask.answers import Answer

_SHOWN_FACTS = 20
_SHOWN_DETAILS = 8
_MARGIN_WIDTH = 11
_FACT_FIELDS = ("subject", "relation", "object", "start", "end", "kind", "ongoing")


def ask(
    graph: Annotated[
        Path, typer.Option(help="A table of facts, a timeline, or a folder of split tables.")
    ],
    question: Annotated[str | None, typer.Argument(help="One question, in quotes.")] = None,
    as_json: AsJson = False,
    questions: Annotated[
        Path | None, typer.Option(help="MultiTQ JSON, JSON Lines, or one question a line.")
    ] = None,
    tree: Annotated[
        Path | None, typer.Option(help="A JSON file with a query tree, in place of a question.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The JSON Lines file for their answers.")] = None,
    aliases: Annotated[
        Path | None, typer.Option(help="A YAML file of your own names and wordings.")
    ] = None,
    columns: Columns = "",
    date_order: DateOrder = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    bad_rows: BadRows = "stop",
    blank_end: BlankEnd = "unknown",
    encoder: Annotated[
        Path | None, typer.Option(help="A copy of all-MiniLM-L6-v2, to use offline.")
    ] = None,
    adapter: Annotated[
        Path | None, typer.Option(help="A relation encoder that you trained.")
    ] = None,
) -> None:
    """Answer a question from a table of dated facts, or say why there is no answer."""
    if [question, questions, tree].count(None) != 2:
        raise typer.BadParameter("give either one question or --questions FILE, or --tree FILE.")
    if (questions is None) != (out is None):
        raise typer.BadParameter("--questions and --out go together.")
    # Imported here, so that --help need not wait for them.
    from timeloom.ask.asker import Asker
    from timeloom.ask.bulk import read_questions, read_tree, summary, write_answers
    from timeloom.config.loading import validate
    from timeloom.config.settings import FactReading
    from timeloom.storage.unused_libraries import without_libraries

    show_progress()
    options = {
        "columns": columns,
        "date_order": date_order,
        "encoding": encoding,
        "sheet": sheet,
        "bad_rows": bad_rows,
        "blank_end": blank_end,
    }
    with plain_errors(), without_libraries("pandas", "spacy"):
        reading = validate(FactReading, options)
        file_questions = read_questions(questions, reading.encoding) if questions else []
        if out:
            _check_out(out, [graph, questions, aliases])
        asker = Asker(graph, aliases=aliases, reading=reading, encoder=encoder, adapter=adapter)
        if out:
            causes = write_answers(asker, file_questions, out)
            typer.echo(f"{out}: {summary(causes)}.", err=True)
        else:
            answer = asker.run(read_tree(tree)) if tree else asker.ask(question or "")
            output = _as_json(answer) if as_json else _as_text(answer)
            typer.echo(output.encode(errors="backslashreplace"))


def _check_out(out: Path, inputs: list[Path | None]) -> None:
    if out.exists() and not out.is_file():
        raise InputError(f"--out {out} is not a plain file. Name one, such as answers.jsonl.")
    for path in inputs:
        if path and out.resolve().is_relative_to(path.resolve()):
            raise InputError(
                f"--out {out} would change {path}, which is being read. Name another file."
            )


def _as_json(answer: "Answer") -> str:
    return json.dumps(vars(answer), ensure_ascii=False, indent=1, default=str)


def _as_text(answer: "Answer") -> str:
    sections = {
        "Answer": answer.answers or [f"none. {answer.reason}"],
        "Possibly": answer.possible,
        "Read as": [answer.query["reading"]] if answer.query else [],
        "Evidence": _evidence_lines(answer.evidence),
        "Anchor": _evidence_lines(answer.anchor_evidence),
        "Undecided": _evidence_lines(answer.possible_evidence),
        "Note": answer.notes,
    }
    output = []
    for heading, lines in sections.items():
        for position, line in enumerate(lines):
            margin = heading if position == 0 else ""
            output.append(f"{margin:<{_MARGIN_WIDTH}}{printable(line)}")
    return "\n".join(output)


def _evidence_lines(rows: list[dict[str, Any]]) -> list[str]:
    lines = []
    for row in rows[:_SHOWN_FACTS]:
        details = [
            f"{column}: {value}"
            for column, value in row.items()
            if column not in _FACT_FIELDS and value not in (None, "")
        ]
        if len(details) > _SHOWN_DETAILS:
            details[_SHOWN_DETAILS:] = [f"{len(details) - _SHOWN_DETAILS} more in --json"]
        lines.append(f"{fact_line(row)}  ({'; '.join(details)})")
    if len(rows) > _SHOWN_FACTS:
        lines.append(f"and {len(rows) - _SHOWN_FACTS:,} more, which --json lists")
    return lines
