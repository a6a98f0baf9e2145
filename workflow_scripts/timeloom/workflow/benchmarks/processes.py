"""The time and memory of a Python process."""

import os
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from timeloom.errors import InputError
from timeloom.training.progress import peak_gigabytes


def time_python(
    arguments: Sequence[str],
    failure: str,
    environment: Mapping[str, str] = os.environ,
    stdin: Path = Path(os.devnull),
) -> tuple[float, float]:
    """Seconds and peak gigabytes. What the process prints is dropped, but for its errors."""
    streams = [
        (os.POSIX_SPAWN_OPEN, 0, str(stdin), os.O_RDONLY, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    words = [sys.executable, "-P", *arguments]
    started = time.perf_counter()
    process = os.posix_spawn(sys.executable, words, environment, file_actions=streams)
    _, status, usage = os.wait4(process, 0)
    if status:
        raise InputError(failure)
    return time.perf_counter() - started, peak_gigabytes(usage)
