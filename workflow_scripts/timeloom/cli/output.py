"""How the commands print a fact, and a problem that their user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer

from timeloom.errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None


def fact_line(row: dict[str, Any]) -> str:
    end = row["end"] or ("now" if row["ongoing"] else "an unknown end")
    when = row["start"] if end == row["start"] else f"{row['start']} to {end}"
    return f"{row['subject']} | {row['relation']} | {row['object'] or '-'} | {when}"
