"""Time to quality: our trainer of TComplEx against the textbook one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from torch import Tensor

from timeloom.config import multitq as config
from timeloom.multitq.embeddings.tcomplex import TComplEx
from timeloom.training.loop import Task, fit
from timeloom.training.run import Run
from timeloom.workflow.benchmarks.hardware import clock

MARGIN = 0.01

# Seconds of training and the dev MRR, after each epoch.
Curve = Sequence[tuple[float, float]]


def timed_curve(task: Task[TComplEx, Tensor], settings: config.TComplEx, seed: int) -> Curve:
    """The clock stands still while the dev facts are ranked."""
    curve: list[tuple[float, float]] = []
    origin = clock()

    def dev_score(model: TComplEx) -> float:
        nonlocal origin
        paused = clock()
        curve.append((paused - origin, task.dev_score(model)))
        origin += clock() - paused
        return curve[-1][1]

    fit(replace(task, dev_score=dev_score), settings, Run(seed))
    return curve


def time_to_quality(textbook: Curve, ours: Curve) -> dict[str, Any]:
    """The textbook's time is interpolated within its epoch and ours is not, which favours it."""
    target = max(mrr for _, mrr in textbook) - MARGIN
    (earlier, below), (later, above) = next(
        (before, after)
        for before, after in zip(
            [(0.0, min(0.0, target - MARGIN)), *textbook], textbook, strict=False
        )
        if after[1] >= target
    )
    textbook_seconds = earlier + (later - earlier) * (target - below) / (above - below)
    our_seconds = next((seconds for seconds, mrr in ours if mrr >= target), None)
    return {
        "target_mrr": target,
        "textbook_seconds": textbook_seconds,
        "our_seconds": our_seconds,
        "times_faster": our_seconds and textbook_seconds / our_seconds,
        "curves": {"textbook": textbook, "ours": ours},
    }
