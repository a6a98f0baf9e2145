"""Saving a training run's whole state, so that it goes on exactly where it stopped."""

import json
import logging
from collections import defaultdict
from dataclasses import asdict, dataclass, field

from safetensors import SafetensorError
from torch import Tensor, nn
from torch.optim import Optimizer

from timeloom.storage.tensors import read_notes, read_tensors, write_tensors
from timeloom.training.run import Run

logger = logging.getLogger(__name__)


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
        groups = {"model": self.model.state_dict(), "best": self.best_weights}
        groups |= {str(i): state for i, state in self.optimizer.state_dict()["state"].items()}
        tensors = {f"{g}/{name}": t for g, group in groups.items() for name, t in group.items()}
        position = json.dumps(asdict(self.position))
        write_tensors(run.checkpoint, tensors, key=run.key, position=position)

    def resume(self, run: Run) -> None:
        if run.checkpoint is None or not run.checkpoint.exists():
            return
        try:
            notes, tensors = read_notes(run.checkpoint), read_tensors(run.checkpoint)
        except SafetensorError as error:
            logger.warning("%s is damaged (%s): training from the start", run.checkpoint, error)
            return
        if notes["key"] != run.key:
            logger.info(
                "the checkpoint has other settings, inputs or code: training from the start"
            )
            return
        groups: dict[str, dict[str, Tensor]] = defaultdict(dict)
        for path, tensor in tensors.items():
            group, name = path.split("/", 1)
            groups[group][name] = tensor.clone()
        self.model.load_state_dict(groups.pop("model"))
        self.best_weights = groups.pop("best", {})
        moments = {int(index): state for index, state in groups.items()}
        self.optimizer.load_state_dict({**self.optimizer.state_dict(), "state": moments})
        self.position = Position(**json.loads(notes["position"]))
        epoch = len(self.position.history) + 1
        logger.info("resuming at epoch %d, step %d", epoch, self.position.step)
