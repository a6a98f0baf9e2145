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
    """Replaces each control character by a space."""
    return _CONTROL.sub(" ", line)


def show_progress() -> None:
    """Sends timeloom's own progress lines to the terminal, without the hub's progress bars."""
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("timeloom").setLevel(logging.INFO)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Prints an error that the user can mend without a traceback, and exits with status 1."""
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
    """Returns a fact as `subject | relation | object | time`."""
    return f"{row['subject']} | {row['relation']} | {row['object'] or '-'} | {_fact_time(row)}"


def _fact_time(row: dict[str, Any]) -> str:
    start, end = row["start"], row["end"]
    if row["kind"] == "event" and not start:
        return f"{end} or earlier" if end else "undated"
    if row["kind"] == "event" and not end:
        return f"{start} or later"
    if not end:
        end = "now" if row["ongoing"] else "an unknown end"
    return str(start) if start == end else f"{start} to {end}"
