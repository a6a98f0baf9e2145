"""`python -m timeloom.cli` is the `timeloom` command."""

from timeloom.cli import app

app(prog_name="timeloom")
