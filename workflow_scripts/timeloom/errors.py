"""The errors that users see without a traceback."""

from pathlib import Path


class InputError(Exception):
    """A file or setting that can't be used. The message says what was found and what to do."""


class DamagedFileError(InputError):
    """One of timeloom's own files is not as timeloom writes it."""

    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged, or timeloom didn't write it ({cause}). Make it again."
        )
