"""Where bundled resources and downloads are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def resource_path(name: str) -> Path:
    """A file or folder under `resources/`, which a wheel carries inside the package.

    Pass a literal: a step's code digest then covers the resource, so editing it reruns the step.
    """
    in_wheel = _PACKAGE / "resources"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1] / "resources") / name


def cache_folder() -> Path:
    return Path(os.environ.get("TIMELOOM_CACHE") or platformdirs.user_cache_dir("timeloom"))
