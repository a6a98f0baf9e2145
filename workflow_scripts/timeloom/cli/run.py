"""`timeloom run`: the workflow, in the current folder."""

import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from timeloom.locations import WORKFLOW_ROOT, resource_path

PASSED_ON = {"allow_extra_args": True, "ignore_unknown_options": True}


def run(
    context: typer.Context,
    slurm: Annotated[bool, typer.Option("--slurm", help="Submit the jobs to SLURM.")] = False,
) -> None:
    """Run the workflow here. Targets and options go to Snakemake.

    For example: timeloom run kg --config preset=cpu facts=my.csv
    """
    profile = ["--profile", str(resource_path("profiles/slurm"))] * slurm
    arguments = snakemake_arguments([*profile, *context.args])
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *arguments])


def snakemake_arguments(given: Sequence[str]) -> list[str]:
    options = {word.partition("=")[0] for word in given}
    elsewhere = options & {"--profile", "--executor", "-e"} or os.environ.get("SNAKEMAKE_PROFILE")
    # On a cluster these would hold the whole run to one GPU and eight cores. --resources takes
    # any number of values, so it must not stand just before a target.
    limits = [] if elsewhere else ["--resources", "gpu=1", "--cores", "8"]
    return [*limits, "--rerun-incomplete", "--snakefile", str(WORKFLOW_ROOT / "Snakefile"), *given]
