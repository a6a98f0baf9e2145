"""What identifies one training run."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Run:
    """`key` stands for the settings, inputs and code: only the same run resumes a checkpoint."""

    seed: int = 0
    checkpoint: Path | None = None
    key: str = ""
    seconds_between_checkpoints: float = 60
