"""Train the adapter with which `ask` matches a question's words to a graph's relations."""

from pathlib import Path

from timeloom.ask.training import train_adapter
from timeloom.config.ask import RelationEncoder
from timeloom.storage.digests import file_digest
from timeloom.storage.files import read_json
from timeloom.storage.pretrained import model_location
from timeloom.storage.tensors import write_model
from timeloom.training.run import Run


def main(encoder: Path, settings: RelationEncoder, run: Run, model: Path) -> None:
    location = model_location(encoder)
    weights, history = train_adapter(location, settings, run)
    description = {
        "base": read_json(encoder)["name"],
        "base_sha256": file_digest(Path(location, "model.safetensors")),
        "settings": settings.model_dump(),
        "seed": run.seed,
        "history": history,
    }
    write_model(model, weights, description)
