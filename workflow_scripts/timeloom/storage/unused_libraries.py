"""Sparing a short-lived process the import of libraries that it doesn't use.

pyarrow imports pandas in `pa.array` and many other calls, only to see whether their argument is a
Series. lemminflect imports spaCy, and with it torch, only to add an extension to spaCy's tokens.
Both work as well without, and start between 0.3 and 1.5 seconds sooner.
"""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec


class _Refuser(MetaPathFinder, Loader):
    """Fails at the import itself, since libraries that only look for a module expect no error."""

    def __init__(self, libraries: Collection[str]) -> None:
        self._libraries = libraries

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname in self._libraries else None

    def create_module(self, spec: ModuleSpec) -> None:
        raise ModuleNotFoundError(f"This command runs without {spec.name}.", name=spec.name)

    def exec_module(self, module: object) -> None:
        """Is never reached, but Python asks every loader for it."""


@contextmanager
def without_libraries(*libraries: str) -> Iterator[None]:
    """Makes these libraries look absent within the block, unless they have been imported already.

    Other libraries remember the absence, so this is for commands, and never for a user's process.
    """
    refuser = _Refuser(libraries)
    sys.meta_path.insert(0, refuser)
    try:
        yield
    finally:
        sys.meta_path.remove(refuser)
