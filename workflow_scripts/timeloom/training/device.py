"""Choosing the device that a job computes on."""

import functools
import logging
import os
import tempfile
from contextlib import AbstractContextManager, suppress
from pathlib import Path

import torch
from filelock import FileLock, Timeout

from timeloom.errors import InputError

logger = logging.getLogger(__name__)

# Each variable, with those of its values that mean no card.
_GRANTS = {
    "SLURM_JOB_GPUS": (),
    "SLURM_STEP_GPUS": (),
    "SLURM_GPUS_ON_NODE": ("0",),
    "CUDA_VISIBLE_DEVICES": ("-1", "NoDevFiles"),
}
# A claim lasts as long as its lock object does.
_claims: list[FileLock] = []


@functools.cache
def job_device() -> torch.device:
    """A CUDA card if there is one, else the CPU, which is set up to give repeatable results."""
    if torch.cuda.is_available():
        return _claimed_card()
    if granted := granted_gpus():
        raise InputError(
            f"This job holds a GPU ({granted}) that torch can't use: {_why_no_cuda()}. To compute"
            " on the CPU, ask for no GPU: set `cluster: {gpus: false}` on a cluster, and elsewhere"
            " make CUDA_VISIBLE_DEVICES empty."
        )
    has_card = Path("/dev/nvidiactl").exists() and "CUDA_VISIBLE_DEVICES" not in os.environ
    unused = f". The machine's GPU is not used: {_why_no_cuda()}" if has_card else ""
    logger.info("device: cpu, with %d threads%s", torch.get_num_threads(), unused)
    # Regularised embeddings decay into denormal numbers, on which a CPU is many times slower.
    torch.set_flush_denormal(True)
    # The same as use_deterministic_algorithms, which takes a second to import torch's compiler.
    torch.set_deterministic_debug_mode("error")
    torch.utils.deterministic.fill_uninitialized_memory = False  # type: ignore[attr-defined]
    return torch.device("cpu")


def granted_gpus() -> str | None:
    """The variable by which a scheduler gave this process a card. Snakemake's `gpu` gives none."""
    for name, nothing in _GRANTS.items():
        if os.environ.get(name, "") not in ("", *nothing):
            return f"{name}={os.environ[name]}"
    return None


def _why_no_cuda() -> str:
    if torch.version.cuda is None:
        return f"torch {torch.__version__} was built without CUDA"
    return f"torch {torch.__version__} needs a card and a driver for CUDA {torch.version.cuda}"


def _claimed_card() -> torch.device:
    locks = Path(tempfile.gettempdir()) / f"timeloom-{os.getuid()}"
    cards = range(torch.cuda.device_count())
    card = claim_card([str(torch.cuda.get_device_properties(card).uuid) for card in cards], locks)
    torch.cuda.set_device(card)
    # cuDNN plans its attention anew for each shape, and texts come in every length.
    torch.backends.cuda.enable_cudnn_sdp(False)
    logger.info("device: cuda:%d, %s", card, torch.cuda.get_device_name(card))
    return torch.device("cuda", card)


def mixed_precision(wanted: bool) -> AbstractContextManager[object]:
    """Matrix products in bfloat16, on a card that has it. Its range needs no loss scaling."""
    return transformer_precision(wanted and job_device().type == "cuda")


def transformer_precision(wanted: bool) -> AbstractContextManager[object]:
    """The same on a processor that has bfloat16 too, where it pays for a transformer's matrices."""
    if job_device().type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(job_device().type, torch.bfloat16, wanted and native)


def lower_frozen(module: torch.nn.Module, wanted: bool) -> None:
    """Store frozen matrices as `transformer_precision` uses them, or each pass converts them."""
    with transformer_precision(wanted):
        lowered = torch.is_autocast_enabled(job_device().type)
    for layer in module.modules():
        if lowered and isinstance(layer, torch.nn.Linear) and not layer.weight.requires_grad:
            layer.bfloat16()


def claim_card(names: list[str], locks: Path) -> int:
    """The first card that no other job holds; the first card if all are held.

    Snakemake's `gpu` resource counts jobs but assigns no device.
    """
    locks.mkdir(exist_ok=True)
    for index, name in enumerate(names):
        lock = FileLock(locks / f"{name}.lock")
        with suppress(Timeout):
            lock.acquire(blocking=False)
            _claims.append(lock)
            return index
    return 0
