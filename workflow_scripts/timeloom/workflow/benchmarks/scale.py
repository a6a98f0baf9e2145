"""How time and memory grow with the graph: the lane's own steps, on renamed copies of it."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from pydantic_core import to_jsonable_python

from timeloom.kg.facts import Fact, write_fact_table
from timeloom.storage.files import write_text
from timeloom.workflow.benchmarks.processes import time_python

_SHORTEST_SECONDS = 0.01
_FAILURE = (
    "A step failed on the copies. If no cause is given above, it ran out of memory:"
    " lower benchmarks.scale."
)


def write_copies(path: Path, facts: Sequence[Fact], copies: int) -> None:
    """Each copy has entities of its own, so they grow in number as the facts do."""
    renamed = [
        Fact._make((f"Copy{copy} {subject}", relation, target and f"Copy{copy} {target}", *dates))
        for copy in range(copies)
        for subject, relation, target, *dates in facts
    ]
    write_fact_table(path, renamed)


def measure_step(step: str, log: Path, **arguments: Any) -> dict[str, float]:
    """The seconds and peak memory of a step, in a process of its own as a rule runs it.

    The time to start Python and import is taken off, since it would flatter every ratio.
    """
    options, threads = to_jsonable_python(arguments), str(torch.get_num_threads())
    job = log.with_suffix(".json")
    write_text(job, json.dumps({"inputs": {}, "outputs": {}, "options": options}))
    imports = f"import timeloom.workflow.steps.__main__, timeloom.workflow.steps.{step}"
    start_up, _ = time_python(["-c", imports], _FAILURE)
    seconds, gigabytes = time_python(
        ["-m", "timeloom.workflow.steps", step, str(log), threads], _FAILURE, stdin=job
    )
    return {"seconds": max(seconds - start_up, _SHORTEST_SECONDS), "gigabytes": gigabytes}
