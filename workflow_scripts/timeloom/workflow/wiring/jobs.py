"""The `shell` line and the `params` that make a rule run a step, and run it again when it must."""

import json
import os
import sys
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from timeloom.locations import SOURCE_ROOT
from timeloom.storage.files import files_under
from timeloom.workflow.job_format import encode_job
from timeloom.workflow.wiring.caching import input_digests
from timeloom.workflow.wiring.code_digest import code_digest
from timeloom.workflow.wiring.provenance import job_stamp

# The job is piped, since the names of a few thousand shards are too long for one argument. The
# interpreter and the code are named by variables, since --cache hashes this line.
RUN_STEP = (
    "printf %s {params.job:q} |"
    ' env {params.environment} PYTHONPATH="${{TIMELOOM_SOURCE-}}" "${{TIMELOOM_PYTHON-python}}"'
    " -P -m timeloom.workflow.steps {params.step} {log:q} {threads}"
)

# glibc hands large blocks back at once, and a transformer's step then faults them all in again.
_KEEP_MEMORY = f"MALLOC_MMAP_THRESHOLD_={2**30} MALLOC_TRIM_THRESHOLD_={2**32}"


def choose_interpreter(in_conda: bool) -> None:
    """Makes RUN_STEP use this copy of the code, and Snakemake's Python unless conda gives one."""
    os.environ["TIMELOOM_SOURCE"] = str(SOURCE_ROOT)
    os.environ["TIMELOOM_PYTHON"] = "python" if in_conda else sys.executable


def step_params(
    step: str,
    *,
    results: Path,
    cached: Collection[str] = (),
    track_code: bool = True,
    keep_memory: bool = False,
    loads: str = "",
    untracked: Mapping[str, Any] | None = None,
    **options: Any,
) -> dict[str, Any]:
    """The params by which RUN_STEP calls a step, which is named as in `doctime.annotate`.

    The step's `main` gets the rule's named inputs, its named outputs, and `options`, each of which
    may be a function of the wildcards. A change to an option or to the step's code reruns the rule.
    A change to `untracked`, which holds what can't alter the result, does not. `loads` is a module
    that the step imports by name, so that its code counts too; it may contain wildcards.

    A download sets `track_code` to False, since new code would fetch the same files. `keep_memory`
    speeds up a transformer on a CPU. `cached` has the rules that `--cache` shares.
    """

    def recipe_of(option_values: Mapping[str, Any], wildcards: Any) -> str:
        modules = [f"timeloom.workflow.steps.{step}"]
        if loads:
            modules.append(loads.format_map(wildcards))
        code = [code_digest(module) for module in modules] if track_code else []
        return encode_job({"code": code, **option_values}, results)

    def recipe(wildcards: Any) -> str:
        return recipe_of(_values(options, wildcards), wildcards)

    # Snakemake leaves a param that reads input or output out of its decision to rerun a job.
    def job(wildcards: Any, input: Any, output: Any) -> str:
        # Once, since an option may read files, as a shard's digest does.
        option_values = _values(options, wildcards)
        job_recipe = recipe_of(option_values, wildcards)
        description = {
            "inputs": dict(input.items()),
            "outputs": dict(output.items()),
            "options": option_values | _values(untracked or {}, wildcards),
            "recipe": job_recipe,
            # Left beside the log, to tell a later run what made the outputs: see provenance.py.
            "stamp": job_stamp(job_recipe, input, results),
        }
        return encode_job(description, results)

    def contents(wildcards: Any, input: Any) -> dict[str, list[str]]:
        rule = step.partition(".")[2]
        return input_digests(input) if rule in cached else {}

    return {
        "step": step,
        "job": job,
        "environment": _KEEP_MEMORY if keep_memory else "",
        # RUN_STEP doesn't use these two. Snakemake reruns a job when the first changes, and hashes
        # the second for --cache.
        "recipe": recipe,
        "input_digests": contents,
    }


def files_within(place: str | Path | None) -> list[Path]:
    """The files of a user's folder, as inputs. Saving one again leaves the folder's time alone."""
    return files_under(Path(place)) if place and Path(place).is_dir() else []


def _values(options: Mapping[str, Any], wildcards: Any) -> dict[str, Any]:
    """Each option as plain JSON values, with its keys in a fixed order."""
    values = {key: value(wildcards) if callable(value) else value for key, value in options.items()}
    plain: dict[str, Any] = json.loads(json.dumps(to_jsonable_python(values), sort_keys=True))
    return plain
