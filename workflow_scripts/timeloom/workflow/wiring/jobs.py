"""The `params` that make a rule run a step, and run it again when it must."""

import json
import shlex
import sys
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from timeloom.locations import SOURCE_ROOT
from timeloom.storage.files import files_under
from timeloom.workflow.wiring.caching import cache_key
from timeloom.workflow.wiring.code_digest import code_digest
from timeloom.workflow.wiring.provenance import job_stamp

# glibc hands large blocks back at once, and a transformer's step then faults them all in again.
_KEPT_MEMORY = [f"MALLOC_MMAP_THRESHOLD_={2**30}", f"MALLOC_TRIM_THRESHOLD_={2**32}"]


class Command(dict[str, Any]):
    """A shell line to `shell:`, and to `--cache`, which hashes every param as JSON, just `key`.

    The line names paths and threads, so its hash would differ in each result folder.
    """

    def __init__(self, line: str, key: Mapping[str, Any]) -> None:
        super().__init__(key)
        self._line = line

    def __str__(self) -> str:
        return self._line


def step_params(
    step: str,
    *,
    results: Path,
    in_conda: bool = False,
    cached: Collection[str] = (),
    track_code: bool = True,
    keep_memory: bool = False,
    loads: Callable[[Any], str] | None = None,
    untracked: Mapping[str, Any] | None = None,
    **options: Any,
) -> dict[str, Callable[..., Any]]:
    """Call the step's `main` with the rule's named inputs and outputs, and `options`.

    An option may be a function of the wildcards. A change to an option or to the step's code
    reruns the rule; a change to `untracked`, which holds what can't alter the result, does not.
    `loads` names a module that the step imports by name, whose code counts too.
    """

    def recipe_of(chosen: Mapping[str, Any], wildcards: Any) -> str:
        modules = [f"timeloom.workflow.steps.{step}", *([loads(wildcards)] if loads else [])]
        code = [code_digest(module) for module in modules if track_code]
        return _as_json({"code": code, **chosen})

    def recipe(wildcards: Any) -> str:
        return recipe_of(_chosen(options, wildcards), wildcards)

    # Snakemake leaves a param that reads input, output or threads out of its rerun decision.
    def command(wildcards: Any, input: Any, output: Any, threads: int) -> Command:
        # Once, since an option may read files, as a shard's digest does.
        chosen = _chosen(options, wildcards)
        made_by = recipe_of(chosen, wildcards)
        job = {
            "inputs": dict(input.items()),
            "outputs": dict(output.items()),
            "options": chosen | _chosen(untracked or {}, wildcards),
            "recipe": made_by,
            "stamp": job_stamp(made_by, input, results),
            "threads": threads,
        }
        python = "python" if in_conda else sys.executable
        variables = [f"PYTHONPATH={SOURCE_ROOT}", *_KEPT_MEMORY * keep_memory]
        words = ["env", *variables, python, "-P", "-m", "timeloom.workflow.steps", step]
        # Piped, since the names of a few thousand shards are too long for one argument.
        line = f"printf %s {shlex.quote(_as_json(job))} | {shlex.join(words)}"
        return Command(
            line, cache_key(wildcards, input) if step.partition(".")[2] in cached else {}
        )

    return {"recipe": recipe, "command": command}


def files_within(place: str | Path | None) -> list[Path]:
    """As inputs beside a user's folder, whose own time stays the same when one is saved again."""
    return files_under(Path(place)) if place and Path(place).is_dir() else []


def _chosen(options: Mapping[str, Any], wildcards: Any) -> dict[str, Any]:
    return {key: value(wildcards) if callable(value) else value for key, value in options.items()}


def _as_json(value: Any) -> str:
    return json.dumps(to_jsonable_python(value), sort_keys=True)
