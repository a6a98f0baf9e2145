"""The `timeloom` command."""

import typer

from timeloom.cli import cache, score
from timeloom.cli.ask import ask
from timeloom.cli.check import check
from timeloom.cli.run import PASSED_ON, run
from timeloom.cli.settings import settings
from timeloom.cli.timeline import timeline

app = typer.Typer(add_completion=False, no_args_is_help=True, rich_markup_mode=None)
app.command(context_settings=PASSED_ON)(run)
app.command()(settings)
app.command()(ask)
app.command()(check)
app.command()(timeline)
app.add_typer(score.app, name="score")
app.add_typer(cache.app, name="cache")


@app.callback()
def timeloom() -> None:
    """Reasoning about time in knowledge graphs and in documents."""
