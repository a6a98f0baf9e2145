"""`timeloom settings`: the keys of each section of the workflow's configuration."""

import json
from typing import Annotated

import typer

from timeloom.cli.output import plain_errors
from timeloom.errors import InputError


def settings(
    section: Annotated[str | None, typer.Argument(help="Such as multiqa or doctime.")] = None,
    preset: Annotated[
        str, typer.Option(help="Whose values to show: sample, cpu or paper.")
    ] = "cpu",
) -> None:
    """List the workflow's sections of settings, or one section's keys, values and meanings.

    A section is printed as YAML that you can paste into config.yaml.
    """
    # Imported here, so that --help need not wait for pydantic.
    from timeloom.config.base import Section
    from timeloom.config.descriptions import key_meanings
    from timeloom.config.loading import load_settings

    with plain_errors():
        values = load_settings({"preset": preset})
        sections = {name: value for name, value in values if isinstance(value, Section)}
        if section is None:
            for name, value in sections.items():
                typer.echo(f"{name:<18}{type(value).__doc__}")
            return
        if section not in sections:
            raise InputError(f"There is no section {section!r}. They are {', '.join(sections)}.")
        meanings = key_meanings(type(sections[section]))
        typer.echo(f"{section}:")
        for key, value in sections[section].model_dump(mode="json").items():
            typer.echo(f"  {key}: {json.dumps(value)}  # {meanings[key]}")
