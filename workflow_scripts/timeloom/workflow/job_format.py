"""How a rule describes a job to its step: JSON that is the same in every results folder.

Snakemake's `--cache` hashes each param of a rule, so a param that named the results folder would
keep two folders from sharing anything.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_RESULTS = '"<results>/'


def encode_job(job: Mapping[str, Any], results: Path) -> str:
    return json.dumps(job).replace(_start_of_paths_in(results), _RESULTS)


def decode_job(text: str, results: Path) -> dict[str, Any]:
    job: dict[str, Any] = json.loads(text.replace(_RESULTS, _start_of_paths_in(results)))
    return job


def _start_of_paths_in(folder: Path) -> str:
    return json.dumps(f"{folder}/").removesuffix('"')


def group(name: str, files: Mapping[str, Any]) -> dict[str, Any]:
    """Names a rule's files so that they reach the step as one argument, a mapping or a record."""
    return {f"{name}.{key}": file for key, file in files.items()}


def gather_groups(files: Mapping[str, Any]) -> dict[str, Any]:
    """The step's arguments for a rule's named files."""
    arguments: dict[str, Any] = {}
    for name, file in files.items():
        argument, is_grouped, key = name.partition(".")
        if is_grouped:
            arguments.setdefault(argument, {})[key] = file
        else:
            arguments[argument] = file
    return arguments
