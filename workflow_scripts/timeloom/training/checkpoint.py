"""Saving a training run's whole state, so that it goes on exactly where it stopped."""

import hashlib
import json
import logging
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

import torch
from torch import Tensor, nn
from torch.optim import Optimizer

from timeloom.errors import DamagedFileError, InputError
from timeloom.storage.tensors import read_notes, read_tensors, write_tensors
from timeloom.training.run import Run

logger = logging.getLogger(__name__)


def learned_weights(model: nn.Module) -> dict[str, Tensor]:
    """The state without frozen parameters, and with tied ones under their first name alone."""
    every = dict(model.named_parameters(remove_duplicate=False))
    tuned = {name for name, parameter in model.named_parameters() if parameter.requires_grad}
    return {k: v for k, v in model.state_dict().items() if k in tuned or k not in every}


def load_learned(model: nn.Module, weights: Mapping[str, Tensor]) -> None:
    if odd := sorted(weights.keys() ^ learned_weights(model).keys()):
        raise InputError(f"The stored weights are another model's: only one of them has {odd[0]}.")
    model.load_state_dict(weights, strict=False)


@dataclass
class Position:
    """Finished epochs with their mean loss and dev score, and how far the next has come."""

    history: list[dict[str, float]] = field(default_factory=list)
    step: int = 0
    loss_sum: float = 0.0


@dataclass
class TrainingState:
    model: nn.Module
    optimizer: Optimizer
    position: Position = field(default_factory=Position)
    best_weights: dict[str, Tensor] = field(default_factory=dict)

    def save(self, run: Run) -> None:
        if run.checkpoint is None:
            return
        groups = {"model": learned_weights(self.model), "best": self.best_weights}
        groups |= {str(i): state for i, state in self.optimizer.state_dict()["state"].items()}
        tensors = {f"{g}/{name}": t for g, group in groups.items() for name, t in group.items()}
        position = json.dumps(asdict(self.position))
        write_tensors(
            run.checkpoint,
            tensors,
            key=run.key,
            position=position,
            digest=_digest(tensors, position),
        )

    def resume(self, run: Run) -> None:
        if run.checkpoint is None or not run.checkpoint.exists():
            return
        try:
            notes, tensors = read_notes(run.checkpoint), read_tensors(run.checkpoint)
            whole = notes.get("digest") == _digest(tensors, notes.get("position", ""))
        except DamagedFileError:
            whole = False
        if not whole:
            logger.warning("%s is damaged: training from the start", run.checkpoint)
            return
        if notes.get("key") != run.key:
            logger.info(
                "the checkpoint has other settings, inputs or code: training from the start"
            )
            return
        groups: dict[str, dict[str, Tensor]] = defaultdict(dict)
        for path, tensor in tensors.items():
            group, name = path.split("/", 1)
            groups[group][name] = tensor.clone()
        load_learned(self.model, groups.pop("model"))
        self.best_weights = groups.pop("best", {})
        moments = {int(index): state for index, state in groups.items()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": moments})
        self.position = Position(**json.loads(notes["position"]))
        epoch = len(self.position.history) + 1
        logger.info("resuming at epoch %d, step %d", epoch, self.position.step)


def _digest(tensors: Mapping[str, Tensor], position: str) -> str:
    """safetensors notices a short file, but not a changed byte."""
    digest = hashlib.sha256(position.encode())
    for name, tensor in sorted(tensors.items()):
        digest.update(repr((name, tensor.dtype, tensor.shape)).encode())
        digest.update(tensor.detach().cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
