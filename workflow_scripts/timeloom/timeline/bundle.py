"""Where a timeline's models are. Nothing here waits for torch."""

from pathlib import Path
from typing import Any, NamedTuple

from timeloom.errors import InputError
from timeloom.locations import resource_path
from timeloom.storage.files import read_json

DESCRIPTION = "bundle.json"


class Locations(NamedTuple):
    """By default the bundled heads, over the encoder and the spaCy model in the user's cache."""

    models: Path | None = None
    encoder: Path | None = None
    spacy_model: str | None = None

    @property
    def folder(self) -> Path:
        return self.models or resource_path("timeline/models")

    def description(self) -> dict[str, Any]:
        if not (self.folder / DESCRIPTION).is_file():
            raise InputError(f"{self.folder} has no {DESCRIPTION}. The target `bundle` makes one.")
        description = read_json(self.folder / DESCRIPTION)
        if description["preset"] == "sample":
            raise InputError(
                f"The models in {self.folder} were trained on the fictional sample, and can't read"
                " real documents. Leave them out, or train others with preset=cpu."
            )
        return description
