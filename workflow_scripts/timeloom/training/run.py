"""What identifies one training run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    """The seed and checkpoint file of a training run.

    `key` stands for the settings, inputs and code. A checkpoint is resumed only under the same key.
    """

    seed: int = 0
    checkpoint: Path | None = None
    key: str = ""
    seconds_between_checkpoints: float = 60
