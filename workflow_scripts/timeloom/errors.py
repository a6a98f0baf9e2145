"""The error that users see without a traceback."""


class InputError(Exception):
    """A file or setting that can't be used. The message says what was found and what to do."""
