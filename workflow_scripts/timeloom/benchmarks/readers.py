"""What TISA adds to a reader's parameters, and to the time of a training step."""

from collections.abc import Sequence

import torch

from timeloom.benchmarks.hardware import clock
from timeloom.config.settings import Reading, System
from timeloom.tisa.examples import Example
from timeloom.tisa.reader import Graphs
from timeloom.tisa.training import build_reader, in_batches
from timeloom.training.device import job_device, transformer_precision

_SYSTEMS: tuple[System, ...] = ("base", "euclidean", "hyperbolic")
_WARM_UP_STEPS = 3


def step_costs(
    location: str, settings: Reading, examples: Sequence[Example], graphs: Graphs, steps: int
) -> dict[str, dict[str, float]]:
    """The systems take turns on the same batches. A step includes building its masks."""
    readers = [build_reader(location, name, settings).to(job_device()).train() for name in _SYSTEMS]
    optimizers = [torch.optim.AdamW(own.parameters(), 1e-5, fused=True) for own in readers]
    batches = []
    for reader in readers:
        torch.manual_seed(0)
        batches.append(in_batches(reader, reader.items(examples, graphs), settings.batch_size))
    seconds = [0.0] * len(readers)
    for step in range(-_WARM_UP_STEPS, steps):
        for n, (reader, optimizer) in enumerate(zip(readers, optimizers, strict=True)):
            started = clock()
            optimizer.zero_grad()
            with transformer_precision(settings.mixed_precision):
                loss = reader.loss(batches[n][step % len(batches[n])])
            loss.backward()
            optimizer.step()
            seconds[n] += (clock() - started) * (step >= 0) / steps
    sizes = [sum(parameter.numel() for parameter in own.parameters()) for own in readers]
    return {
        name: {"parameters": size, "step_seconds": own}
        for name, size, own in zip(_SYSTEMS, sizes, seconds, strict=True)
    }
