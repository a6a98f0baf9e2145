"""Train the small model on every corpus, with the roberta-base heads as its teacher."""

from pathlib import Path

from timeloom.config.distilled import Distillation
from timeloom.distilled.lessons import read_lessons
from timeloom.distilled.teacher import Teacher
from timeloom.distilled.training import distil
from timeloom.storage.pretrained import model_location
from timeloom.training.run import Run


def main(
    teacher: Path,
    encoder: Path,
    tdg: dict[str, Path],
    timeml: dict[str, Path],
    propbank: dict[str, Path],
    gum: dict[str, Path],
    passages: dict[str, Path],
    settings: Distillation,
    run: Run,
    model: Path,
) -> None:
    corpora = {"tdg": tdg, "timeml": timeml, "propbank": propbank, "gum": gum, "passages": passages}
    lessons = [lesson for name, files in corpora.items() for lesson in read_lessons(name, files)]
    distil(model_location(encoder), Teacher(teacher), lessons, settings, run).save(model)
