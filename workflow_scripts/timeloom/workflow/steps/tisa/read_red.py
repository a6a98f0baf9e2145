"""Read RED's official dev and test pairs, and its training pairs if the user has them."""

from pathlib import Path

from timeloom.config.tisa import SplitSizes
from timeloom.tisa.examples import write_subsample
from timeloom.tisa.nli.pairs import as_examples, official_pairs, read_training_pairs


def main(
    official: Path,
    sizes: SplitSizes | None,
    seed: int,
    examples: Path,
    statistics: Path,
    train: Path | None = None,
) -> None:
    pairs = official_pairs(official, "red") + (read_training_pairs(train) if train else [])
    write_subsample(as_examples(pairs), sizes, seed, examples, statistics)
