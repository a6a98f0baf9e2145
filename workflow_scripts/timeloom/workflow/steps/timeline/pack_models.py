"""Pack the heads and the parser in the form that `timeloom timeline` loads."""

from pathlib import Path

from timeloom.config.doctime import Encoder
from timeloom.storage.pretrained import model_location
from timeloom.timeline.large_models import pack_models


def main(
    triggers: Path,
    srl: Path,
    coref: Path,
    parser: Path,
    encoder: Path,
    settings: Encoder,
    preset: str,
    models: Path,
) -> None:
    parts = {"triggers": triggers, "srl": srl, "coref": coref, "parser": parser}
    pack_models(parts, settings, Path(model_location(encoder)), preset, models)
