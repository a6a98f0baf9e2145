"""Which lanes a report is made from: those asked for, and whichever others exist."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from timeloom.config.settings import Settings
from timeloom.storage.digests import tree_digest

SECTIONS = {
    "kg": {"questions", "tcomplex", "linker", "question_encoder", "multiqa", "ask"},
    "kg_studies": {"studies"},
    "kg_benchmarks": {"benchmarks", "tcomplex", "multiqa"},
    "documents": {"encoder", "srl", "rst", "coref", "triggers", "doctime", "timeline"},
    "document_studies": {"studies"},
    "document_benchmarks": {"benchmarks", "encoder", "doctime"},
    "downstream": {"downstream", "nli", "extractive"},
    "downstream_studies": {"studies", "fid"},
    "downstream_benchmarks": {"benchmarks", "nli", "extractive"},
}
_LANES = {"kg", "documents", "downstream"}
# What a target asks for besides any lane of its own name. Studies extend their lane.
_IMPLIED = {
    "all": _LANES,
    "studies": _LANES | {"kg_studies", "document_studies", "downstream_studies"},
    "benchmarks": {"kg_benchmarks", "document_benchmarks", "downstream_benchmarks"},
    "downstream_studies": {"downstream"},
    "kg_studies": {"kg"},
    "document_studies": {"documents"},
}


def origin(settings: Settings, lane: str) -> dict[str, Any]:
    """What the report says about the run that built a lane."""
    return {
        "preset": settings.preset,
        "seed": settings.seed,
        "fictional": settings.preset == "sample" and not (lane.startswith("kg") and settings.facts),
        "settings": settings.model_dump(include=SECTIONS[lane]),
    }


def requested_summaries(summaries: Mapping[str, Path], targets: Collection[str]) -> list[Path]:
    """The three lanes, unless the targets name particular ones."""
    named = {lane for t in targets for lane in (t, *_IMPLIED.get(t, ())) if lane in summaries}
    named = named or _IMPLIED["all"]
    return [path for lane, path in summaries.items() if lane in named]


def other_summaries(summaries: Mapping[str, Path], targets: Collection[str]) -> dict[str, str]:
    """With their digests. As inputs they would be rebuilt when stale, which nobody asked for."""
    others = set(summaries.values()) - set(requested_summaries(summaries, targets))
    return {str(path): tree_digest(path) for path in sorted(others) if path.is_dir()}
