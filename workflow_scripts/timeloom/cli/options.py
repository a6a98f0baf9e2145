"""The options of every command that reads a user's files."""

from typing import Annotated

import typer

from timeloom.config.encodings import known_encoding


def _known_encoding(name: str | None) -> str | None:
    try:
        return None if name is None else known_encoding(name)
    except ValueError as error:
        raise typer.BadParameter(f"{error}.") from None


AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Columns = Annotated[str, typer.Option(help="Such as subject=actor1,object=actor2.")]
DateOrder = Annotated[str | None, typer.Option(help="day_first or month_first.")]
Encoding = Annotated[
    str | None,
    typer.Option(help="Of text that isn't UTF-8, such as windows-1250.", callback=_known_encoding),
]
Sheet = Annotated[str | None, typer.Option(help="The workbook's sheet to read.")]
BadRows = Annotated[str, typer.Option(help="stop at rows that can't be read, or skip them.")]
BlankEnd = Annotated[str, typer.Option(help="What a blank end date means: unknown or ongoing.")]
