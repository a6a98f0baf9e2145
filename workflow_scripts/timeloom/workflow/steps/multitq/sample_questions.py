"""Draw the questions that every system of a comparison is given."""

import random
from pathlib import Path

from timeloom.multitq.questions.tables import read_multitq, write_multitq


def main(questions: Path, count: int, seed: int, sample: Path) -> None:
    whole = read_multitq(questions)
    write_multitq(sample, random.Random(seed).sample(whole, min(count, len(whole))))
