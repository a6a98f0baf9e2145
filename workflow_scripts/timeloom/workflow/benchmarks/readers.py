"""What TISA adds to a reader's parameters, and to the time of a training step."""

from collections.abc import Sequence
from statistics import fmean

import torch

from timeloom.config.tisa import Reading, System
from timeloom.tisa.examples import Example
from timeloom.tisa.reader import Graphs
from timeloom.tisa.training import build_reader, in_batches
from timeloom.training.device import job_device, transformer_precision
from timeloom.workflow.benchmarks.hardware import clock

_SYSTEMS: tuple[System, ...] = ("base", "euclidean", "hyperbolic")


def step_costs(
    location: str, settings: Reading, examples: Sequence[Example], graphs: Graphs, steps: int
) -> dict[str, dict[str, float]]:
    """The systems take turns on the same batches, twice, and the second pass is timed.

    A step includes building its masks.
    """
    readers = [build_reader(location, name, settings).to(job_device()).train() for name in _SYSTEMS]
    optimizers = [torch.optim.AdamW(reader.parameters(), 1e-5, fused=True) for reader in readers]
    batches = []
    for reader in readers:
        torch.manual_seed(0)
        batches.append(in_batches(reader, reader.items(examples, graphs), settings.batch_size))

    def take_step(system: int, batch: int) -> float:
        started = clock()
        optimizers[system].zero_grad()
        with transformer_precision(settings.mixed_precision):
            loss = readers[system].loss(batches[system][batch % len(batches[system])])
        loss.backward()
        optimizers[system].step()
        return clock() - started

    def take_turns() -> list[list[float]]:
        return [
            [take_step(system, batch) for system in range(len(readers))] for batch in range(steps)
        ]

    # Kernels are set up for each new shape, and whichever system met it first would pay for that.
    take_turns()
    seconds = [fmean(times) for times in zip(*take_turns(), strict=True)]
    sizes = [sum(parameter.numel() for parameter in reader.parameters()) for reader in readers]
    return {
        name: {"parameters": size, "step_seconds": mean}
        for name, size, mean in zip(_SYSTEMS, sizes, seconds, strict=True)
    }
