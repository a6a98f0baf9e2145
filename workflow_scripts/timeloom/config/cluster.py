"""Settings of jobs on a SLURM cluster."""

from pydantic import (
    PositiveFloat,
    PositiveInt,
)

from timeloom.config.base import Section


class Cluster(Section):
    """Where SLURM runs a job. The factors multiply what each rule needed under `cpu`."""

    partition: str | None = None
    gpu_partition: str | None = None
    account: str | None = None
    gpus: bool = True
    memory_factor: PositiveFloat = 1.5
    time_factor: PositiveFloat = 2
    most_gigabytes: PositiveInt = 128
    most_minutes: PositiveInt = 24 * 60
