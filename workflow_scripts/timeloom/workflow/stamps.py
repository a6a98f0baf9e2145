"""Where a job leaves the stamp of what made its outputs. `wiring/provenance.py` reads it."""

import hashlib
from pathlib import Path

STAMP_COPIES = Path(".snakemake/job_stamps")


def stamp_files(log: Path) -> tuple[Path, Path]:
    """Return the paths of the stamp of the job that has this log, and of the stamp's copy."""
    place = hashlib.sha256(str(log.parent).encode()).hexdigest()[:8]
    # Each copy has a folder of its own. Snakemake lists a folder once while it plans, and would
    # take a copy that is written there afterwards for missing.
    return log.with_name(f".{log.stem}.stamp"), STAMP_COPIES / place / log.stem / "stamp"
