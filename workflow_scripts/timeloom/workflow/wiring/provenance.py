"""Telling whether a job's outputs are current when Snakemake's own record is absent or wrong.

Snakemake keeps what made each output in `.snakemake/`, and without that it goes by file times
alone. So each job also leaves a stamp in the results folder, which travels with its outputs. To act
on the stamp, each rule gets one more input, a copy of it under `.snakemake/`:

- if the stamp is the one that the job would leave now, the copy is `ancient`, and causes nothing;
- otherwise the copy is newer than the outputs. The job then runs, unless Snakemake saw that very
  content when it last made them, and so can judge them by its own record.
"""

import functools
from collections.abc import Callable, Collection, Iterable, Iterator
from pathlib import Path
from typing import Any

from snakemake.io import ancient, is_callable

from timeloom.storage.digests import cache_key, content_digest
from timeloom.workflow.stamps import STAMP_COPIES, stamp_files


def job_stamp(recipe: str, inputs: Iterable[str], results: Path) -> str:
    """The same wherever the results folder lies. The user's own files count by their content."""
    parts = [recipe]
    for path in map(Path, inputs):
        if path.is_relative_to(STAMP_COPIES):
            continue
        is_result = path.is_relative_to(results)
        parts.append(str(path.relative_to(results)) if is_result else _content(path))
    return cache_key(parts)


@functools.cache
def _content(path: Path) -> str:
    return content_digest(path) if path.exists() else ""


def add_stamp_inputs(workflow: Any, results: Path, cached: Collection[str]) -> None:
    """Adds the input to every rule that runs a step. Call it after the last rule.

    This is the one place where the workflow reaches into Snakemake's rules. A stamp is made from a
    rule's own inputs and params, which no public directive can refer to.
    """
    for rule in workflow.rules:
        if rule.log:
            rule.set_input(_stamp_input(workflow, rule, results, rule.name in cached))


def _stamp_input(workflow: Any, rule: Any, results: Path, is_cached: bool) -> Callable[[Any], Any]:
    inputs = list(rule.input)

    def stamp_copy(wildcards: Any) -> Any:
        stamp, copy = stamp_files(Path(rule.log[0].apply_wildcards(wildcards)))
        if not workflow.is_main_process:
            return ancient(str(copy))
        recorded = stamp.read_text("utf-8") if stamp.is_file() else ""
        is_current = recorded != "" and recorded == _stamp_now(rule, inputs, wildcards, results)
        # Outputs from the cache come with no stamp, and the copy is part of the cache's key.
        if is_cached and not is_current:
            stamp.unlink(missing_ok=True)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text("" if is_cached else recorded, "utf-8")
        # `--rerun-triggers mtime` is the user's word that the settings don't matter.
        is_checked = any(trigger.name == "PARAMS" for trigger in workflow.rerun_triggers)
        return str(copy) if is_checked and not is_current else ancient(str(copy))

    return stamp_copy


def _stamp_now(rule: Any, inputs: list[Any], wildcards: Any, results: Path) -> str | None:
    try:
        return job_stamp(rule.params.recipe(wildcards), _paths(rule, inputs, wildcards), results)
    except Exception:
        # If an input function raises, Snakemake takes the outputs that exist for current.
        return None


def _paths(rule: Any, inputs: list[Any], wildcards: Any) -> Iterator[str]:
    """The files that a rule's patterns and input functions come to."""
    for item in inputs:
        if is_callable(item):
            yield from _flattened(rule.apply_input_function(item, wildcards)[0])
        else:
            yield str(item.apply_wildcards(wildcards))


def _flattened(files: Any) -> Iterator[str]:
    if isinstance(files, str | Path):
        yield str(files)
    else:
        for inner in files.values() if isinstance(files, dict) else files:
            yield from _flattened(inner)
