"""The lanes that hand a summary to the report."""

from typing import Any

from timeloom.config.settings import Settings

# The sections of the settings that the report shows for each lane.
LANE_SETTINGS = {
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


def origin(settings: Settings, lane: str) -> dict[str, Any]:
    """What the report says about the run that built a lane."""
    has_users_facts = lane.startswith("kg") and settings.facts is not None
    return {
        "preset": settings.preset,
        "seed": settings.seed,
        "fictional": settings.preset == "sample" and not has_users_facts,
        "settings": settings.model_dump(include=LANE_SETTINGS[lane]),
    }
