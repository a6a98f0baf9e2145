"""The `params` that make a rule run a step."""

import json
import shlex
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from timeloom.wiring.code_digest import code_digest

_SOURCE_ROOT = Path(__file__).resolve().parents[2]
# glibc hands large blocks back at once, and a transformer's step then faults them all in again.
_KEPT_MEMORY = [f"MALLOC_MMAP_THRESHOLD_={2**30}", f"MALLOC_TRIM_THRESHOLD_={2**32}"]


def step_params(
    step: str,
    *,
    in_conda: bool = False,
    track_code: bool = True,
    keep_memory: bool = False,
    loads: Callable[[Any], str] | None = None,
    untracked: Mapping[str, Any] | None = None,
    **options: Any,
) -> dict[str, Callable[..., str]]:
    """Call `timeloom.steps.<step>.main` with the rule's named inputs and outputs, and `options`.

    An option may be a function of the wildcards. A change to an option or to the step's code
    reruns the rule; a change to `untracked`, which holds what can't alter the result, does not.
    `loads` names a module that the step imports by name, whose code counts too.
    """

    def chosen(wildcards: Any) -> dict[str, Any]:
        return {
            key: value(wildcards) if callable(value) else value for key, value in options.items()
        }

    def recipe(wildcards: Any) -> str:
        modules = [f"timeloom.steps.{step}", *([loads(wildcards)] if loads else [])]
        code = [code_digest(module) for module in modules if track_code]
        return _as_json({"code": code, **chosen(wildcards)})

    # Snakemake leaves a param that reads input, output or threads out of its rerun decision.
    def command(wildcards: Any, input: Any, output: Any, threads: int) -> str:
        job = {
            "inputs": dict(input.items()),
            "outputs": dict(output.items()),
            "options": {**chosen(wildcards), **(untracked or {})},
            "recipe": recipe(wildcards),
            "threads": threads,
        }
        python = "python" if in_conda else sys.executable
        variables = [f"PYTHONPATH={_SOURCE_ROOT}", *_KEPT_MEMORY * keep_memory]
        words = ["env", *variables, python, "-P", "-m", "timeloom.steps", step]
        return shlex.join([*words, _as_json(job)])

    return {"recipe": recipe, "command": command}


def _as_json(value: Any) -> str:
    return json.dumps(to_jsonable_python(value), sort_keys=True)
