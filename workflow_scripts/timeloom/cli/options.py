"""The options of every command that reads a table of facts."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Columns = Annotated[str, typer.Option(help="Such as subject=actor1,object=actor2.")]
DateOrder = Annotated[str | None, typer.Option(help="day_first or month_first.")]
Sheet = Annotated[str | None, typer.Option(help="The workbook's sheet to read.")]
BadRows = Annotated[str, typer.Option(help="stop at rows that can't be read, or skip them.")]
