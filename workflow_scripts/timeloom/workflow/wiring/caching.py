"""Snakemake's `--cache`, which shares outputs between result folders."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from timeloom.errors import InputError
from timeloom.locations import cache_folder
from timeloom.storage.digests import content_digest

CACHEABLE = ("fetch_source", "parse_syntax", "encode_documents", "encode_questions")


def start_cache(named: Collection[str] | None) -> list[str]:
    """The rules to cache, given those after `--cache`, or None if it wasn't given."""
    if named is None:
        return []
    if others := sorted(set(named) - set(CACHEABLE)):
        raise InputError(
            f"--cache takes only {', '.join(CACHEABLE)}, not {others[0]}. Targets go before it."
        )
    folder = Path(os.environ.get("SNAKEMAKE_OUTPUT_CACHE") or cache_folder() / "outputs")
    # Snakemake lets anyone change what it stores, so only the folder keeps others out.
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.environ["SNAKEMAKE_OUTPUT_CACHE"] = str(folder.resolve())
    return list(named or CACHEABLE)


def cache_key(wildcards: Any, inputs: Any) -> dict[str, Any]:
    """What Snakemake's own key lacks, besides the code: the wildcards, and what each input holds.

    Snakemake asks again once the inputs are made.
    """
    contents = {
        role: [content_digest(Path(own)) for own in (paths if isinstance(paths, list) else [paths])]
        for role, paths in inputs.items()
    }
    return {"wildcards": dict(wildcards.items()), "inputs": contents}
