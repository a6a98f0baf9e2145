"""The training loop of every model."""

import logging
import math
import signal
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from timeloom.config.base import Training
from timeloom.errors import InputError
from timeloom.training.checkpoint import Position, TrainingState, learned_weights, load_learned
from timeloom.training.device import job_device, mixed_precision
from timeloom.training.progress import tracked
from timeloom.training.run import Run

Batch = TypeVar("Batch")
Item = TypeVar("Item")
Model = TypeVar("Model", bound=nn.Module)
History = list[dict[str, float]]

_WARM_UP = 0.05
_STEPS_BETWEEN_CHECKS = 50
_LEAST_STEPS = 100
_LEAST_GAIN = 0.001

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task(Generic[Model, Batch]):
    """What differs between models. The loop seeds torch before it calls any of these.

    `learning_rates` are for parts of the model, by attribute path, that have one of their own.
    """

    build: Callable[[], Model]
    batches: Callable[[], Sequence[Batch]]
    loss: Callable[[Model, Batch], Tensor]
    dev_score: Callable[[Model], float]
    learning_rates: Mapping[str, float] = field(default_factory=dict)


def fit(task: Task[Model, Batch], settings: Training, run: Run) -> tuple[Model, History]:
    """Train, and return the model of the epoch with the highest dev score.

    Every step is seeded by its position, so a resumed run ends as an undisturbed one does.
    """
    device = job_device()
    _seed(run.seed)
    model = task.build().to(device)
    state = TrainingState(model, _optimizer(model, settings, task.learning_rates))
    state.resume(run)
    with _termination_deferred() as terminated:
        while not _is_finished(state.position.history, settings):
            loss = _train_epoch(task, model, state, settings, run, terminated)
            model.eval()
            with torch.no_grad():
                score = task.dev_score(model)
            history = state.position.history
            if all(score > epoch["dev"] for epoch in history):
                state.best_weights = {
                    k: v.to("cpu", copy=True) for k, v in learned_weights(model).items()
                }
            state.position = Position([*history, {"loss": loss, "dev": score}])
            state.save(run)
            logger.info(
                "epoch %d of %d: loss %.4f, dev %.4f",
                len(history) + 1,
                settings.epochs,
                loss,
                score,
            )
    load_learned(model, state.best_weights)
    return model.eval(), state.position.history


def shuffled(items: Sequence[Item]) -> list[Item]:
    return [items[index] for index in torch.randperm(len(items)).tolist()]


def chunks(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def fitted_batch_size(examples: int, batch_size: int) -> int:
    """Smaller batches for little data, on which a few large steps would learn nothing."""
    return min(batch_size, math.ceil(examples / _LEAST_STEPS))


def _is_finished(history: History, settings: Training) -> bool:
    scores, patience = [epoch["dev"] for epoch in history], settings.patience
    if patience and len(scores) > patience and max(scores) < max(scores[:-patience]) + _LEAST_GAIN:
        return True
    return len(scores) >= settings.epochs


def _train_epoch(
    task: Task[Model, Batch],
    model: Model,
    state: TrainingState,
    settings: Training,
    run: Run,
    terminated: threading.Event,
) -> float:
    position, epoch = state.position, len(state.position.history)
    _seed(run.seed, epoch)
    batches = task.batches()
    model.train()
    saved = time.monotonic()
    # Reading a loss waits for the card to finish, so the sum is read only now and then.
    loss_sum = torch.tensor(position.loss_sum, dtype=torch.float64, device=job_device())
    for step in tracked(range(position.step, len(batches)), f"epoch {epoch + 1}"):
        _seed(run.seed, epoch, step)
        done = (epoch + (step + 0.5) / len(batches)) / settings.epochs
        factor = min(done / _WARM_UP, 1 - done) if settings.schedule == "linear" else 1
        for group in state.optimizer.param_groups:
            group["lr"] = group["peak"] * factor
        state.optimizer.zero_grad()
        with mixed_precision(settings.mixed_precision):
            loss = task.loss(model, batches[step])
        loss.backward()
        if settings.max_gradient_norm:
            nn.utils.clip_grad_norm_(model.parameters(), settings.max_gradient_norm)
        state.optimizer.step()
        loss_sum += loss.detach()
        stopping = terminated.is_set()
        saving = stopping or time.monotonic() - saved >= run.seconds_between_checkpoints
        if saving or step % _STEPS_BETWEEN_CHECKS == 0 or step == len(batches) - 1:
            position.step, position.loss_sum = step + 1, loss_sum.item()
            if not math.isfinite(position.loss_sum):
                raise InputError(
                    f"The loss became {position.loss_sum} in epoch {epoch + 1}."
                    " Lower learning_rate."
                )
        if saving:
            state.save(run)
            saved = time.monotonic()
        if stopping:
            raise SystemExit(128 + signal.SIGTERM)
    return position.loss_sum / len(batches)


def _seed(*position: int) -> None:
    # The length keeps (0,) and (0, 0) apart: a seed sequence ignores trailing zeros.
    seed = int(np.random.SeedSequence([len(position), *position]).generate_state(1)[0])
    # torch.manual_seed records a traceback for each kind of card that isn't in use: 1 ms a step.
    torch.default_generator.manual_seed(seed)
    if job_device().type == "cuda":
        torch.cuda.manual_seed(seed)


def _optimizer(
    model: nn.Module, settings: Training, rates: Mapping[str, float]
) -> torch.optim.Optimizer:
    by_rate = defaultdict(list)
    for name, parameter in model.named_parameters():
        part_rates = (rate for part, rate in rates.items() if f"{name}.".startswith(f"{part}."))
        by_rate[next(part_rates, settings.learning_rate)].append(parameter)
    parameters = [{"params": group, "peak": rate} for rate, group in by_rate.items()]
    decay = settings.weight_decay
    if settings.optimizer == "adagrad":
        return torch.optim.Adagrad(parameters, weight_decay=decay, fused=job_device().type == "cpu")
    return torch.optim.AdamW(parameters, weight_decay=decay, fused=True)


@contextmanager
def _termination_deferred() -> Iterator[threading.Event]:
    """Turn Ctrl-C and a scheduler's SIGTERM into a flag to check between steps."""
    terminated = threading.Event()
    previous = {
        number: signal.signal(number, lambda *_: terminated.set())
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield terminated
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
