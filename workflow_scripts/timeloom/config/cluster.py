"""Settings of jobs on a SLURM cluster."""

from pydantic import PositiveFloat, PositiveInt

from timeloom.config.base import Section


class Cluster(Section):
    """Where SLURM runs a job, and what the job asks for."""

    partition: str | None = None
    """The partition for jobs without a GPU. By default it is the cluster's."""
    gpu_partition: str | None = None
    """The partition for jobs with a GPU. By default it is `partition`."""
    account: str | None = None
    """Your account. By default the SLURM plugin guesses it."""
    gpus: bool = True
    """Set it to false on a cluster without GPUs."""
    memory_factor: PositiveFloat = 1.5
    """It multiplies the memory that each rule needed under the `cpu` preset."""
    time_factor: PositiveFloat = 2
    """It multiplies the time that each rule needed under the `cpu` preset."""
    most_gigabytes: PositiveInt = 128
    """No job asks for more memory."""
    most_minutes: PositiveInt = 24 * 60
    """No job asks for more time."""
