"""Snakemake's `--cache`, which shares outputs between result folders."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from timeloom.config.caching import CACHEABLE_RULES
from timeloom.errors import InputError
from timeloom.locations import cache_folder
from timeloom.storage.digests import content_digest


def start_cache(named: Collection[str] | None) -> list[str]:
    """The rules to cache, given those after `--cache`, or None if it wasn't given."""
    if named is None:
        return []
    if others := sorted(set(named) - set(CACHEABLE_RULES)):
        allowed = ", ".join(CACHEABLE_RULES)
        raise InputError(f"--cache takes only {allowed}, not {others[0]}. Targets go before it.")
    folder = Path(os.environ.get("SNAKEMAKE_OUTPUT_CACHE") or cache_folder() / "outputs")
    # Snakemake lets anyone change what it stores, so only the folder keeps others out.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.environ["SNAKEMAKE_OUTPUT_CACHE"] = str(folder.resolve())
    return list(named or CACHEABLE_RULES)


def input_digests(inputs: Any) -> dict[str, list[str]]:
    """What each named input holds. Snakemake's key covers only the rules that made the inputs.

    Snakemake computes the params again once the inputs exist.
    """
    digests = {}
    for name, files in inputs.items():
        paths = files if isinstance(files, list) else [files]
        digests[name] = [content_digest(Path(path)) for path in paths]
    return digests
