"""Time `timeloom timeline` as a user runs it, from the start of Python to the finished page."""

import tempfile
from pathlib import Path

from timeloom.corpora.timeml import read_tempeval
from timeloom.storage.files import write_json, write_text
from timeloom.storage.pretrained import model_location
from timeloom.workflow.benchmarks.hardware import hardware
from timeloom.workflow.benchmarks.processes import time_python


def main(
    timeml: Path, encoder: Path, pipeline: Path, figures: Path, models: Path | None = None
) -> None:
    """A word is what stands between spaces."""
    held_out = [
        (name, article) for name, split, article in read_tempeval(timeml) if split != "train"
    ]
    figures.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=figures.parent) as scratch:
        folder = Path(scratch, "articles")
        for name, article in held_out:
            day = (article.creation_time or "").partition("T")[0]
            write_text(folder / f"{name}.txt", f"{day}\n\n{article.text}")
        command = ["-m", "timeloom.cli", "timeline", str(folder), "--out", f"{scratch}/timeline"]
        command += ["--encoder", model_location(encoder), "--spacy-model", model_location(pipeline)]
        if models:
            command += ["--models", str(models)]
        seconds, gigabytes = time_python(command, "timeloom timeline failed.")
    words = sum(len(article.text.split()) for _, article in held_out)
    sizes = {"documents": len(held_out), "words": words}
    write_json(
        figures, sizes | {"seconds": seconds, "gigabytes": gigabytes, "hardware": hardware()}
    )
