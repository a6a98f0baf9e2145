"""Read one mode of TimeQA, and choose each question's passages."""

from pathlib import Path
from statistics import fmean

from timeloom.config.tisa import QaMode, SplitSizes
from timeloom.storage.files import write_json
from timeloom.tisa.examples import EXAMPLES, of_split, split_sizes, subsample
from timeloom.tisa.timeqa.passages import holds_answer, with_best_passages
from timeloom.tisa.timeqa.questions import human_questions, standard_questions


def main(
    source: Path,
    standard: bool,
    mode: QaMode,
    sizes: SplitSizes | None,
    words: int | None,
    seed: int,
    examples: Path,
    statistics: Path,
) -> None:
    questions = list(
        standard_questions(source, mode) if standard else human_questions(source, mode, seed)
    )
    used = [with_best_passages(example, words) for example in subsample(questions, sizes, seed)]
    reachable = fmean(map(holds_answer, of_split(used, "test")))
    write_json(
        statistics,
        {"all": split_sizes(questions), "used": split_sizes(used), "reachable": reachable},
    )
    EXAMPLES.write(examples, used)
