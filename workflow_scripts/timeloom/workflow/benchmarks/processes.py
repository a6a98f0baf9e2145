"""The time and memory of a Python process."""

import json
import os
import resource
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from timeloom.errors import InputError
from timeloom.training.progress import peak_gigabytes

# A process's peak memory starts at its parent's, so it is started by one that has imported nothing.
_LAUNCHER = """
import json, resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(json.dumps([time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)]))
sys.exit(status)
"""


def time_python(
    arguments: Sequence[str],
    failure: str,
    environment: Mapping[str, str] = os.environ,
    stdin: Path = Path(os.devnull),
) -> tuple[float, float]:
    """Seconds and peak gigabytes. What the process prints is dropped, but for its errors."""
    words = [sys.executable, "-I", "-c", _LAUNCHER, sys.executable, "-P", *arguments]
    with stdin.open("rb") as file:
        run = subprocess.run(words, env=environment, stdin=file, stdout=subprocess.PIPE)
    if run.returncode:
        raise InputError(failure)
    seconds, usage = json.loads(run.stdout)
    return seconds, peak_gigabytes(resource.struct_rusage(usage))
