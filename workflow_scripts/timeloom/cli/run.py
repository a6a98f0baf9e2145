"""`timeloom run`: the workflow, in the current folder."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import typer

from timeloom.config.caching import CACHEABLE_RULES
from timeloom.locations import WORKFLOW_ROOT, resource_path

PASSED_ON = {"allow_extra_args": True, "ignore_unknown_options": True}
_CLUSTER_OPTIONS = {"--profile", "--executor", "-e"}


def run(
    context: typer.Context,
    slurm: Annotated[bool, typer.Option("--slurm", help="Submit the jobs to SLURM.")] = False,
    full_output: Annotated[
        bool, typer.Option("--full-output", help="Show all of Snakemake's and each job's output.")
    ] = False,
) -> None:
    """Run the workflow here. Targets and options go to Snakemake.

    For example: timeloom run kg --config preset=cpu facts=my.csv
    """
    given = list(context.args)
    if slurm:
        given = ["--profile", str(resource_path("profiles/slurm")), *given]
    arguments = snakemake_arguments(given, full_output)
    os.execv(sys.executable, [sys.executable, "-P", "-m", "snakemake", *arguments])


def snakemake_arguments(given: Sequence[str], full_output: bool = True) -> list[str]:
    options = {word.partition("=")[0] for word in given}
    defaults = []
    # On a cluster these limits would hold the whole run to one GPU and eight cores.
    if not options & _CLUSTER_OPTIONS and not os.environ.get("SNAKEMAKE_PROFILE"):
        defaults += ["--resources", "gpu=1", "--cores", "8"]
    if not full_output:
        defaults += ["--logger", "timeloom"]
    # These come last, since an option that takes any number of values would swallow a target.
    defaults += ["--rerun-incomplete", "--snakefile", str(WORKFLOW_ROOT / "Snakefile")]
    return defaults + _with_cached_rules(given)


def _with_cached_rules(given: Sequence[str]) -> list[str]:
    """Names the rules after a bare `--cache`, which Snakemake wouldn't pass to a cluster's jobs."""
    words = []
    for word, following in pairwise([*given, "-"]):
        words.append(word)
        if word == "--cache" and following.startswith("-"):
            words += CACHEABLE_RULES
    return words
