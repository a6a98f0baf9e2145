"""Which lanes a report is made from: those asked for, and whichever others exist."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from timeloom.config.settings import Settings
from timeloom.storage.files import tree_digest

_SECTIONS = {
    "kg": {"questions", "tcomplex", "linker", "question_encoder", "multiqa", "ask"},
    "studies": {"studies"},
    "benchmarks": {"benchmarks", "tcomplex", "multiqa"},
    "documents": {"encoder", "srl", "rst", "coref", "doctime"},
}


def origin(settings: Settings, lane: str) -> dict[str, Any]:
    """What the report says about the run that built a lane."""
    return {
        "preset": settings.preset,
        "seed": settings.seed,
        "fictional": settings.preset == "sample" and not (lane != "documents" and settings.facts),
        "settings": settings.model_dump(include=_SECTIONS[lane]),
    }


def requested_summaries(summaries: Mapping[str, Path], targets: Collection[str]) -> list[Path]:
    """The two lanes, unless the targets name particular ones. The studies extend the graph lane."""
    named = set(summaries) & set(targets)
    if "all" in targets or not named:
        named |= {"kg", "documents"}
    if "studies" in named:
        named.add("kg")
    return [path for lane, path in summaries.items() if lane in named]


def other_summaries(summaries: Mapping[str, Path], targets: Collection[str]) -> dict[str, str]:
    """With their digests. As inputs they would be rebuilt when stale, which nobody asked for."""
    others = set(summaries.values()) - set(requested_summaries(summaries, targets))
    return {str(path): tree_digest(path) for path in sorted(others) if path.is_dir()}
