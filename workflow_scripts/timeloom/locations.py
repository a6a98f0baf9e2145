"""Where the workflow, its bundled resources and downloads are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
SOURCE_ROOT = _PACKAGE.parent
IS_INSTALLED = (_PACKAGE / "Snakefile").is_file()
# A wheel carries the Snakefile and the folders beside it inside the package.
WORKFLOW_ROOT = _PACKAGE if IS_INSTALLED else SOURCE_ROOT.parent


def resource_path(name: str) -> Path:
    """A file or folder under `resources/`.

    Pass a literal: a step's code digest then covers the resource, so editing it reruns the step.
    """
    return WORKFLOW_ROOT / "resources" / name


def cache_folder() -> Path:
    return Path(os.environ.get("TIMELOOM_CACHE") or platformdirs.user_cache_dir("timeloom"))
