"""Checks on the arguments that a program passes to timeloom's public functions."""

import os
import reprlib
from collections.abc import Iterable
from pathlib import Path

from timeloom.errors import InputError

PathLike = str | os.PathLike[str]

# In bytes, on the common file systems.
_LONGEST_FILE_NAME = 255

_ABRIDGED = reprlib.Repr()
_ABRIDGED.maxstring = _ABRIDGED.maxother = 70


def described(value: object) -> str:
    """Returns a short description of a value, to tell the user what was found."""
    if value is None or isinstance(value, str):
        return _ABRIDGED.repr(value)
    if shape := getattr(value, "shape", None):
        return f"a {type(value).__name__} of shape {shape}"
    return f"the {type(value).__name__} {_ABRIDGED.repr(value)}"


def wrong_argument(name: str, expected: str, value: object) -> InputError:
    return InputError(f"`{name}` must be {expected}, but is {described(value)}.")


def as_path(value: object, name: str, expected: str = "a path, as a str or a Path") -> Path:
    """Returns the path that the argument `name` holds, with any `~` expanded."""
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or not text or "\0" in text:
        raise wrong_argument(name, expected, value)
    path = Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises on "~$draft.docx"
    longest_name = max(len(part) for part in os.fsencode(path).split(b"/"))
    if longest_name > _LONGEST_FILE_NAME or ("\n" in text and not os.path.lexists(path)):
        raise InputError(f"`{name}` must be {expected}, but looks like a text: {described(text)}.")
    return path


def as_optional_path(value: object, name: str) -> Path | None:
    return None if value is None else as_path(value, name)


def as_paths(value: object, name: str) -> list[Path]:
    """Returns the paths of an argument that holds one path or many."""
    expected = "a path or a list of paths"
    is_table = hasattr(value, "columns")
    if is_table or isinstance(value, str | bytes) or not isinstance(value, Iterable):
        return [as_path(value, name, expected)]
    paths = [as_path(item, name, expected) for item in value]
    if not paths:
        raise InputError(f"`{name}` is empty. Name at least one file or folder.")
    return paths


def as_output_folder(value: object, name: str) -> Path:
    """Returns the path of a folder that exists or can be made."""
    folder = as_path(value, name)
    nearest = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise InputError(f"`{name}` must be a folder, but {nearest} is a file. Name another.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"You may not write to {nearest}. Name another folder as `{name}`.")
    return folder
