"""How the commands print a fact, and a problem that their user can mend."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer

from timeloom.errors import InputError, is_out_of_memory

# In a user's text, these could move a terminal's cursor or forge a line.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(line: str) -> str:
    return _CONTROL.sub(" ", line)


def show_progress() -> None:
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("timeloom").setLevel(logging.INFO)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_out_of_memory(error):
            typer.echo(f"Out of memory ({error}). Run the same command again with more.", err=True)
        elif isinstance(error, InputError | OSError):
            typer.echo(str(error), err=True)
        else:
            raise
        raise typer.Exit(1) from None


def fact_line(row: dict[str, Any]) -> str:
    end = row["end"] or ("now" if row["ongoing"] else "an unknown end")
    when = row["start"] if end == row["start"] else f"{row['start']} to {end}"
    if row["kind"] == "event" and not (row["start"] and row["end"]):
        bound = row["end"] and f"{row['end']} or earlier"
        when = f"{row['start']} or later" if row["start"] else bound or "undated"
    return f"{row['subject']} | {row['relation']} | {row['object'] or '-'} | {when}"
