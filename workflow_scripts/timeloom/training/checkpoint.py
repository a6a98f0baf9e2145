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
    """Return the model's buffers and trainable parameters, tied ones under their first name."""
    parameters = dict(model.named_parameters(remove_duplicate=False))
    trainable = {name for name, parameter in model.named_parameters() if parameter.requires_grad}
    return {
        name: tensor
        for name, tensor in model.state_dict().items()
        if name in trainable or name not in parameters
    }


def load_learned(model: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Load what `learned_weights` returned, and leave the frozen parameters as they are."""
    if unmatched := sorted(weights.keys() ^ learned_weights(model).keys()):
        raise InputError(
            f"The stored weights are another model's: only one of them has {unmatched[0]}."
        )
    model.load_state_dict(weights, strict=False)


@dataclass
class Position:
    """How far training has come.

    `history` has the mean loss and dev score of each finished epoch. `step` and `loss_sum` belong
    to the epoch in progress.
    """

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
        for index, moments in self.optimizer.state_dict()["state"].items():
            groups[str(index)] = moments
        tensors = {
            f"{group}/{name}": tensor
            for group, members in groups.items()
            for name, tensor in members.items()
        }
        position = json.dumps(asdict(self.position))
        write_tensors(
            run.checkpoint,
            tensors,
            key=run.key,
            position=position,
            digest=_digest(tensors, position),
        )

    def resume(self, run: Run) -> None:
        """Restore the run's checkpoint, unless it is missing, damaged or from another run."""
        if run.checkpoint is None or not run.checkpoint.exists():
            return
        try:
            notes, tensors = read_notes(run.checkpoint), read_tensors(run.checkpoint)
            intact = notes.get("digest") == _digest(tensors, notes.get("position", ""))
        except DamagedFileError:
            intact = False
        if not intact:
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
    """Hash the checkpoint's content: safetensors notices a short file, but not a changed byte."""
    digest = hashlib.sha256(position.encode())
    for name, tensor in sorted(tensors.items()):
        digest.update(repr((name, tensor.dtype, tensor.shape)).encode())
        digest.update(tensor.detach().cpu().contiguous().view(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()
