"""`timeloom timeline`: from documents to dated events."""

from pathlib import Path
from typing import Annotated

import typer

from timeloom.cli.options import DateOrder, Encoding
from timeloom.cli.output import plain_errors, printable, show_progress


def timeline(
    paths: Annotated[
        list[Path],
        typer.Argument(
            help="Files or folders: txt, md, HTML, PDF, docx, eml, mbox, CSV, JSON, TimeML."
        ),
    ],
    out: Annotated[Path, typer.Option(help="The folder for the tables and index.html.")],
    date: Annotated[str | None, typer.Option(help="The documents' date, as YYYY-MM-DD.")] = None,
    dates: Annotated[
        Path | None, typer.Option(help="A table with the columns file and date.")
    ] = None,
    date_order: DateOrder = None,
    encoding: Encoding = None,
    encoder: Annotated[
        Path | None,
        typer.Option(
            help="Use the slower, more accurate models over this encoder: FacebookAI/roberta-base,"
            " or a folder with a copy of it."
        ),
    ] = None,
    spacy_model: Annotated[
        str | None, typer.Option(help="An installed spaCy model or a folder, to use offline.")
    ] = None,
    models: Annotated[Path | None, typer.Option(help="Models that you trained.")] = None,
) -> None:
    """Find what happened when in news, contracts and other English documents."""
    show_progress()
    # Imported here, so that --help need not wait for them.
    from timeloom.config.loading import validate
    from timeloom.config.timeline import TimelineReading
    from timeloom.timeline.bundle import Locations
    from timeloom.timeline.lean_process import lean_process

    with plain_errors():
        options = {"date": date, "date_order": date_order, "encoding": encoding}
        settings = validate(TimelineReading, options)
        locations = Locations(models, encoder, spacy_model)
        with lean_process(locations):
            from timeloom.timeline.building import build_timeline

            summary = build_timeline(
                paths, out, dates=dates, settings=settings, locations=locations
            )
    typer.echo(
        f"Documents: {summary.documents:,}. Events: {summary.events:,}, of which"
        f" {summary.dated_events:,} are dated. Facts: {summary.facts:,}."
    )
    if summary.undated_documents:
        typer.echo(
            f"Documents without a date: {summary.undated_documents:,}. Their relative dates are"
            " unresolved; --date or --dates gives them one."
        )
    if summary.documents:
        typer.echo(printable(f"Open {out / 'index.html'}"))
    else:
        typer.echo("No document could be read.")
    for name, cause, failed in summary.problems:
        typer.echo(printable(f"{'Not read' if failed else 'Note'}: {name} {cause}"), err=True)
    if not summary.documents or any(problem.failed for problem in summary.problems):
        raise typer.Exit(1)
