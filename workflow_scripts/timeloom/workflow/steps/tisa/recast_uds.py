"""Recast UDS-Time's orders or durations."""

from pathlib import Path

from timeloom.config.tisa import SplitSizes
from timeloom.tisa.examples import write_subsample
from timeloom.tisa.nli.pairs import as_examples
from timeloom.tisa.nli.uds import recast_duration, recast_order


def main(
    uds: Path,
    ewt: Path,
    subset: str,
    sizes: SplitSizes | None,
    seed: int,
    examples: Path,
    statistics: Path,
) -> None:
    recast = recast_order if subset == "uds_order" else recast_duration
    write_subsample(as_examples(recast(uds, ewt)), sizes, seed, examples, statistics)
