"""How every command reports a problem that its user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from timeloom.errors import InputError


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        typer.echo(str(error), err=True)
        raise typer.Exit(1) from None
