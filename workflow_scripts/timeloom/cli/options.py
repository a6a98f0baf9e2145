"""The options of every command that reads a user's files."""

from typing import Annotated

import typer

from timeloom.config.encodings import is_encoding


def _known_encoding(name: str | None) -> str | None:
    if name is not None and not is_encoding(name):
        raise typer.BadParameter("name an encoding that Python knows, such as windows-1250.")
    return name


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Columns = Annotated[str, typer.Option(help="Such as subject=actor1,object=actor2.")]
DateOrder = Annotated[str | None, typer.Option(help="day_first or month_first.")]
Encoding = Annotated[
    str | None,
    typer.Option(help="Of text that isn't UTF-8, such as windows-1250.", callback=_known_encoding),
]
Sheet = Annotated[str | None, typer.Option(help="The workbook's sheet to read.")]
BadRows = Annotated[str, typer.Option(help="stop at rows that can't be read, or skip them.")]
