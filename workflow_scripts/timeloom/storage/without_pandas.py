"""Sparing a short-lived process the import of pandas."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec


class _PandasRefuser(MetaPathFinder, Loader):
    """Fails at the import itself, since libraries that only look for pandas expect no error."""

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(fullname, self) if fullname == "pandas" else None

    def create_module(self, spec: ModuleSpec) -> None:
        raise ModuleNotFoundError("This command runs without pandas.", name=spec.name)

    def exec_module(self, module: object) -> None:
        """Is never reached, but Python asks every loader for it."""


@contextmanager
def without_pandas() -> Iterator[None]:
    """Makes pandas look absent within the block, unless it has been imported already.

    pyarrow imports pandas in `pa.array`, `to_numpy` and many other calls, only to see whether their
    argument is a Series. It works as well without, but remembers the absence, so this is for
    commands and never for a user's own process.
    """
    refuser = _PandasRefuser()
    sys.meta_path.insert(0, refuser)
    try:
        yield
    finally:
        sys.meta_path.remove(refuser)
