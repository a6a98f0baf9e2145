"""What a benchmark ran on."""

import os
import platform
import time
from typing import Any

import torch

from timeloom.training.device import job_device


def hardware() -> dict[str, Any]:
    device = job_device()
    return {
        "processor": torch.cpu.get_capabilities().get("cpu_name") or platform.machine(),
        "threads": torch.get_num_threads(),
        "memory_gb": round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9),
        "gpu": torch.cuda.get_device_name(device) if device.type == "cuda" else "none",
        "torch": torch.__version__,
    }


def clock() -> float:
    """Seconds, read once the card has done all that it was given."""
    if job_device().type == "cuda":
        torch.cuda.synchronize(job_device())
    return time.perf_counter()
