"""How time and memory grow with the graph: the lane's own steps, on renamed copies of it."""

import csv
import json
import os
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from pydantic_core import to_jsonable_python

from timeloom.errors import InputError
from timeloom.kg.facts import Fact
from timeloom.training.progress import peak_gigabytes

_SHORTEST_SECONDS = 0.01


def write_copies(path: Path, facts: Sequence[Fact], copies: int) -> None:
    """Each copy has entities of its own, so they grow in number as the facts do."""
    intervals = any(fact.kind == "state" for fact in facts)
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, delimiter="\t")
        table.writerow(
            ["subject", "relation", "object", *(("start", "end") if intervals else ("date",))]
        )
        for copy in range(copies):
            for subject, relation, target, start, end, _, ongoing in facts:
                ending = ["present" if ongoing else end and end.iso()] if intervals else []
                names = f"Copy{copy} {subject}", relation, target and f"Copy{copy} {target}"
                table.writerow([*names, start.iso(), *ending])


def measure_step(step: str, log: Path, **arguments: Any) -> dict[str, float]:
    """The seconds and peak memory of a step, in a process of its own as a rule runs it.

    The time to start Python and import is taken off, since it would flatter every ratio.
    """
    options, threads = to_jsonable_python(arguments), torch.get_num_threads()
    job = json.dumps({"inputs": {}, "outputs": {}, "options": options, "threads": threads})
    start_up, _ = _run("-c", f"import timeloom.steps.__main__, timeloom.steps.{step}")
    seconds, gigabytes = _run("-m", "timeloom.steps", step, job, str(log))
    return {"seconds": max(seconds - start_up, _SHORTEST_SECONDS), "gigabytes": gigabytes}


def _run(*arguments: str) -> tuple[float, float]:
    started = time.perf_counter()
    process = os.posix_spawn(sys.executable, [sys.executable, "-P", *arguments], os.environ)
    _, status, usage = os.wait4(process, 0)
    if status:
        raise InputError(
            "A step failed on the copies of the graph. If no cause is given above, it ran out of"
            " memory: lower benchmarks.scale."
        )
    return time.perf_counter() - started, peak_gigabytes(usage)
