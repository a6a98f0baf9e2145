"""Where a timeline's models are. This module doesn't import torch, so it loads at once."""

from pathlib import Path
from typing import Any, NamedTuple

from timeloom.arguments import PathLike, as_optional_path, as_path
from timeloom.errors import InputError
from timeloom.locations import resource_path
from timeloom.storage import models
from timeloom.storage.digests import cache_key
from timeloom.storage.files import read_json

DESCRIPTION, WORD_CASES = "bundle.json", "word_cases.txt"
DATE_CALIBRATION = "dates.json"


class Locations(NamedTuple):
    """A folder of trained models, the large heads' encoder, and a spaCy model or its folder.

    The defaults are the bundled small model, and the spaCy model in the user's cache. The large
    heads are used if `models` holds some, or if `encoder` is given: as a folder with a copy of it,
    or by its name on the hub.
    """

    models: PathLike | None = None
    encoder: PathLike | None = None
    spacy_model: PathLike | None = None

    @property
    def uses_torch(self) -> bool:
        """Whether the large heads are used."""
        return self.encoder is not None or (self.models is not None and not self._is_small())

    @property
    def folder(self) -> Path:
        """The folder of the large heads."""
        if self.models is None or self._is_small():
            return resource_path("timeline/models")
        return as_path(self.models, "models")

    @property
    def small_folder(self) -> Path:
        if self.models is not None and self._is_small():
            return as_path(self.models, "models")
        return resource_path("timeline/small")

    @property
    def encoder_folder(self) -> Path | None:
        """The user's copy of the large encoder, or None if it is to be downloaded."""
        copy = as_optional_path(self.encoder, "encoder")
        is_name = copy == Path(self.description()["encoder"]["model"])
        return None if copy and is_name and not copy.is_dir() else copy

    @property
    def spacy_name(self) -> str | None:
        return None if self.spacy_model is None else str(as_path(self.spacy_model, "spacy_model"))

    def description(self) -> dict[str, Any]:
        """Reads how the large heads were trained."""
        if not (self.folder / DESCRIPTION).is_file():
            raise InputError(f"{self.folder} has no {DESCRIPTION}. The target `bundle` makes one.")
        return _trained_on_real_text(self.folder / DESCRIPTION)

    def check(self) -> None:
        """Refuses a folder that holds no models, or models that can't read real documents."""
        self.description()
        _trained_on_real_text(self.small_folder / models.DESCRIPTION)

    def key(self) -> str:
        """Changes whenever the models do. The small one's description has its files' checksums."""
        small = read_json(self.small_folder / models.DESCRIPTION)
        return cache_key(small, self.folder if self.uses_torch else None, self.spacy_name)

    def _is_small(self) -> bool:
        folder = as_optional_path(self.models, "models")
        return folder is not None and (folder / WORD_CASES).is_file()


def _trained_on_real_text(path: Path) -> dict[str, Any]:
    description = read_json(path)
    if description["preset"] == "sample":
        raise InputError(
            f"The models in {path.parent} were trained on the fictional sample, and can't read"
            " real documents. Leave them out, or train others with preset=cpu."
        )
    return description
