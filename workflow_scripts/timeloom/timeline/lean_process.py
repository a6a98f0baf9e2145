"""Settings for a process that does nothing but parse documents. They are not for a user's own."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager

from timeloom.storage.unused_libraries import without_libraries
from timeloom.timeline.bundle import Locations

# Imports and documents make many long-lived objects, which frequent collections scan in vain.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@contextmanager
def lean_process(locations: Locations) -> Iterator[None]:
    """Enter it before numpy and spaCy are imported. spaCy imports torch whenever it can."""
    unused_libraries = []
    if not locations.uses_torch:
        unused_libraries = ["torch", "pandas"]
        # Each core has a worker already.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        with without_libraries(*unused_libraries):
            yield
    finally:
        gc.set_threshold(*thresholds)
