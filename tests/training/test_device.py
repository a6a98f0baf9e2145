import logging

import pytest
import torch

from timeloom.errors import InputError
from timeloom.training.device import job_device

GRANTS = "SLURM_JOB_GPUS", "SLURM_STEP_GPUS", "SLURM_GPUS_ON_NODE", "CUDA_VISIBLE_DEVICES"


@pytest.fixture
def without_cuda(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    for name in GRANTS:
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize("name", GRANTS)
def test_a_job_fails_if_it_holds_a_gpu_that_torch_cannot_use(without_cuda, monkeypatch, name):
    monkeypatch.setenv(name, "1" if name.endswith("NODE") else "0")
    with pytest.raises(InputError, match=f"holds a GPU .{name}=.*CUDA.*gpus: false"):
        job_device.__wrapped__()


@pytest.mark.parametrize("visible", ["", "-1", "NoDevFiles"])
def test_a_job_without_a_gpu_logs_its_device(without_cuda, monkeypatch, caplog, visible):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    with caplog.at_level(logging.INFO, "timeloom"):
        assert job_device.__wrapped__().type == "cpu"
    assert "device: cpu" in caplog.text
