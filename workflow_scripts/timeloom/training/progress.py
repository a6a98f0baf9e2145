"""Progress as plain log lines, which read the same in a terminal, a log and a cluster job."""

import logging
import resource
import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")
SECONDS_BETWEEN_LINES = 10

logger = logging.getLogger(__name__)


def tracked(items: Sequence[Item], label: str) -> Iterator[Item]:
    started = reported = time.monotonic()
    for done, item in enumerate(items, 1):
        yield item
        now = time.monotonic()
        if now - reported >= SECONDS_BETWEEN_LINES:
            reported = now
            left = (now - started) / done * (len(items) - done)
            logger.info("%s: %d of %d, about %.0f s left", label, done, len(items), left)


def peak_gigabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
