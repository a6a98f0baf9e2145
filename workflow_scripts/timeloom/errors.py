"""The errors that users see without a traceback."""

import errno
import re
from pathlib import Path

# On a CPU, torch and the libraries under it raise a plain RuntimeError.
_NO_MEMORY = re.compile(
    r"(?i)out of memory|can(?:'|no)t allocate|not enough memory|bad_alloc|can't start new thread"
    r"|could not create a (?:primitive|memory)|failed to map segment"
)


class InputError(Exception):
    """A file, setting or argument can't be used. The message says what was found and what to do."""


class DamagedFileError(InputError):
    """One of timeloom's own files is not as timeloom writes it."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged, or timeloom didn't write it ({cause}). Make it again."
        )


def is_out_of_memory(error: BaseException | None) -> bool:
    """Tells whether a lack of memory caused `error`.

    That is no fault of the input, so such a failure must not be cached as the input's result.
    """
    if error is None:
        return False
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
        return True
    if isinstance(error, RuntimeError | ImportError) and _NO_MEMORY.search(str(error)):
        return True
    return is_out_of_memory(error.__cause__)
