"""Reasoning about time in knowledge graphs and in documents.

`Timeline` finds the dated events of documents, `Asker` answers questions over a table of dated
facts, and `find_dates` finds the time expressions of a text. Each is imported on first use, so
that `import timeloom` waits for no library.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from timeloom.api.dates import find_dates
    from timeloom.api.timeline import Timeline
    from timeloom.ask.asker import Asker
    from timeloom.errors import InputError

__all__ = ["Asker", "InputError", "Timeline", "find_dates"]

_MODULES = {
    "Asker": "timeloom.ask.asker",
    "InputError": "timeloom.errors",
    "Timeline": "timeloom.api.timeline",
    "find_dates": "timeloom.api.dates",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'timeloom' has no attribute {name!r}")
        globals()[name] = getattr(importlib.import_module(_MODULES[name]), name)
        return globals()[name]


def __dir__() -> list[str]:
    return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})
