import os
import signal
from dataclasses import replace

import pytest
import torch
from torch import nn

from timeloom.config.base import Training
from timeloom.errors import InputError
from timeloom.training.device import claim_card, job_device
from timeloom.training.loop import Task, chunks, fit, shuffled
from timeloom.training.run import Run

SETTINGS = Training(epochs=3, batch_size=2, learning_rate=0.05)
STEPS = 12


class Crash(Exception):
    pass


def crash():
    raise Crash


def regression(steps_taken, at_step=None, happens=None):
    def loss(model, batch):
        steps_taken.append(batch)
        if len(steps_taken) == at_step:
            happens()
        inputs = torch.tensor(batch, dtype=torch.float, device=job_device())[:, None]
        return (model(inputs) - 2 * inputs).square().mean()

    return Task(
        build=lambda: nn.Sequential(nn.Linear(1, 8), nn.Dropout(0.3), nn.Linear(8, 1)),
        batches=lambda: chunks(shuffled(range(8)), 2),
        loss=loss,
        dev_score=lambda model: -abs(model(torch.ones(1, device=job_device())).item() - 2),
    )


def outcome(task, run, settings=SETTINGS):
    model, history = fit(task, settings, run)
    return nn.utils.parameters_to_vector(model.parameters()).tolist(), history


@pytest.fixture
def run(tmp_path):
    return Run(checkpoint=tmp_path / "checkpoint", key="a", seconds_between_checkpoints=0)


def test_the_seed_decides_the_result():
    assert (
        outcome(regression([]), Run(1))
        == outcome(regression([]), Run(1))
        != outcome(regression([]), Run(2))
    )


@pytest.mark.parametrize("optimizer", ["adam", "adagrad"])
@pytest.mark.parametrize("step", [2, 5, 11])
def test_a_crashed_run_goes_on_to_the_same_result(run, step, optimizer):
    settings, resumed = SETTINGS.model_copy(update={"optimizer": optimizer}), []
    with pytest.raises(Crash):
        fit(regression([], step, crash), settings, run)
    assert outcome(regression(resumed), run, settings) == outcome(regression([]), Run(), settings)
    assert len(resumed) == STEPS - step + 1


def test_sigterm_saves_the_step_in_progress(run):
    run, resumed = replace(run, seconds_between_checkpoints=1000), []
    with pytest.raises(SystemExit):
        fit(regression([], 6, lambda: os.kill(os.getpid(), signal.SIGTERM)), SETTINGS, run)
    assert outcome(regression(resumed), run) == outcome(regression([]), Run())
    assert len(resumed) == STEPS - 6


@pytest.mark.parametrize("fault", ["other key", "cut short", "one bit", "empty"])
def test_a_foreign_or_damaged_checkpoint_is_not_used(run, fault):
    with pytest.raises(Crash):
        fit(regression([], 6, crash), SETTINGS, run)
    saved = run.checkpoint.read_bytes()
    damaged = {
        "cut short": saved[:-10],
        "one bit": saved[:-1] + bytes([saved[-1] ^ 1]),
        "empty": b"",
    }
    run.checkpoint.write_bytes(damaged.get(fault, saved))
    steps = []
    fit(regression(steps), SETTINGS, replace(run, key="b") if fault == "other key" else run)
    assert len(steps) == STEPS


def test_the_best_epoch_on_dev_is_returned():
    weights = []

    def peaks_in_the_middle(model):
        weights.append(nn.utils.parameters_to_vector(model.parameters()).tolist())
        return -abs(len(weights) - 2)

    assert (
        outcome(replace(regression([]), dev_score=peaks_in_the_middle), Run())[0]
        == weights[1]
        != weights[2]
    )


def test_a_diverged_loss_stops_the_run():
    task = replace(regression([]), loss=lambda model, batch: model[0].bias.sum() * torch.nan)
    with pytest.raises(InputError, match="learning_rate"):
        fit(task, SETTINGS, Run())


def test_jobs_take_different_cards(tmp_path):
    assert [claim_card(["a", "b"], tmp_path) for _ in range(3)] == [0, 1, 0]


def test_patience_stops_after_that_many_epochs_without_a_gain():
    scores = iter([0.1, 0.3, 0.2, 0.4, 0.4005, 0.39, 0.9])
    task = replace(regression([]), dev_score=lambda _: next(scores))
    _, history = fit(task, SETTINGS.model_copy(update={"epochs": 9, "patience": 2}), Run())
    assert len(history) == 6
