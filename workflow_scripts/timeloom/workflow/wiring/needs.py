"""The `resources` that a rule asks of a cluster."""

import math
from collections.abc import Callable
from typing import Any

from timeloom.config.cluster import Cluster

Figure = float | Callable[[Any], float]

# Snakemake starts twice on the node before the step does, perhaps from a slow disk.
_START_GIGABYTES, _START_MINUTES = 1, 10
_CUDA_GIGABYTES = 2


def job_needs(
    cluster: Cluster, gigabytes: Figure, minutes: Figure, gpu: Figure = 0
) -> dict[str, Any]:
    """`gigabytes` and `minutes` are those of the rule's largest job under `cpu`, on one core.

    Each may be a function of the wildcards. A retry gets twice the memory and time.
    """

    def cards(wildcards: Any) -> int:
        return int(_value(gpu, wildcards)) if cluster.gpus else 0

    def mem_mb(wildcards: Any, attempt: int) -> int:
        first = cluster.memory_factor * _value(gigabytes, wildcards)
        first += _START_GIGABYTES + _CUDA_GIGABYTES * cards(wildcards)
        return round(1000 * min(first * 2 ** (attempt - 1), cluster.most_gigabytes))

    def runtime(wildcards: Any, attempt: int) -> int:
        first = cluster.time_factor * _value(minutes, wildcards) + _START_MINUTES
        return min(math.ceil(first) * 2 ** (attempt - 1), cluster.most_minutes)

    def slurm_partition(wildcards: Any) -> str | None:
        return (cluster.gpu_partition if cards(wildcards) else None) or cluster.partition

    needs: dict[str, Any] = {"mem_mb": mem_mb, "runtime": runtime, "gpu": cards}
    # Left out, these two can come from a profile's default resources.
    if cluster.partition or cluster.gpu_partition:
        needs["slurm_partition"] = slurm_partition
    if cluster.account:
        needs["slurm_account"] = cluster.account
    return needs


def _value(figure: Figure, wildcards: Any) -> float:
    return figure(wildcards) if callable(figure) else figure
