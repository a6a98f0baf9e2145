"""Where a timeline's models are. This module doesn't import torch, so it loads at once."""

from pathlib import Path
from typing import Any, NamedTuple

from timeloom.arguments import PathLike, as_optional_path, as_path
from timeloom.errors import InputError
from timeloom.locations import resource_path
from timeloom.storage.files import read_json

DESCRIPTION = "bundle.json"


class Locations(NamedTuple):
    """The folder of the trained heads, a copy of their encoder, and a spaCy model or its folder.

    The defaults are the bundled heads, and the encoder and spaCy model in the user's cache.
    """

    models: PathLike | None = None
    encoder: PathLike | None = None
    spacy_model: PathLike | None = None

    @property
    def folder(self) -> Path:
        return as_optional_path(self.models, "models") or resource_path("timeline/models")

    @property
    def encoder_folder(self) -> Path | None:
        return as_optional_path(self.encoder, "encoder")

    @property
    def spacy_name(self) -> str | None:
        return None if self.spacy_model is None else str(as_path(self.spacy_model, "spacy_model"))

    def description(self) -> dict[str, Any]:
        """Reads how the heads were trained, and refuses those that can't read real documents."""
        if not (self.folder / DESCRIPTION).is_file():
            raise InputError(f"{self.folder} has no {DESCRIPTION}. The target `bundle` makes one.")
        description = read_json(self.folder / DESCRIPTION)
        if description["preset"] == "sample":
            raise InputError(
                f"The models in {self.folder} were trained on the fictional sample, and can't read"
                " real documents. Leave them out, or train others with preset=cpu."
            )
        return description
