"""Provide the bundled stand-in for one corpus."""

import shutil
from pathlib import Path

from timeloom.locations import resource_path
from timeloom.storage.files import atomic


def main(source: str, folder: Path) -> None:
    with atomic(folder) as partial:
        shutil.copytree(resource_path("sample") / source, partial, copy_function=shutil.copyfile)
