"""`timeloom cache`: what timeloom keeps outside its results."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from timeloom.cli.output import plain_errors, printable
from timeloom.locations import cache_folder

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="List or clear the cache.")

_OTHER_KINDS = {"sources": "corpus", "models": "model"}


@app.command("list")
def list_entries() -> None:
    """List the copies of your tables, the downloads, and the outputs that --cache keeps."""
    with plain_errors():
        entries = [*_cached_tables(), *_downloads_and_outputs()]
        typer.echo(f"The cache is {cache_folder()}." + ("" if entries else " It is empty."))
        for kind, name, folder in entries:
            typer.echo(printable(f"{kind:<8}{_megabytes(folder):>9,.1f} MB  {name}"))


@app.command()
def clear(
    everything: Annotated[
        bool,
        typer.Option(
            "--all", help="Also the downloads and the outputs of --cache, which results link to."
        ),
    ] = False,
) -> None:
    """Delete the copies of your tables. Your own files are not touched."""
    from timeloom.ask.cached_graphs import lock_of

    with plain_errors():
        for kind, name, folder in [
            *_cached_tables(),
            *(_downloads_and_outputs() if everything else []),
        ]:
            with lock_of(folder):
                shutil.rmtree(folder)
            typer.echo(printable(f"Deleted the cached {kind} {name}"))
        if not everything and _downloads_and_outputs():
            typer.echo("Downloads and the outputs of --cache are kept. --all deletes them too.")


def _cached_tables() -> list[tuple[str, str, Path]]:
    # Imported here, so that --help need not wait for it.
    from timeloom.ask.cached_graphs import drop_outdated, entries, graphs_folder, origin_of

    drop_outdated(graphs_folder())
    folders = entries(graphs_folder())
    return [("table", origin_of(entry) or "(being prepared)", entry) for entry in folders]


def _downloads_and_outputs() -> list[tuple[str, str, Path]]:
    entries = [
        (kind, entry.name, entry)
        for folder, kind in _OTHER_KINDS.items()
        for entry in sorted((cache_folder() / folder).glob("*"))
        if entry.is_dir()
    ]
    if (outputs := cache_folder() / "outputs").is_dir():
        entries.append(("outputs", "of --cache", outputs))
    return entries


def _megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 2**20
